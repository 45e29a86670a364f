import { readSnapshotFile, readWorkingFile } from "@codex-cc/git-snapshot";
import {
  encodingOf,
  looksBinary,
  readFilesInTree,
} from "@codex-cc/git-snapshot/internal/snapshots";
import { type DiffTarget, reviewedTreeOf, type Target } from "../target.ts";
import { isSource } from "./file-types.ts";
import { maskSecrets } from "./mask.ts";

/** A finding in a larger file has no excerpt. */
export const MAX_TEXT_BYTES: number = 8 * 1024 * 1024;
/** In a larger file, only a finding on line 1 is grounded. */
const MAX_COUNTED_BYTES = 64 * 1024 * 1024;

export type Source =
  | { kind: "text"; text: string }
  /** A large, binary or filtered file. Its lines are never quoted, because they may be secret. */
  | { kind: "opaque"; lineCount: number };

/** With nothing to count, only the file's existence is known. */
const UNCOUNTED: Source = { kind: "opaque", lineCount: 1 };

/** Reads a file on either side of a change. `undefined` means that it is not there. */
export interface Sources {
  before(path: string): Promise<Source | undefined>;
  after(path: string): Promise<Source | undefined>;
}

export function sourcesOf(target: Target, signal: AbortSignal): Sources {
  const { root } = target;
  const fromGit = async (id: string, path: string): Promise<Source | undefined> => {
    const file = await readSnapshotFile(root, id, path, { signal, maxBytes: MAX_COUNTED_BYTES });
    if (file.kind === "missing") return undefined;
    if (file.kind === "file" || file.kind === "symlink")
      return file.bytes.length > MAX_TEXT_BYTES ? opaque(file.bytes) : asSource(file.bytes, path);
    // Git lacks the content, and only a snapshot's is sure to be that on disk.
    return target.kind === "commit" || target.kind === "index"
      ? UNCOUNTED
      : countOnDisk(root, path);
  };
  const fromDisk = async (path: string): Promise<Source | undefined> => {
    const file = await readWorkingFile(root, path, { maxBytes: MAX_TEXT_BYTES });
    if (file.kind === "unreadable") return countOnDisk(root, path);
    return file.kind === "file" ? asSource(file.bytes, path) : undefined;
  };
  const fromStart = async ({ base, startsAt: instead }: DiffTarget, path: string) => {
    const wanted = { paths: [path], toRead: new Set([path]), instead };
    const files = await readFilesInTree(root, base, wanted, { signal, maxBytes: MAX_TEXT_BYTES });
    const bytes = files.get(path)?.bytes;
    return bytes && asSource(bytes, path);
  };
  const tree = reviewedTreeOf(target);
  return {
    async after(path) {
      if (target.kind === "proposal" && path === target.file)
        return { kind: "text", text: target.text };
      return tree === null ? fromDisk(path) : fromGit(tree, path);
    },
    async before(path) {
      if ("head" in target && target.startsAt?.has(path)) return fromStart(target, path);
      // Where there is no snapshot Git may be what is broken, and that must not void the review.
      return "base" in target ? fromGit(target.base, path).catch(() => undefined) : undefined;
    },
  };
}

/** The same sources, in which the files that `isPrivate` picks can be counted and not quoted. */
export function withoutText(sources: Sources, isPrivate: (path: string) => boolean): Sources {
  const hide =
    (side: keyof Sources) =>
    async (path: string): Promise<Source | undefined> => {
      const source = await sources[side](path);
      return source?.kind === "text" && isPrivate(path)
        ? { kind: "opaque", lineCount: linesOf(source).length }
        : source;
    };
  return { before: hide("before"), after: hide("after") };
}

export function linesOf(source: Source | undefined): string[] {
  if (source?.kind !== "text" || source.text === "") return [];
  return source.text.replace(/\r?\n$/, "").split(/\r?\n/);
}

/** The same lines as they may be quoted. */
export async function maskedLinesOf(source: Source | undefined, path: string): Promise<string[]> {
  if (source?.kind !== "text") return [];
  return linesOf({ kind: "text", text: await maskSecrets(source.text, path) });
}

export function asSource(bytes: Uint8Array, path: string): Source {
  if (looksBinary(bytes, isSource(path))) return opaque(bytes);
  return { kind: "text", text: new TextDecoder(encodingOf(bytes)).decode(bytes) };
}

async function countOnDisk(root: string, path: string): Promise<Source> {
  const file = await readWorkingFile(root, path, { maxBytes: MAX_COUNTED_BYTES });
  return file.kind === "file" ? opaque(file.bytes) : UNCOUNTED;
}

function opaque(bytes: Uint8Array): Source {
  let lineCount = bytes.at(-1) === 10 ? 0 : 1;
  for (let at = bytes.indexOf(10); at !== -1; at = bytes.indexOf(10, at + 1)) lineCount++;
  return { kind: "opaque", lineCount };
}
