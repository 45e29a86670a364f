import { quote } from "../text/clip.ts";
import { nearestName } from "../text/suggest.ts";
import type { CommandSpec } from "./table.ts";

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

/** The message for a word that looks like an option, but is not one of this command's. */
export function explainUnknownOption(word: string, spec: CommandSpec): string {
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
