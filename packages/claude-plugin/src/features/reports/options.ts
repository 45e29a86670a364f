import type { Report } from "@codex-cc/review-schema";
import { type CwdOption, cwdOption, outputOptions } from "../../options/common.ts";
import { type CommandWith, EXPORT_FORMATS, type OutputOptions } from "../../options/table.ts";
import { numberMatching, oneOf } from "../../options/values.ts";

export interface ReportFilters {
  limit?: number;
  kind?: Report["kind"];
  branch?: string;
}

export interface ReportsOptions extends ReportFilters, CwdOption, OutputOptions {
  output?: string;
}

const kinds = oneOf("review", "adversarial", "gate");

export const REPORTS: CommandWith<ReportsOptions> = {
  name: "reports",
  summary: "List saved reviews, show one by its id or as latest, or write the dashboard",
  options: {
    limit: {
      valueName: "n",
      help: "Only this many, the newest",
      accepts: numberMatching(/^0*[1-9]\d{0,8}$/, "a whole number above 0"),
    },
    kind: {
      valueName: "kind",
      help: `Only those of this kind: ${kinds.description}`,
      accepts: {
        ...kinds,
        read: (text) => (text === "adversarial-review" ? "adversarial" : kinds.read(text)),
      },
    },
    branch: { valueName: "name", help: "Only those of this branch" },
    output: { valueName: "file", help: "Write to this file instead of stdout", path: "new-file" },
    ...cwdOption("Use this directory's repository"),
    ...outputOptions(...EXPORT_FORMATS, "html"),
  },
  rest: { kind: "arguments", names: ["id"] },
  slash: "nobody",
};
