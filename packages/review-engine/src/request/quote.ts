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
    .map(lettersOf)
    .filter(Boolean);
  const isIn = (text: string) => {
    let from = 0;
    return pieces.every(
      (piece) => (from = text.indexOf(piece, from) + piece.length) >= piece.length,
    );
  };
  const isWritten = sent?.exchanges.some(({ text }) => isIn(lettersOf(text)));
  return { request_quote: quote.trim(), quote_verified: pieces.length > 0 && isWritten === true };
}

/** A repeat keeps its quotation, since its reviewer may not have been sent those words. */
export function keepQuote<Finding extends RequestQuote>(
  repeat: Finding,
  earlier: RequestQuote | undefined,
): Finding {
  const { request_quote, quote_verified } = earlier ?? {};
  return request_quote && !repeat.quote_verified
    ? { ...repeat, request_quote, quote_verified }
    : repeat;
}

function lettersOf(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}\p{So}]/gu, "");
}
