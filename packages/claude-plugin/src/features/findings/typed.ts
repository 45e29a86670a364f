// What follows `dismiss`.
import type { PortableFinding } from "@codex-cc/review-engine";
import { allWords, unquote } from "../../options/words.ts";
import { refusal } from "../../runtime/failure.ts";
import { FINDING_ID } from "../../state/id.ts";
import { parseToken } from "../store/index.ts";
import { splitIds } from "./ids.ts";

const MAX_REASON_CHARACTERS = 1000;

export interface TypedDismissal {
  ids: string[];
  reason: string;
  /** Set if the one id came with its finding, as CI prints it. */
  fromCi?: PortableFinding;
}

export function readIdsAndReason(text: string): TypedDismissal {
  // After a comma and a space, a word with no digit is no id, and starts the reason.
  const [list = ""] = /^\s*\S+(?:\s+,\S*|(?<=,)\s+\S*\d\S*)*/.exec(text) ?? [];
  const typed = text.slice(list.length).trim();
  const reason = (allWords(typed).length === 1 && unquote(typed)) || typed;
  if (reason.length > MAX_REASON_CHARACTERS)
    throw refusal("The reason is over 1,000 characters, so nothing was done. Shorten it.");
  const [token] = /\w{6}\.[\w-][\w.,-]*/.exec(list) ?? [];
  if (token) {
    const fromCi = parseToken(token);
    if (fromCi) return { ids: [fromCi.id], reason, fromCi };
    throw refusal(
      "The finding from CI is cut short or changed, so nothing was done. Copy one whole dismiss command from CI's log.",
    );
  }
  const ids = splitIds(list);
  if (ids.length === 0)
    throw refusal("Name the finding by its id, such as k3xq7m. codex-cc findings lists them.");
  const [firstWord = ""] = splitIds(typed);
  if (FINDING_ID.test(firstWord))
    throw refusal(
      `${firstWord} may be one more id or the start of the reason, so nothing was done. Join ids with commas, or start the reason with another word.`,
    );
  return { ids, reason };
}
