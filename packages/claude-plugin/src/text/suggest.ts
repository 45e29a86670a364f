import { closest, distance } from "fastest-levenshtein";

/** The name that a mistyped one most likely meant, if any is near enough. */
export function nearestName(typed: string, names: string[]): string | undefined {
  const word = typed.slice(0, 40).toLowerCase();
  const completion = names.find((name) => name.startsWith(word));
  if (completion) return completion;
  const best = closest(word, names);
  return distance(word, best) <= Math.max(2, word.length / 3) ? best : undefined;
}
