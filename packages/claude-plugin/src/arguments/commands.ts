// These tables drive parsing, `--help`, the argument hints and the permission prompt's line.
import type { CommandName, CommandSpec, OptionSpec } from "./options.ts";

type Table = CommandSpec["options"];

function oneOf(...choices: string[]): Pick<OptionSpec, "accepts"> {
  const words = `${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}`;
  return { accepts: { pattern: new RegExp(`^(${choices.join("|")})$`), words } };
}

function output(...more: string[]): Table {
  const choices = oneOf("text", "json", ...more);
  return {
    format: { value: "format", help: `Print ${choices.accepts?.words}`, ...choices },
    json: { help: "Short for --format json" },
    help: { help: "List the options" },
  };
}

function cwd(help: string): Table {
  return { cwd: { value: "dir", help, path: "directory", access: true } };
}

function limit(help: string): OptionSpec {
  const accepts = { pattern: /^(\d{1,6}|unlimited)$/, words: "a whole number or unlimited" };
  return { value: "n", help: `${help} (3 by default, or unlimited)`, accepts, userOnly: true };
}

const model: Table = {
  ...cwd("Run in this directory"),
  model: { value: "name", help: "Use this model" },
  effort: { value: "level", help: "Use this reasoning effort" },
  profile: { value: "name", help: "Use this Codex profile", access: true, userOnly: true },
  timeout: {
    value: "seconds",
    help: "Stop Codex after this long",
    accepts: {
      pattern: /^(?=.*[1-9])\d{1,6}(\.\d+)?$/,
      words: "seconds, above 0 and below 1000000",
    },
  },
  wait: { help: "In Claude Code, wait for the result", excludes: ["background"], hint: true },
  background: { help: "In Claude Code, run in the background (the default)" },
};

const review: Table = {
  base: {
    value: "ref",
    help: "Review the working tree since it left this ref",
    excludes: ["commit"],
    hint: true,
  },
  commit: { value: "rev", help: "Review one commit", hint: true },
  "fail-on": {
    value: "severity",
    help: "Exit 4 on a finding this severe: critical, high, medium or low",
    ...oneOf("critical", "high", "medium", "low"),
  },
};

function promptFile(what: string): Table {
  const help = `Read the ${what} from a UTF-8 file, or - for stdin`;
  return { "prompt-file": { value: "file", help, path: "file" } };
}

export const COMMANDS: Record<CommandName, CommandSpec> = {
  review: {
    summary: "Review a change with Codex's built-in reviewer",
    options: { ...review, ...model, ...output("sarif", "rdjson") },
    rest: { kind: "none", advice: "To give the reviewer a focus, use adversarial-review." },
    slash: "anyone",
  },
  "adversarial-review": {
    summary: "Have Codex argue against shipping a change",
    options: { ...review, ...promptFile("focus"), ...model, ...output("sarif", "rdjson") },
    rest: { kind: "text", name: "focus", required: false },
    slash: "anyone",
  },
  rescue: {
    summary: "Hand a task to Codex",
    options: {
      "read-only": {
        help: "Let Codex read but not write",
        excludes: ["network", "add-dir"],
        access: true,
        hint: true,
      },
      network: { help: "Let Codex's commands use the network", access: true, userOnly: true },
      "add-dir": {
        value: "dir",
        help: "Let Codex write to this folder too (repeatable)",
        path: "directory",
        repeats: true,
        access: true,
        userOnly: true,
      },
      resume: { help: "Continue this session's latest task", excludes: ["thread"], hint: true },
      thread: {
        value: "id",
        help: "Continue this thread",
        accepts: {
          pattern: /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i,
          words: "the whole id from a `Codex thread:` line",
        },
      },
      "any-session": { help: "Allow a thread of another session", access: true, userOnly: true },
      ...promptFile("task"),
      ...model,
      ...output(),
    },
    rest: { kind: "text", name: "task", required: true },
    slash: "anyone",
  },
  undo: {
    summary: "Put back the files that a rescue changed",
    options: {
      "dry-run": { help: "Only list what would be put back", hint: true },
      run: {
        value: "id",
        help: "Undo this run instead of the latest",
        accepts: { pattern: /^[\w-]{1,64}$/, words: "an id that rescue or undo printed" },
        hint: true,
      },
      force: {
        help: "Restore what can be restored, even over later edits",
        access: true,
        userOnly: true,
        hint: true,
      },
      ...cwd("Undo in this directory's workspace"),
      ...output(),
    },
    rest: { kind: "none", advice: "To name a run, use --run <id>." },
    slash: "user",
  },
  transfer: {
    summary: "Copy this Claude Code conversation into a new Codex thread",
    options: {
      full: { help: "Include what came before the last compaction", hint: true },
      "dry-run": { help: "Only say what would be sent", hint: true },
      source: { value: "file", help: "Use this transcript", path: "file" },
      ...cwd("Start Codex's app server here"),
      ...output(),
    },
    rest: { kind: "none", advice: "To name a transcript, use --source <file>." },
    slash: "user",
  },
  setup: {
    summary: "Check the installation, and set the review gate",
    options: {
      "enable-review-gate": {
        help: "Have Codex review Claude's changes before it stops",
        excludes: ["disable-review-gate"],
        hint: true,
      },
      "disable-review-gate": { help: "Turn that off", userOnly: true, hint: true },
      "max-blocks": limit("Blocks in a row before Claude may stop"),
      "max-failures": limit("Failed reviews in a turn before Claude may stop"),
      "gate-model": { value: "name", help: "The gate's model, or default", userOnly: true },
      "gate-effort": {
        value: "level",
        help: "The gate's reasoning effort, or default",
        userOnly: true,
      },
      ...output(),
    },
    rest: { kind: "none" },
    slash: "user",
  },
  reports: {
    summary: "List saved reviews, show one, or write the dashboard",
    options: {
      output: { value: "file", help: "Write to this file instead of stdout", path: "new-file" },
      ...cwd("Use this directory's repository"),
      ...output("sarif", "rdjson", "html"),
    },
    rest: { kind: "word", name: "id" },
    slash: "nobody",
  },
};

/** Options of OpenAI's plugin that do not exist here, with what replaces them. */
export const REMOVED_OPTIONS: ReadonlyMap<string, string> = new Map([
  ["write", "rescue writes by default. Leave it out, or use --read-only to stop Codex writing."],
  [
    "fresh",
    "rescue starts a new thread by default. Leave it out, or use --resume to continue one.",
  ],
  [
    "scope",
    "A review covers uncommitted changes by default. Use --base <ref> for a branch, or --commit <rev>.",
  ],
]);

export function isCommand(name: string): name is CommandName {
  return Object.hasOwn(COMMANDS, name);
}
