import { table } from "../text/lists.ts";
import type { CommandSpec, OptionSpec } from "./table.ts";

/** `prefix` is what the user typed before the command's name: `codex-cc ` or `/codex:`. */
export function commandHelp(command: CommandSpec, prefix: string): string {
  const rows = Object.entries(command.options).map(([name, option]) => [
    label(name, option),
    option.help,
  ]);
  const order =
    command.rest.kind === "text"
      ? ["Options come first, and the rest is sent as typed. -- ends the options."]
      : [];
  const usage = `Usage: ${prefix}${command.name} [options] ${restLabel(command)}`.trimEnd();
  return [`${command.summary}.`, usage, table(rows, "  "), ...order].join("\n\n");
}

export function overview(commands: CommandSpec[]): string {
  const rows = commands.map(({ name, summary }) => [name, summary]);
  return [
    "Use the Codex CLI from Claude Code, a terminal or CI.",
    "Usage: codex-cc <command> [options] [text]",
    table(rows, "  "),
    "codex-cc <command> --help lists a command's options, and codex-cc --version gives the version.",
  ].join("\n\n");
}

/** What Claude Code shows in its input box after the command's name. */
export function argumentHint(command: CommandSpec): string {
  const hints = Object.entries(command.options).filter(([, option]) => option.inHint);
  return [...hints.map(([name, option]) => `[${label(name, option)}]`), restLabel(command)]
    .join(" ")
    .trim();
}

function label(name: string, { valueName }: OptionSpec): string {
  return valueName ? `--${name} <${valueName}>` : `--${name}`;
}

function restLabel({ rest }: CommandSpec): string {
  if (rest.kind === "none") return "";
  if (rest.kind === "words") return rest.usage;
  if (rest.kind === "arguments") return rest.names.map((name) => `[${name}]`).join(" ");
  return rest.required ? `<${rest.name}>` : `[${rest.name}]`;
}
