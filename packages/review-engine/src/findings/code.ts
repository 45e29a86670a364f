import {
  isSecretName,
  readFilesInTree,
  type Version,
} from "@codex-cc/git-snapshot/internal/snapshots";
import {
  asSource,
  linesOf,
  maskedLinesOf,
  MAX_TEXT_BYTES,
  type Source,
  sourcesOf,
} from "../change/sources.ts";
import { hashLines, type LineHash } from "./anchor.ts";
import { filesOf, type TrackedFinding } from "./fold.ts";

interface CodeFile {
  /** `null` if there is no such file, and `undefined` if no snapshot can say, as of an ignored one. */
  version: string | null | undefined;
  /** Empty unless a finding points into the file, and it is text. */
  hashes: LineHash[];
  /** The same lines for quoting, with secrets masked. Empty for a file that is secret or ignored, and without `isQuoted`. */
  lines: string[];
}

/** The files that some findings belong to, as one tree has them. */
export type Code = Map<string, CodeFile>;

/** Reads from `tree`, or from the disk if it is `null`. A file in `instead` is read at that version. */
export async function readCode(
  root: string,
  tree: string | null,
  findings: TrackedFinding[],
  signal: AbortSignal,
  { instead, isQuoted }: { instead?: Map<string, Version> | undefined; isQuoted?: true } = {},
): Promise<Code> {
  const code: Code = new Map();
  const add = async (path: string, version: CodeFile["version"], source: Source | undefined) => {
    const lines = isQuoted && !isSecretName(path) ? await maskedLinesOf(source, path) : [];
    code.set(path, { version, lines, hashes: hashLines(linesOf(source)) });
  };
  const toRead = new Set(findings.flatMap(({ anchor, finding }) => (anchor ? finding.file : [])));

  if (tree === null) {
    const disk = sourcesOf({ kind: "folder", root }, signal);
    for (const path of toRead) await add(path, undefined, await disk.after(path));
  } else if (findings.length > 0) {
    const paths = [...new Set(findings.flatMap(filesOf))];
    const options = { maxBytes: MAX_TEXT_BYTES, signal };
    const files = await readFilesInTree(root, tree, { paths, toRead, instead }, options);
    for (const [path, { version, bytes }] of files)
      await add(path, version, bytes && asSource(bytes, path));
  }
  return code;
}
