// A reviewer can invent a requirement, so code checks that the user wrote what it quotes.

import type { RequestQuote } from "@codex-cc/review-schema";
import type { Conversation } from "./conversation.ts";

/** Case, spacing and punctuation may differ, and an ellipsis may stand for words within one message. */
export function checkQuote(
  quote: string | null | undefined,
  sent: Conversation | undefined,
): RequestQuote {
  if (!quote?.trim()) return {};
  const pieces = quote
    .split(/…|\.{3}/)
    .map(wordsOf)
    .filter(Boolean);
  const isIn = (text: string) => {
    let from = 0;
    return pieces.every(
      (piece) => (from = text.indexOf(piece, from) + piece.length) >= piece.length,
    );
  };
  const isWritten = sent?.exchanges.some(({ text }) => isIn(wordsOf(text)));
  return { request_quote: quote.trim(), quote_verified: pieces.length > 0 && isWritten === true };
}

/** A repeat keeps its quotation, since its reviewer may not have been sent those words. One that was may drop a false one. */
export function keepQuote<Finding extends RequestQuote>(
  repeat: Finding,
  earlier: RequestQuote | undefined,
  hasRequest: boolean,
): Finding {
  const { request_quote, quote_verified } = earlier ?? {};
  const isKept = quote_verified ? !repeat.quote_verified : request_quote && !hasRequest;
  return isKept ? { ...repeat, request_quote, quote_verified } : repeat;
}

/** Each word after a space. A symbol is a word, and so is a character of a script without spaces. */
function wordsOf(text: string): string {
  const spaced = text
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll(/(?<=\p{L})['’-](?=\p{L})/gu, "")
    .replaceAll(/[\p{Sm}\p{So}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu, " $& ");
  return (spaced.match(/[\p{L}\p{M}\p{N}\p{Sm}\p{So}]+/gu) ?? [])
    .map((word) => ` ${word}`)
    .join("");
}
