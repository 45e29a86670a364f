import { readFilesInTree, type Version } from "@codex-cc/git-snapshot/internal";
import { asSource, linesOf, MAX_TEXT_BYTES, sourcesOf } from "../run/sources.ts";
import { hashLines } from "./anchor.ts";
import { filesOf, type TrackedFinding } from "./fold.ts";

interface CodeFile {
  /** `null` if there is no such file, and `undefined` if there is no snapshot to say. */
  version: string | null | undefined;
  /** Empty unless a finding points into the file, and it is text. */
  lines: string[];
  hashes: number[];
}

/** The files that some findings belong to, as one tree has them. */
export type Code = Map<string, CodeFile>;

/** Reads from `tree`, or from the disk if it is `null`. A file in `instead` is read at that version. */
export async function readCode(
  root: string,
  tree: string | null,
  findings: TrackedFinding[],
  signal: AbortSignal,
  instead?: Map<string, Version>,
): Promise<Code> {
  const code: Code = new Map();
  const add = (path: string, version: CodeFile["version"], lines: string[]) =>
    code.set(path, { version, lines, hashes: hashLines(lines) });
  const toRead = new Set(findings.flatMap(({ anchor, finding }) => (anchor ? finding.file : [])));

  if (tree === null) {
    const disk = sourcesOf({ kind: "folder", root }, signal);
    for (const path of toRead) add(path, undefined, linesOf(await disk.after(path)));
  } else if (findings.length > 0) {
    const paths = [...new Set(findings.flatMap(filesOf))];
    const options = { maxBytes: MAX_TEXT_BYTES, signal };
    const files = await readFilesInTree(root, tree, { paths, toRead, instead }, options);
    for (const [path, { version, bytes }] of files)
      add(path, version, linesOf(bytes && asSource(bytes)));
  }
  return code;
}

export function withText(code: Code, path: string, text: string): Code {
  const lines = linesOf({ kind: "text", text });
  return new Map(code).set(path, { version: undefined, lines, hashes: hashLines(lines) });
}
