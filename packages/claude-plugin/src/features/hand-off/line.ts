import { asShellWord } from "../../options/suggest-command.ts";
import { givenOptions, type Request } from "../../options/table.ts";

/**
 * The arguments that Claude is given for a saved request. They show its access in the permission
 * prompt. The real values stay in the request, so odd characters are masked rather than escaped.
 */
export function handOffArguments(request: Request, id: string): string[] {
  const shown = givenOptions(request)
    .filter(({ spec }) => spec.inPermissionPrompt)
    .flatMap(({ name, value }) =>
      value === undefined ? `--${name}` : [`--${name}`, maskOddCharacters(value)],
    );
  return [...shown, "--request", id];
}

export function shellLine(command: string, args: string[]): string {
  return ["codex-cc", command, ...args.map(asShellWord)].join(" ");
}

/** The id of the request that these arguments name, if they name one before any `--`. */
export function requestIdOf(args: string[]): string | undefined {
  const at = args.findIndex((arg) => arg === "--request" || arg === "--");
  // Text may hold the word too, as in `curl --request POST`.
  return args[at] === "--request" ? /^[\da-f]{16}$/.exec(args[at + 1] ?? "")?.[0] : undefined;
}

function maskOddCharacters(value: string): string {
  return value.replaceAll("\\", "/").replaceAll(/[^\p{L}\p{M}\p{N}_./:@+= -]/gu, "?");
}
