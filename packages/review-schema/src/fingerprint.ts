import type { Finding } from "./review.ts";
import { bySeverity } from "./severity.ts";

type Excerpted = Finding & { excerpt: string | null };

/**
 * Adds a fingerprint, `v1:<hash>:<n>`, to each of one report's findings, keeping their order.
 *
 * The hash covers the file and the code, so it survives moved lines and new wording. `n` counts
 * findings that share a hash: those on the same or identical lines of a file, and those of a file
 * that have no excerpt. Saved reports depend on all of this, so a change needs a new prefix.
 */
export function fingerprintFindings<T extends Excerpted>(
  findings: readonly T[],
): (T & { fingerprint: string })[] {
  const results = findings.map((finding) => ({ ...finding, fingerprint: "" }));
  const counts = new Map<string, number>();
  for (const finding of results.toSorted(byPosition)) {
    const hash = hashCode(finding);
    const count = (counts.get(hash) ?? 0) + 1;
    counts.set(hash, count);
    finding.fingerprint = `v1:${hash}:${count}`;
  }
  return results;
}

/** The part of a fingerprint that findings about the same code have in common. */
export function withoutSequenceNumber(fingerprint: string): string {
  return fingerprint.replace(/^(v1:[\da-f]{16}):\d+$/, "$1");
}

// Inserting lines keeps this order, whereas a reviewer lists findings differently on each run.
function byPosition(a: Finding, b: Finding): number {
  return a.line_start - b.line_start || a.line_end - b.line_end || bySeverity(a, b);
}

function hashCode({ file, excerpt }: Excerpted): string {
  // Without whitespace, code hashes alike after it is indented, wrapped or given CRLF endings.
  const code = excerpt?.replace(/\s+/g, "") ?? null;
  return fnv1a(JSON.stringify([file, code]).normalize("NFC"));
}

// 64-bit FNV-1a over UTF-16 code units. A browser's own hashes are all asynchronous.
function fnv1a(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (let index = 0; index < text.length; index++) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(text.charCodeAt(index))) * 0x100000001b3n);
  }
  return hash.toString(16).padStart(16, "0");
}
