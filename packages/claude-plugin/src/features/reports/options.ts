import { type CwdOption, cwdOption, outputOptions } from "../../options/common.ts";
import type { CommandWith, OutputOptions } from "../../options/table.ts";

export interface ReportsOptions extends CwdOption, OutputOptions {
  output?: string;
}

export const REPORTS: CommandWith<ReportsOptions> = {
  name: "reports",
  summary: "List saved reviews, show one, or write the dashboard",
  options: {
    output: { valueName: "file", help: "Write to this file instead of stdout", path: "new-file" },
    ...cwdOption("Use this directory's repository"),
    ...outputOptions("sarif", "rdjson", "html"),
  },
  rest: { kind: "word", name: "id" },
  slash: "nobody",
};
