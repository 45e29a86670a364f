import type { Severity } from "@codex-cc/review-schema";
import { MODEL_OPTIONS, type ModelOptions } from "../../codex/options.ts";
import { outputOptions, type PromptFileOption, promptFileOption } from "../../options/common.ts";
import {
  type CommandWith,
  EXPORT_FORMATS,
  isExportFormat,
  type OptionTable,
  type OutputOptions,
} from "../../options/table.ts";
import { numberMatching, oneOf } from "../../options/values.ts";
import { adviseOnRange } from "./range.ts";

/** What `pre-push` has too. */
export interface CommonReviewOptions extends ModelOptions, OutputOptions {
  path?: string[];
  incremental?: true;
  "fail-on"?: Severity;
  "trust-dismissals"?: true;
  "max-parts"?: number;
  "dry-run"?: true;
}

export interface TargetOptions {
  base?: string;
  commit?: string;
  head?: string;
  pr?: number;
  staged?: true;
}

export type ReviewOptions = CommonReviewOptions & TargetOptions;

export type AdversarialOptions = ReviewOptions & PromptFileOption & { plan?: true };

export type PrePushOptions = CommonReviewOptions & Pick<TargetOptions, "base">;

const TARGET_OPTIONS: OptionTable<TargetOptions> = {
  base: {
    valueName: "ref",
    help: "Review what has changed since leaving this ref",
    excludes: ["commit"],
    inHint: true,
  },
  commit: {
    valueName: "rev",
    help: "Review one commit",
    excludes: ["head", "staged"],
    inHint: true,
  },
  head: {
    valueName: "ref",
    help: "Review this ref's commits, with no checkout",
    excludes: ["staged"],
    inHint: true,
  },
  pr: {
    valueName: "number",
    help: "Fetch this pull or merge request, and review it with no checkout",
    accepts: {
      description: "the number of a pull or merge request",
      read: (text) => Number(/^[#!]?(\d{1,9})$/.exec(text)?.[1]) || undefined,
    },
    excludes: ["commit", "head", "staged"],
    inHint: true,
  },
  staged: { help: "Review what is staged", inHint: true },
};

const COMMON_REVIEW_OPTIONS: OptionTable<CommonReviewOptions> = {
  path: {
    valueName: "pathspec",
    help: "Review only the changed files that match (repeatable)",
    path: "pathspec",
    repeats: true,
  },
  incremental: { help: "Send only what no earlier review has covered" },
  "fail-on": {
    valueName: "severity",
    help: "Exit 4 on a finding this severe: critical, high, medium or low",
    accepts: oneOf("critical", "high", "medium", "low"),
  },
  "trust-dismissals": {
    help: "Count the shared dismissals that the change itself adds, and list them",
    inPermissionPrompt: true,
    userOnly: true,
  },
  "max-parts": {
    valueName: "n",
    help: "Split a large change into at most this many runs of Codex (8, or as in .codex-cc.json)",
    accepts: numberMatching(/^0*([1-9]\d{0,2}|1000)$/, "a whole number from 1 to 1000"),
  },
  "dry-run": { help: "List the parts, the files and the estimated tokens, and call no model" },
  ...MODEL_OPTIONS,
  ...outputOptions(...EXPORT_FORMATS),
};

export const REVIEW: CommandWith<ReviewOptions> = {
  name: "review",
  summary: "Review a change with Codex's built-in reviewer",
  options: { ...TARGET_OPTIONS, ...COMMON_REVIEW_OPTIONS },
  rest: {
    kind: "none",
    advice:
      "--base, --head and --path choose what is reviewed. To give the reviewer a focus or a plan, use adversarial-review.",
  },
  slash: "anyone",
  findConflict: (options, text) => adviseOnRange(text.trim()) ?? findConflict(options),
};

export const ADVERSARIAL_REVIEW: CommandWith<AdversarialOptions> = {
  name: "adversarial-review",
  summary: "Have Codex argue against shipping a change, or against a plan",
  options: {
    ...TARGET_OPTIONS,
    plan: {
      help: "The text is a plan, to be challenged against the code as it is",
      excludes: ["base", "commit", "head", "pr", "staged", "path"],
      inHint: true,
    },
    ...promptFileOption("focus or plan"),
    ...COMMON_REVIEW_OPTIONS,
  },
  rest: { kind: "text", name: "focus", required: false },
  slash: "anyone",
  findConflict: (options, text) =>
    (options.plan && findPlanProblem(options["prompt-file"] !== undefined, text.trim() !== "")) ??
    findConflict(options),
};

function findPlanProblem(hasFile: boolean, hasText: boolean): string | undefined {
  if (hasFile !== hasText) return undefined;
  // Findings name lines of the plan's file, and text before it would shift them.
  return hasFile
    ? "Give the plan as text or with --prompt-file, not both."
    : "The plan is empty. Write it after the options, or use --prompt-file <file>.";
}

export const PRE_PUSH: CommandWith<PrePushOptions> = {
  name: "pre-push",
  summary: "As a Git hook, review the commits that are about to be pushed",
  options: {
    base: { valueName: "ref", help: "Also leave out the commits that this ref has" },
    ...COMMON_REVIEW_OPTIONS,
    incremental: { help: "It always is, so this changes nothing" },
    "fail-on": {
      ...COMMON_REVIEW_OPTIONS["fail-on"],
      help: "Stop the push on a finding this severe: critical, high (the default), medium or low",
    },
  },
  rest: { kind: "arguments", names: ["remote", "url"] },
  slash: "nobody",
  findConflict,
};

function findConflict({ format, "dry-run": isDryRun }: CommonReviewOptions): string | undefined {
  return isDryRun && isExportFormat(format)
    ? `--dry-run has no findings to print as ${format}. Use --json, or leave --format out.`
    : undefined;
}
