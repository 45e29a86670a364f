import { refusal } from "../runtime/failure.ts";
import { oneLine } from "../text/clip.ts";
import { asTyped } from "./suggest-command.ts";
import { givenOptions, type Request } from "./table.ts";

/** Refuses a request from Claude that holds a decision of the user's. Its paths must be resolved. */
export function assertClaudeMayRun(request: Request, cwd: string): void {
  const reserved = givenOptions(request).find(({ spec }) => spec.userOnly);
  const decision = reserved
    ? `--${reserved.name}`
    : request.command.findUserDecision?.(request.options, cwd);
  if (decision === undefined) return;
  throw refusal(
    `${decision} is the user's decision, so nothing was run. The user can type: ${toSlashCommand(request)}`,
    "user-decision",
  );
}

function toSlashCommand(request: Request): string {
  const { name: command, rest } = request.command;
  const words = givenOptions(request).flatMap(({ name, value }) =>
    value === undefined ? `--${name}` : [`--${name}`, asTyped(value)],
  );
  const text = rest.kind === "text" ? request.text && `<${rest.name}>` : oneLine(request.text);
  return [`/codex:${command}`, ...words, text].join(" ").trimEnd();
}
