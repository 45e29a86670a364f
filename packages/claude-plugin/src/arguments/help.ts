import { table } from "../render/text.ts";
import { COMMANDS } from "./commands.ts";
import { type CommandName, optionEntries, type OptionSpec } from "./options.ts";

/** `prefix` is what the user typed before the command's name: `codex-cc ` or `/codex:`. */
export function commandHelp(command: CommandName, prefix: string): string {
  const spec = COMMANDS[command];
  const rows = optionEntries(spec).map(([name, option]) => [label(name, option), option.help]);
  const order =
    spec.rest.kind === "text"
      ? ["Options come first, and the rest is sent as typed. -- ends the options."]
      : [];
  const usage = `Usage: ${prefix}${command} [options] ${restLabel(command)}`.trimEnd();
  return [`${spec.summary}.`, usage, table(rows, "  "), ...order].join("\n\n");
}

export function overview(): string {
  const rows = Object.entries(COMMANDS).map(([name, { summary }]) => [name, summary]);
  return [
    "Use the Codex CLI from Claude Code, a terminal or CI.",
    "Usage: codex-cc <command> [options] [text]",
    table(rows, "  "),
    "codex-cc <command> --help lists a command's options, and codex-cc --version gives the version.",
  ].join("\n\n");
}

/** What Claude Code shows in its input box after the command's name. */
export function argumentHint(command: CommandName): string {
  const hints = optionEntries(COMMANDS[command]).filter(([, option]) => option.hint);
  return [...hints.map(([name, option]) => `[${label(name, option)}]`), restLabel(command)]
    .join(" ")
    .trim();
}

function label(name: string, { value }: OptionSpec): string {
  return value ? `--${name} <${value}>` : `--${name}`;
}

function restLabel(command: CommandName): string {
  const { rest } = COMMANDS[command];
  if (rest.kind === "none") return "";
  return rest.kind === "text" && rest.required ? `<${rest.name}>` : `[${rest.name}]`;
}
