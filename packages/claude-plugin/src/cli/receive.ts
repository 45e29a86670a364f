import { isDeepStrictEqual } from "node:util";
import { realPath } from "@codex-cc/git-snapshot/internal/workspace";
import {
  claimRequest,
  handOffArguments,
  readRequest,
  requestIdOf,
  type SavedRequest,
  shellLine,
} from "../features/hand-off/index.ts";
import { assertClaudeMayRun } from "../options/authority.ts";
import { parseArgv, parseSlash } from "../options/parse.ts";
import { resolvePaths } from "../options/paths.ts";
import type { CommandSpec, Request } from "../options/table.ts";
import { refusal } from "../runtime/failure.ts";
import { type Host, isInsideClaudeCode } from "../runtime/host.ts";

export interface Received {
  request: Request;
  /** Present when the arguments only name a request that a hook saved. */
  handOff?: SavedRequest & { id: string; args: string[] };
}

/** Turns the executable's arguments into a request: their own, or the saved one that they name. */
export function readArguments(command: CommandSpec, args: string[], { home, env }: Host): Received {
  const id = requestIdOf(args);
  if (id === undefined) return { request: parseArgv(command, args) };

  const saved = readRequest(home, id);
  if (saved.command !== command.name)
    throw refusal(
      `This request is for ${saved.command}, not ${command.name}. Run the line as it was given.`,
    );
  if (env.CLAUDE_CODE_SESSION_ID && env.CLAUDE_CODE_SESSION_ID !== saved.session) {
    throw refusal("This request belongs to another session. Give the slash command again.");
  }
  return { request: parseSlash(command, saved.arguments), handOff: { ...saved, id, args } };
}

/** Checks that a request may run, and uses up a saved one. `cwd` is where the command was given. */
export function acceptRequest(
  { request: parsed, handOff }: Received,
  host: Host,
): { request: Request; cwd: string; isFromClaude: boolean } {
  const cwd = handOff?.cwd ?? currentDirectory(host);
  const isFromClaude = handOff ? !handOff.typed_by_user : isInsideClaudeCode(host.env);
  if (parsed.options.help) return { request: parsed, cwd, isFromClaude };
  const request = resolvePaths(parsed, cwd);
  if (isFromClaude) assertClaudeMayRun(request, cwd);

  if (handOff) {
    const expected = handOffArguments(request, handOff.id);
    if (!isDeepStrictEqual(handOff.args, expected)) {
      throw refusal(
        `This line disagrees with its request, so nothing was run. The line is: ${shellLine(request.command.name, expected)}`,
      );
    }
    claimRequest(host.home, handOff.id);
  }
  return { request, cwd: realPath(cwd), isFromClaude };
}

function currentDirectory(host: Host): string {
  try {
    return host.cwd();
  } catch {
    throw refusal("The current directory no longer exists. Change to one that does.");
  }
}
