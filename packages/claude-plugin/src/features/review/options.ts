import type { Severity } from "@codex-cc/review-schema";
import { MODEL_OPTIONS, type ModelOptions } from "../../codex/options.ts";
import { outputOptions, type PromptFileOption, promptFileOption } from "../../options/common.ts";
import type { CommandWith, OptionTable, OutputOptions } from "../../options/table.ts";
import { numberMatching, oneOf } from "../../options/values.ts";

export interface ReviewOptions extends ModelOptions, OutputOptions {
  base?: string;
  commit?: string;
  incremental?: true;
  "fail-on"?: Severity;
  "max-parts"?: number;
  "dry-run"?: true;
}

export type AdversarialOptions = ReviewOptions & PromptFileOption;

const REVIEW_OPTIONS: OptionTable<Omit<ReviewOptions, keyof (ModelOptions & OutputOptions)>> = {
  base: {
    valueName: "ref",
    help: "Review the working tree since it left this ref",
    excludes: ["commit"],
    inHint: true,
  },
  commit: { valueName: "rev", help: "Review one commit", inHint: true },
  incremental: { help: "Send only what no earlier review has covered" },
  "fail-on": {
    valueName: "severity",
    help: "Exit 4 on a finding this severe: critical, high, medium or low",
    accepts: oneOf("critical", "high", "medium", "low"),
  },
  "max-parts": {
    valueName: "n",
    help: "Split a large change into at most this many runs of Codex (default 8)",
    accepts: numberMatching(/^0*([1-9]\d{0,2}|1000)$/, "a whole number from 1 to 1000"),
  },
  "dry-run": { help: "List the parts, the files and the estimated tokens, and call no model" },
};

export const REVIEW: CommandWith<ReviewOptions> = {
  name: "review",
  summary: "Review a change with Codex's built-in reviewer",
  options: { ...REVIEW_OPTIONS, ...MODEL_OPTIONS, ...outputOptions("sarif", "rdjson") },
  rest: { kind: "none", advice: "To give the reviewer a focus, use adversarial-review." },
  slash: "anyone",
  findConflict,
};

export const ADVERSARIAL_REVIEW: CommandWith<AdversarialOptions> = {
  name: "adversarial-review",
  summary: "Have Codex argue against shipping a change",
  options: {
    ...REVIEW_OPTIONS,
    ...promptFileOption("focus"),
    ...MODEL_OPTIONS,
    ...outputOptions("sarif", "rdjson"),
  },
  rest: { kind: "text", name: "focus", required: false },
  slash: "anyone",
  findConflict,
};

function findConflict({ format, "dry-run": isDryRun }: ReviewOptions): string | undefined {
  return isDryRun && (format === "sarif" || format === "rdjson")
    ? `--dry-run has no findings to print as ${format}. Use --json, or leave --format out.`
    : undefined;
}
