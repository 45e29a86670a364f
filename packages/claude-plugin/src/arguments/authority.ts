import { sep } from "node:path";
import { type Failure, refusal } from "../failure.ts";
import { asTyped } from "../render/text.ts";
import { findWorkspace, isWithin, realPath } from "../workspace.ts";
import { COMMANDS } from "./commands.ts";
import { givenOptions, type Request } from "./options.ts";

/** Refuses a request from Claude that holds a decision of the user's. Its paths must be resolved. */
export function assertClaudeMayRun(request: Request, cwd: string): void {
  const { command, options } = request;
  const reserved = givenOptions(COMMANDS[command], options).find(({ spec }) => spec.userOnly);
  if (reserved) throw askUser(request, `--${reserved.name}`);

  const target = command === "rescue" && !options["read-only"] ? options.cwd : undefined;
  if (target && isInGitFolder(target)) throw askUser(request, "Writing in Git's own folder");
  if (target && !isWithin(realPath(cwd), target) && !findWorkspace(target).inGit) {
    throw askUser(request, "Writing outside both Git and the current directory");
  }
}

/** Hooks and configuration written there run later, outside any sandbox, and undo does not see them. */
function isInGitFolder(directory: string): boolean {
  return directory.split(sep).includes(".git");
}

function askUser({ command, options, text }: Request, decision: string): Failure {
  const spec = COMMANDS[command];
  const words = givenOptions(spec, options).flatMap(({ name, value }) =>
    value === true ? `--${name}` : [`--${name}`, asTyped(value)],
  );
  const rest = spec.rest.kind === "text" && text ? [`<${spec.rest.name}>`] : [];
  const line = [`/codex:${command}`, ...words, ...rest].join(" ");
  return refusal(
    `${decision} is the user's decision, so nothing was run. The user can type: ${line}`,
    "user-decision",
  );
}
