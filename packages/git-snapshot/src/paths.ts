import { isUtf8 } from "node:buffer";

// File names are bytes. A byte that is not part of valid UTF-8 is kept as the lone surrogate
// U+DC00 + byte, which survives JSON and which no valid name contains.
const ESCAPE_BASE = 0xdc00;
const ESCAPED_BYTE = /([\udc80-\udcff])/u;

export function fromBytes(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return bytes
    .toString("latin1")
    .replace(/[\x80-\xff]+/g, (run) => decodeRun(Buffer.from(run, "latin1")));
}

export function toBytes(text: string): Buffer {
  if (!hasEscapedBytes(text)) return Buffer.from(text);
  const parts = text.split(ESCAPED_BYTE);
  return Buffer.concat(
    parts.map((part, at) =>
      at % 2 === 0 ? Buffer.from(part) : Buffer.of(part.charCodeAt(0) - ESCAPE_BASE),
    ),
  );
}

/** Such text can reach Git on stdin, but not as an argument, variable or directory. */
export function hasEscapedBytes(text: string): boolean {
  return ESCAPED_BYTE.test(text);
}

/** Whether `path` names something below a root, and outside every `.git`. */
export function isWorkingPath(path: string): boolean {
  if (path.includes("\0") || (process.platform === "win32" && /[\\:]/.test(path))) return false;
  return path.split("/").every((name) => !["", ".", ".."].includes(name) && !isGitName(name));
}

/** `a/b/c` gives `a` and `a/b`. */
export function parentsOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map((slash) => path.slice(0, slash.index));
}

/** A path on one line. One that needs it is quoted as in JSON. */
export function showPath(path: string): string {
  return /[\p{Cc}\p{Cs}\u2028\u2029]/u.test(path) ? JSON.stringify(path) : path;
}

export function byPath(a: { path: string }, b: { path: string }): number {
  return Number(a.path > b.path) - Number(a.path < b.path);
}

/** HFS+ ignores some invisible characters. NTFS ignores trailing dots and has short names. */
function isGitName(name: string): boolean {
  const visible = name.replace(/[\u200c-\u200f\u202a-\u202e\u206a-\u206f\ufeff]/g, "");
  return /^(\.git|git~1)[. ]*$/i.test(visible);
}

function decodeRun(bytes: Buffer): string {
  let text = "";
  for (let at = 0; at < bytes.length;) {
    const length = [2, 3, 4].find((count) => isUtf8(bytes.subarray(at, at + count)));
    text += length
      ? bytes.toString("utf8", at, at + length)
      : String.fromCharCode(ESCAPE_BASE + bytes.readUInt8(at));
    at += length ?? 1;
  }
  return text;
}
