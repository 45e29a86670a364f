import type { Change } from "../compare/diff.ts";
import { readWorkingFile } from "../disk/working-file.ts";
import type { GitOptions } from "../git/call.ts";
import { listInodes } from "../snapshot/list-files.ts";
import { readFilesInTree } from "../snapshot/read-many.ts";
import { matchVanishedFiles } from "./ignored.ts";
import { statOf } from "./stat.ts";
import type { Checkpoint, RunSteps } from "./types.ts";
import { bytesOf } from "./version.ts";

const MAX_SOURCES = 100;
const MAX_COMPARED_FILE_BYTES = 1024 * 1024;

/** A change between two snapshots, as far as a checkpoint looks at it. */
export type TreeChange = Pick<Change, "path" | "status" | "after" | "beforeId" | "afterId">;

/** Where a changed file came from, when that is a place that no snapshot holds. */
export type Origin =
  /** It is that ignored file, moved. */
  | { kind: "ignored"; path: string }
  /** It is new, and like that ignored file, which is gone. */
  | { kind: "lookalike"; path: string }
  /** It is older than the run, and is not a tracked or uncommitted file under a new name. */
  | { kind: "elsewhere" };

/** Finds the changed files whose content may exist nowhere else, so that undo does not destroy it. */
export async function findOrigins(
  checkpoint: Checkpoint,
  changes: TreeChange[],
  steps: RunSteps,
  options: GitOptions,
): Promise<Map<string, Origin>> {
  if (changes.length === 0) return new Map();
  const { root, marks, startedAt } = checkpoint;
  const ignoredByInode = new Map(marks?.map(({ inode, path }) => [inode, path]));
  const findVanishedSource = matchVanishedFiles(checkpoint, steps);
  const earlierBlobs = new Set(changes.map(({ beforeId }) => beforeId));
  const origins = new Map<string, Origin>();
  const olderFiles = new Map<string, number>();
  for (const { path, status, after, afterId } of changes) {
    const stat = status === "deleted" || after === "submodule" ? null : statOf(root, path);
    // Removing one name of a hard-linked file loses nothing.
    if (!stat || stat.links > 1) continue;
    const isInSnapshot = earlierBlobs.has(afterId);
    if (stat.createdAt >= startedAt) {
      const source = isInSnapshot ? undefined : findVanishedSource(path);
      if (source) origins.set(path, { kind: "lookalike", path: source });
      continue;
    }
    const source = ignoredByInode.get(stat.inode);
    if (source) origins.set(path, { kind: "ignored", path: source });
    else if (!isInSnapshot && (status === "added" || stat.writtenAt < startedAt))
      olderFiles.set(path, stat.inode);
  }

  // An older file is harmless if it is one of these, renamed. Deleted files come first, because
  // only the first MAX_SOURCES are compared by content.
  const sources = ["deleted", "modified"].flatMap((status) =>
    changes.flatMap((change) => (change.status === status ? change.path : [])),
  );
  const unmatched = await dropMatchesByInode(checkpoint, olderFiles, sources, options);
  for (const path of await dropMatchesByLines(checkpoint, unmatched, sources, options))
    origins.set(path, { kind: "elsewhere" });
  return origins;
}

/** Returns the paths of the `files` whose inode none of the `sources` had before the run. */
async function dropMatchesByInode(
  { root, uncommitted }: Checkpoint,
  files: Map<string, number>,
  sources: string[],
  options: GitOptions,
): Promise<string[]> {
  if (files.size === 0) return [];
  const inodes = await listInodes(root, options);
  for (const { path, inode } of uncommitted) inodes.set(path, inode ?? 0);
  const sourceInodes = new Set(sources.map((path) => inodes.get(path)));
  return [...files].flatMap(([path, inode]) => (inode && sourceInodes.has(inode) ? [] : path));
}

/** The same by content, since Git has no inode for files in submodules, or on Windows. */
async function dropMatchesByLines(
  { root, snapshot }: Checkpoint,
  paths: string[],
  sources: string[],
  options: GitOptions,
): Promise<string[]> {
  if (paths.length === 0) return [];
  const bounded = { ...options, maxBytes: MAX_COMPARED_FILE_BYTES };
  const toRead = new Set(sources.slice(0, MAX_SOURCES));
  const files = await readFilesInTree(root, snapshot, { paths: [...toRead], toRead }, bounded);
  const sourceLines = [...files.values()].map(({ bytes }) => linesOf(bytes));
  const unmatched = [];
  for (const path of paths) {
    const lines = linesOf(bytesOf(await readWorkingFile(root, path, bounded)));
    if (!sourceLines.some((source) => keepsMostLines(lines, source))) unmatched.push(path);
  }
  return unmatched;
}

function keepsMostLines(lines: Set<string>, source: Set<string>): boolean {
  return [...source].filter((line) => lines.has(line)).length > source.size / 2;
}

function linesOf(bytes: Uint8Array | undefined): Set<string> {
  return new Set(new TextDecoder().decode(bytes).match(/[^\r\n]+/g));
}
