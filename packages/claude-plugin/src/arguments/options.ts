import type { Severity } from "@codex-cc/review-schema";

export type CommandName =
  | "review"
  | "adversarial-review"
  | "rescue"
  | "undo"
  | "transfer"
  | "setup"
  | "reports";

export type Format = "text" | "json" | "sarif" | "rdjson" | "html";

/** Every option of every command, as parsed. */
export interface Options {
  help?: true;
  json?: true;
  format?: Format;
  cwd?: string;
  model?: string;
  effort?: string;
  profile?: string;
  timeout?: string;
  wait?: true;
  background?: true;
  base?: string;
  commit?: string;
  "fail-on"?: Severity;
  "prompt-file"?: string;
  "read-only"?: true;
  network?: true;
  "add-dir"?: string[];
  resume?: true;
  thread?: string;
  "any-session"?: true;
  run?: string;
  force?: true;
  "dry-run"?: true;
  source?: string;
  full?: true;
  "enable-review-gate"?: true;
  "disable-review-gate"?: true;
  "max-blocks"?: string;
  "max-failures"?: string;
  "gate-model"?: string;
  "gate-effort"?: string;
  output?: string;
}

export type OptionName = keyof Options;

export interface OptionSpec {
  help: string;
  /** The name of the value, for an option that takes one. */
  value?: string;
  /** What the value may be. */
  accepts?: { pattern: RegExp; words: string };
  /** The value is a path. A directory or a file must exist. */
  path?: "directory" | "file" | "new-file";
  repeats?: true;
  /** It cannot be combined with these. */
  excludes?: OptionName[];
  /** It changes what the command may touch, so the permission prompt shows it. */
  access?: true;
  /** Inside Claude Code, only the user may give it. */
  userOnly?: true;
  /** It is shown in Claude Code's input box. */
  hint?: true;
}

export interface CommandSpec {
  summary: string;
  options: Partial<Record<OptionName, OptionSpec>>;
  /** What follows the options: free text, one word, or nothing. */
  rest:
    | { kind: "text"; name: string; required: boolean }
    | { kind: "word"; name: string }
    | { kind: "none"; advice?: string };
  /** Who may start it in Claude Code. */
  slash: "anyone" | "user" | "nobody";
}

/** One command, ready to run. */
export interface Request {
  command: CommandName;
  options: Options;
  text: string;
}

/** The options that a request gives, in the order of the command's table. */
export function givenOptions(
  spec: CommandSpec,
  options: Options,
): { name: OptionName; spec: OptionSpec; value: string | true }[] {
  return optionEntries(spec).flatMap(([name, option]) =>
    [options[name] ?? []].flat().map((value) => ({ name, spec: option, value })),
  );
}

export function optionEntries(spec: CommandSpec): [OptionName, OptionSpec][] {
  return Object.entries(spec.options) as [OptionName, OptionSpec][];
}

export function formatOf(options: Options): Format {
  return options.format ?? (options.json ? "json" : "text");
}
