// A checkpoint keeps no copy of an ignored file such as `.env`. If the run moves one to a name that
// is not ignored, it looks like a new file, and deleting that would destroy the only copy.
import { closeSync, openSync, readSync } from "node:fs";
import { onDisk } from "../disk/inspect.ts";
import { readFlags } from "../disk/working-file.ts";
import { statOf } from "./stat.ts";
import type { Checkpoint, FileTraits } from "./types.ts";

const MAX_FILES_WITH_TRAITS = 2000;

export function readIgnoredTraits(root: string, ignored: string[]): FileTraits[] {
  return ignored
    .filter((path) => !path.endsWith("/"))
    .slice(0, MAX_FILES_WITH_TRAITS)
    .map((path) => readTraits(root, path));
}

/**
 * Returns a function for new files. Given one, it names an ignored file that has since vanished,
 * and of which the new one may be an edited copy.
 */
export function matchVanishedFiles({
  root,
  ignored,
  marks = [],
}: Checkpoint): (path: string) => string | undefined {
  const traits = new Map(marks.map((each) => [each.path, each]));
  const vanished = ignored.filter((path) => !path.endsWith("/") && !statOf(root, path));
  return (path) => {
    if (vanished.length === 0) return undefined;
    const current = readTraits(root, path);
    return vanished.find((each) => mayBeCopyOf(traits.get(each), current));
  };
}

/**
 * Most ignored files that vanish are caches and swap files, so one that differs in being binary, or
 * much in size, is ruled out. One whose traits were not recorded cannot be.
 */
function mayBeCopyOf(vanished: FileTraits | undefined, current: FileTraits): boolean {
  if (!vanished) return true;
  const { size, binary } = vanished;
  const hasSimilarSize = current.size >= size / 2 && current.size <= size * 2 + 100;
  return size > 0 && binary === current.binary && hasSimilarSize;
}

function readTraits(root: string, path: string): FileTraits {
  const { inode = 0, size = 0 } = statOf(root, path) ?? {};
  return { path, inode, size, binary: size > 0 && readFirstBytes(onDisk(root, path)).includes(0) };
}

function readFirstBytes(file: Buffer): Uint8Array {
  const start = new Uint8Array(1024);
  let descriptor;
  try {
    descriptor = openSync(file, readFlags());
    return start.subarray(0, readSync(descriptor, start));
  } catch {
    return new Uint8Array();
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
