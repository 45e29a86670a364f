import type { Severity } from "@codex-cc/review-schema";
import { MODEL_OPTIONS, type ModelOptions } from "../../codex/options.ts";
import { outputOptions, type PromptFileOption, promptFileOption } from "../../options/common.ts";
import type { CommandWith, OptionTable, OutputOptions } from "../../options/table.ts";
import { oneOf } from "../../options/values.ts";

export interface ReviewOptions extends ModelOptions, OutputOptions {
  base?: string;
  commit?: string;
  "fail-on"?: Severity;
}

export type AdversarialOptions = ReviewOptions & PromptFileOption;

const TARGET_AND_THRESHOLD: OptionTable<Pick<ReviewOptions, "base" | "commit" | "fail-on">> = {
  base: {
    valueName: "ref",
    help: "Review the working tree since it left this ref",
    excludes: ["commit"],
    inHint: true,
  },
  commit: { valueName: "rev", help: "Review one commit", inHint: true },
  "fail-on": {
    valueName: "severity",
    help: "Exit 4 on a finding this severe: critical, high, medium or low",
    accepts: oneOf("critical", "high", "medium", "low"),
  },
};

export const REVIEW: CommandWith<ReviewOptions> = {
  name: "review",
  summary: "Review a change with Codex's built-in reviewer",
  options: { ...TARGET_AND_THRESHOLD, ...MODEL_OPTIONS, ...outputOptions("sarif", "rdjson") },
  rest: { kind: "none", advice: "To give the reviewer a focus, use adversarial-review." },
  slash: "anyone",
};

export const ADVERSARIAL_REVIEW: CommandWith<AdversarialOptions> = {
  name: "adversarial-review",
  summary: "Have Codex argue against shipping a change",
  options: {
    ...TARGET_AND_THRESHOLD,
    ...promptFileOption("focus"),
    ...MODEL_OPTIONS,
    ...outputOptions("sarif", "rdjson"),
  },
  rest: { kind: "text", name: "focus", required: false },
  slash: "anyone",
};
