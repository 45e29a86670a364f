import { parseArgs } from "node:util";
import { refusal } from "../failure.ts";
import { quote } from "../render/text.ts";
import { COMMANDS, REMOVED_OPTIONS } from "./commands.ts";
import {
  type CommandName,
  type CommandSpec,
  optionEntries,
  type Options,
  type OptionSpec,
  type Request,
} from "./options.ts";
import { nearest } from "./suggest.ts";
import { validate } from "./validate.ts";
import { leadingWords, unquote } from "./words.ts";

// A dash and a letter. Text may well start with `- `, `-1` or `--- `.
const OPTION = /^[-\u2010-\u2015\u2212]+[a-z]/i;

/** Parses the arguments of the executable, which a shell has already split. */
export function parseArgv(command: CommandName, argv: string[]): Request {
  const spec = COMMANDS[command];
  const { options, textAt } = parseHead(spec, argv, (value) => value);
  if (spec.rest.kind !== "word") {
    return validate({ command, options, text: argv.slice(textAt).join(" ") });
  }
  // One word cannot be mistaken for options, so they may follow it too.
  const others = argv.toSpliced(textAt, 1);
  const all = parseHead(spec, others, (value) => value);
  const extra = others[all.textAt];
  if (extra !== undefined)
    throw refusal(`${command} takes one ${spec.rest.name}, so ${quote(extra)} is one too many.`);
  return validate({ command, options: all.options, text: argv[textAt] ?? "" });
}

/** Parses a slash command's arguments. The text is a slice of `raw`, never split and rejoined. */
export function parseSlash(command: CommandName, raw: string): Request {
  const words = leadingWords(raw);
  const { options, textAt } = parseHead(
    COMMANDS[command],
    words.map((word) => word.raw),
    unquote,
  );
  const last = words[textAt - 1];
  // Text that starts on a line of its own keeps its indentation.
  const text = last ? raw.slice(last.start + last.raw.length).replace(/^(\s*\n|\s+)/, "") : raw;
  return validate({ command, options, text });
}

function parseHead(
  spec: CommandSpec,
  args: string[],
  readValue: (raw: string) => string | undefined,
): { options: Options; textAt: number } {
  const table = new Map<string, OptionSpec>(optionEntries(spec));
  const types = [...table].map(
    ([name, { value }]) => [name, { type: value ? "string" : "boolean" }] as const,
  );
  const { tokens } = parseArgs({
    args,
    options: Object.fromEntries(types),
    strict: false,
    tokens: true,
  });

  const options: Record<string, string | string[] | true> = {};
  for (const token of tokens) {
    const word = args[token.index] ?? "";
    if (token.kind === "option-terminator") return { options, textAt: token.index + 1 };
    if (!OPTION.test(word)) return { options, textAt: token.index };

    const name = word === "-h" ? "help" : token.kind === "option" ? token.name : "";
    const option = table.get(name);
    if (token.kind !== "option" || !option) throw refusal(explainUnknown(word, spec));
    if (!option.value) {
      if (token.value !== undefined) throw refusal(`--${name} takes no value.`);
      options[name] = true;
      continue;
    }
    const missing =
      token.value === undefined || (!token.inlineValue && token.value.startsWith("--"));
    const value = checkValue(name, option, missing ? "" : readValue(token.value ?? ""));
    const earlier = options[name];
    if (option.repeats) options[name] = [...(Array.isArray(earlier) ? earlier : []), value];
    else if (earlier === undefined || earlier === value) options[name] = value;
    else throw refusal(`--${name} is given twice, with different values. Keep one.`);
  }
  return { options, textAt: args.length };
}

function checkValue(name: string, option: OptionSpec, value: string | undefined): string {
  if (value === undefined)
    throw refusal(`The value of --${name} has a quote that is never closed.`);
  if (value.trim() === "") throw refusal(`--${name} needs a value: --${name} <${option.value}>.`);
  if (option.accepts && !option.accepts.pattern.test(value)) {
    throw refusal(`--${name} takes ${option.accepts.words}, not ${quote(value)}.`);
  }
  return value;
}

function explainUnknown(word: string, spec: CommandSpec): string {
  const [, dashes = "", name = ""] = /^([^a-z]+)([^=\s]*)/i.exec(word) ?? [];
  const suggestion = nearest(name, Object.keys(spec.options));
  const asText =
    spec.rest.kind === "text" ? " If it is part of the text, put -- before the text." : "";
  const typed = quote(dashes + name);
  if (/[^-]/.test(dashes)) {
    return `${typed} starts with a typographic dash. Type two hyphens: --${suggestion ?? name}.${asText}`;
  }
  const replacement = REMOVED_OPTIONS.get(name);
  if (replacement) return `There is no --${name}. ${replacement}${asText}`;
  if (dashes === "--" && suggestion === name) {
    return `--${name} must be an argument of its own, outside the quotes around the text.${asText}`;
  }
  const advice = suggestion ? `Did you mean --${suggestion}?` : "--help lists the options.";
  return `Unknown option ${typed}. ${advice}${asText}`;
}
