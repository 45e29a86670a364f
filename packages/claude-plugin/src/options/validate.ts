import { refusal } from "../runtime/failure.ts";
import { quote } from "../text/clip.ts";
import { givenOptions, type Request } from "./table.ts";

/** Codex's own limit on a prompt. */
export const MAX_TEXT_CHARACTERS = 1_048_576;

/** Refuses a request whose parts do not go together. */
export function validate(request: Request): Request {
  const problem = request.options.help
    ? undefined
    : (findConflict(request) ?? findTextProblem(request));
  if (problem) throw refusal(problem);
  return request;
}

function findConflict(request: Request): string | undefined {
  const { command, options, text } = request;
  for (const { name, spec } of givenOptions(request)) {
    const other = spec.excludes?.find((each) => options[each] !== undefined);
    if (other) return `--${name} and --${other} cannot be used together. Keep one.`;
  }
  if (options.json && options.format && options.format !== "json") {
    return `--json and --format ${options.format} cannot be used together. Keep one.`;
  }
  return command.findConflict?.(options, text);
}

function findTextProblem({ command, options, text }: Request): string | undefined {
  const { rest } = command;
  const hasText = text.trim() !== "";
  if (rest.kind === "none" && hasText) {
    return `${command.name} takes no text, but got ${quote(text)}. ${rest.advice ?? "--help lists the options."}`;
  }
  if (rest.kind !== "text") return undefined;
  const hasOther = options["prompt-file"] ?? options[rest.unless ?? ""];
  if (rest.required && !hasText && hasOther === undefined) {
    return `The ${rest.name} is empty. Write it after the options, or use --prompt-file <file>.`;
  }
  // Codex counts code points.
  if (text.length > MAX_TEXT_CHARACTERS && Array.from(text).length > MAX_TEXT_CHARACTERS) {
    return tooLongMessage(`The ${rest.name}`);
  }
  return undefined;
}

export function tooLongMessage(what: string): string {
  return `${what} is over Codex's limit of 1,048,576 characters. Put the bulk in a file and ask Codex to read it.`;
}
