import { parseArgs } from "node:util";
import { refusal } from "../runtime/failure.ts";
import { quote } from "../text/clip.ts";
import { nearestName } from "../text/suggest.ts";
import type { AnyOptions, CommandSpec, OptionSpec, Request } from "./table.ts";
import { validate } from "./validate.ts";
import { allWords, leadingWords, unquote } from "./words.ts";

// A dash and a letter. Text may well start with `- `, `-1` or `--- `.
const OPTION = /^[-\u2010-\u2015\u2212]+[a-z]/i;

/** Options of OpenAI's plugin that do not exist here, with what replaces them. */
const REMOVED_OPTIONS: ReadonlyMap<string, string> = new Map([
  ["write", "rescue writes by default. Leave it out, or use --read-only to stop Codex writing."],
  [
    "fresh",
    "rescue starts a new thread by default. Leave it out, or use --resume to continue one.",
  ],
  [
    "scope",
    "A review covers uncommitted changes by default. Use --base <ref> for a branch, --staged or --commit <rev>.",
  ],
]);

/** Parses the arguments of the executable, which a shell has already split. */
export function parseArgv(command: CommandSpec, argv: string[]): Request {
  const { rest } = command;
  if (rest.kind === "words") return parseAroundWords(command, argv);
  if (rest.kind === "arguments") return parseAmongArguments(command, rest.names, argv);
  const { options, textAt } = parseLeadingOptions(command, argv);
  const [first = "", ...others] = argv.slice(textAt);
  if (argv[textAt - 1] === "--" || !areAllOptions(command, others))
    return validate({ command, options, text: argv.slice(textAt).join(" ") });
  const all = parseLeadingOptions(command, argv.toSpliced(textAt, 1));
  return validate({ command, options: all.options, text: first });
}

/** Parses a slash command's arguments. The text is a slice of `raw`, never split and rejoined. */
export function parseSlash(command: CommandSpec, raw: string): Request {
  if (command.rest.kind === "words") return parseAroundWords(command, allWords(raw), unquote);
  const words = leadingWords(raw);
  const typed = words.map((word) => word.raw);
  const { options, textAt } = parseLeadingOptions(command, typed, unquote);
  const last = words[textAt - 1];
  // Text that starts on a line of its own keeps its indentation.
  const text = last ? raw.slice(last.start + last.raw.length).replace(/^(\s*\n|\s+)/, "") : raw;
  const request = { command, options, text };
  if (last?.raw !== "--") refuseRestrictionInText(request);
  return validate(request);
}

/** Goes by names alone, so that a mistyped value is an error and does not turn them all into text. */
function areAllOptions(command: CommandSpec, args: string[]): boolean {
  return tokenise(command, args).every((token) => {
    if (token.kind !== "option" || !Object.hasOwn(command.options, token.name)) return false;
    return !command.options[token.name]?.valueName || token.value !== undefined;
  });
}

/** A slash command has no quotes to show where its text ends. */
function refuseRestrictionInText({ command, options, text }: Request): void {
  const [, name = ""] = /\s(?:--|[\u2013\u2014])([a-z-]+)$/.exec(text.trimEnd().slice(-100)) ?? [];
  if (!command.options[name]?.restricts || options[name] || options.help) return;
  throw refusal(
    `The text ends in --${name}, which may be meant as the option, so nothing was run. Put --${name} first, or put -- before the text to send it as it is.`,
  );
}

function parseAmongArguments(command: CommandSpec, names: string[], argv: string[]): Request {
  const given: string[] = [];
  for (const rest = [...argv]; ;) {
    const { options, textAt } = parseLeadingOptions(command, rest);
    const [next] = rest.splice(textAt, 1);
    if (next === undefined)
      return validate({ command, options, text: given.join(" "), arguments: given });
    if (given.push(next) > names.length)
      throw refusal(
        `${command.name} takes one ${names.join(" and one ")}, so ${quote(next)} is one too many.`,
      );
  }
}

/** Options may also follow each of the first two words: an id, say, and a quoted reason. */
function parseAroundWords(
  command: CommandSpec,
  args: string[],
  removeQuotes?: typeof unquote,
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
  removeQuotes: typeof unquote = (value) => value,
): { options: AnyOptions; textAt: number } {
  const table = new Map(Object.entries(spec.options));
  const options: AnyOptions = {};
  for (const token of tokenise(spec, args)) {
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

function tokenise({ options }: CommandSpec, args: string[]) {
  const types = Object.entries(options).map(
    ([name, { valueName }]) => [name, { type: valueName ? "string" : "boolean" }] as const,
  );
  return parseArgs({ args, options: Object.fromEntries(types), strict: false, tokens: true })
    .tokens;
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

/** The message for a word that looks like an option, but is not one of this command's. */
function explainUnknownOption(word: string, spec: CommandSpec): string {
  const [, dashes = "", name = ""] = /^([^a-z]+)([^=\s]*)/i.exec(word) ?? [];
  const suggestion = nearestName(name, Object.keys(spec.options));
  const asText =
    spec.rest.kind === "text" || spec.rest.kind === "words"
      ? " If it is part of the text, put -- before the text."
      : "";
  const typed = quote(dashes + name);
  if (/[^-]/.test(dashes)) {
    return `${typed} starts with a typographic dash. Type two hyphens: --${suggestion ?? name}.${asText}`;
  }
  if (name === "plan" && spec.name === "review")
    return "Codex's built-in reviewer takes no plan. Use adversarial-review --plan.";
  const replacement = REMOVED_OPTIONS.get(name);
  if (replacement) return `There is no --${name}. ${replacement}${asText}`;
  if (dashes === "--" && suggestion === name) {
    return `--${name} must be an argument of its own, outside the quotes around the text.${asText}`;
  }
  const advice = suggestion ? `Did you mean --${suggestion}?` : "--help lists the options.";
  return `Unknown option ${typed}. ${advice}${asText}`;
}
