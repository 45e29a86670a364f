// A file's bytes as text for a reviewer, in which two different lines never look the same.
import { fromBytes, toBytes } from "../paths.ts";

/** Git calls a file binary if it has a NUL this near its start. */
export const TESTED_BYTES = 8000;

/** About half of compressed data is such characters, and half of UTF-16 without its mark. */
const UNREADABLE = /[^\P{Control}\s]|\uFFFD/gu;
const MAX_UNREADABLE_SHARE = 0.01;
const MAX_UNREADABLE_SHARE_OF_SOURCE = 0.3;

/** Such as `⟦\xE9\xE8⟧`. The brackets tell it from the same escapes in the source of a string. */
export const ESCAPED_BYTES: RegExp = /⟦(?:\\x[\dA-F]{2})+⟧/;
const TO_ESCAPE = /[\0\p{Surrogate}]+|⟦(?=\\x)/gu;

/** Only a byte order mark says that a file is not UTF-8. */
export function encodingOf(bytes: Uint8Array): string {
  const mark = Buffer.from(bytes.subarray(0, 2)).toString("hex");
  return { fffe: "UTF-16LE", feff: "UTF-16BE" }[mark] ?? "UTF-8";
}

/** Unlike Git, this lets text have the odd NUL, and a file with a source's name many. */
export function looksBinary(bytes: Uint8Array, isSource: boolean): boolean {
  const start = bytes.subarray(0, TESTED_BYTES);
  const text = new TextDecoder(encodingOf(start)).decode(start);
  const maxShare = isSource ? MAX_UNREADABLE_SHARE_OF_SOURCE : MAX_UNREADABLE_SHARE;
  return text.includes("\0") && (text.match(UNREADABLE)?.length ?? 0) > text.length * maxShare;
}

export function toText(bytes: Buffer): string {
  const encoding = encodingOf(bytes);
  const text = encoding === "UTF-8" ? fromBytes(bytes) : new TextDecoder(encoding).decode(bytes);
  return text.replaceAll(
    TO_ESCAPE,
    (run) => `⟦${toBytes(run).toString("hex").toUpperCase().replaceAll(/../g, "\\x$&")}⟧`,
  );
}
