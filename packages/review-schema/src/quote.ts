import type { RequestQuote } from "./report.ts";

/** The sentence that shows a finding's quotation to a reader. Empty if it has none. */
export function describeQuote({ request_quote: quote, quote_verified }: RequestQuote): string {
  if (!quote) return "";
  const words = `"${quote.replaceAll(/\s+/g, " ")}"`;
  return quote_verified
    ? `The request: ${words}`
    : `Codex quotes ${words}, which is not in the request, so this does not block.`;
}
