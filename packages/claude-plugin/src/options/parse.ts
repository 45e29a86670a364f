import { parseArgs } from "node:util";
import { refusal } from "../runtime/failure.ts";
import { quote } from "../text/clip.ts";
import type { AnyOptions, CommandSpec, OptionSpec, Request } from "./table.ts";
import { explainUnknownOption } from "./unknown.ts";
import { validate } from "./validate.ts";
import { allWords, leadingWords, unquote } from "./words.ts";

// A dash and a letter. Text may well start with `- `, `-1` or `--- `.
const OPTION = /^[-\u2010-\u2015\u2212]+[a-z]/i;

/** Parses the arguments of the executable, which a shell has already split. */
export function parseArgv(command: CommandSpec, argv: string[]): Request {
  const { rest } = command;
  if (rest.kind === "words") return parseAroundWords(command, argv, (value) => value);
  const { options, textAt } = parseLeadingOptions(command, argv, (value) => value);
  if (rest.kind !== "word") {
    return validate({ command, options, text: argv.slice(textAt).join(" ") });
  }
  // One word cannot be mistaken for options, so they may follow it too.
  const others = argv.toSpliced(textAt, 1);
  const all = parseLeadingOptions(command, others, (value) => value);
  const extra = others[all.textAt];
  if (extra !== undefined)
    throw refusal(`${command.name} takes one ${rest.name}, so ${quote(extra)} is one too many.`);
  return validate({ command, options: all.options, text: argv[textAt] ?? "" });
}

/** Parses a slash command's arguments. The text is a slice of `raw`, never split and rejoined. */
export function parseSlash(command: CommandSpec, raw: string): Request {
  if (command.rest.kind === "words") return parseAroundWords(command, allWords(raw), unquote);
  const words = leadingWords(raw);
  const { options, textAt } = parseLeadingOptions(
    command,
    words.map((word) => word.raw),
    unquote,
  );
  const last = words[textAt - 1];
  // Text that starts on a line of its own keeps its indentation.
  const text = last ? raw.slice(last.start + last.raw.length).replace(/^(\s*\n|\s+)/, "") : raw;
  return validate({ command, options, text });
}

/** Options may also follow each of the first two words: an id, say, and a quoted reason. */
function parseAroundWords(
  command: CommandSpec,
  args: string[],
  removeQuotes: (raw: string) => string | undefined,
): Request {
  const words: string[] = [];
  for (const rest = [...args]; ;) {
    const { options, textAt } = parseLeadingOptions(command, rest, removeQuotes);
    if (words.length === 2 || textAt === rest.length || rest[textAt - 1] === "--")
      return validate({ command, options, text: [...words, ...rest.slice(textAt)].join(" ") });
    words.push(...rest.splice(textAt, 1));
  }
}

/** Reads options up to the first argument that is not one, whose position is `textAt`. */
function parseLeadingOptions(
  spec: CommandSpec,
  args: string[],
  removeQuotes: (raw: string) => string | undefined,
): { options: AnyOptions; textAt: number } {
  const table = new Map(Object.entries(spec.options));
  const types = [...table].map(
    ([name, { valueName }]) => [name, { type: valueName ? "string" : "boolean" }] as const,
  );
  const { tokens } = parseArgs({
    args,
    options: Object.fromEntries(types),
    strict: false,
    tokens: true,
  });

  const options: AnyOptions = {};
  for (const token of tokens) {
    const word = args[token.index] ?? "";
    if (token.kind === "option-terminator") return { options, textAt: token.index + 1 };
    if (!OPTION.test(word)) return { options, textAt: token.index };

    const name = word === "-h" ? "help" : token.kind === "option" ? token.name : "";
    const option = table.get(name);
    if (token.kind !== "option" || !option) throw refusal(explainUnknownOption(word, spec));
    if (!option.valueName) {
      if (token.value !== undefined) throw refusal(`--${name} takes no value.`);
      options[name] = true;
      continue;
    }
    const missing =
      token.value === undefined || (!token.inlineValue && token.value.startsWith("--"));
    const value = readOptionValue(name, option, missing ? "" : removeQuotes(token.value ?? ""));
    const earlier = options[name];
    if (option.repeats) options[name] = [...(Array.isArray(earlier) ? earlier : []), String(value)];
    else if (earlier === undefined || earlier === value) options[name] = value;
    else throw refusal(`--${name} is given twice, with different values. Keep one.`);
  }
  return { options, textAt: args.length };
}

function readOptionValue(
  name: string,
  option: OptionSpec,
  value: string | undefined,
): string | number {
  if (value === undefined)
    throw refusal(`The value of --${name} has a quote that is never closed.`);
  if (value.trim() === "")
    throw refusal(`--${name} needs a value: --${name} <${option.valueName}>.`);
  if (!option.accepts) return value;
  const accepted = option.accepts.read(value);
  if (accepted === undefined)
    throw refusal(`--${name} takes ${option.accepts.description}, not ${quote(value)}.`);
  return accepted;
}
