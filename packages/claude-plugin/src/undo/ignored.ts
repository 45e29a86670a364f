// Undo keeps no copy of an ignored file, so it must notice when the run has moved one into view.
import { closeSync, constants, openSync, readSync } from "node:fs";
import { join } from "node:path";
import type { Marks, RestorePoint } from "../store/runs.ts";
import { statOf } from "./stat.ts";

const MAX_MARKED_FILES = 2000;

/** Notes what each ignored file can be known by later. Nothing of its content is kept. */
export function markIgnored(workspace: string, ignored: string[]): Marks[] {
  return ignored
    .filter((path) => !path.endsWith("/"))
    .slice(0, MAX_MARKED_FILES)
    .map((path) => marksOf(workspace, path));
}

/** Returns a function that names the vanished ignored file of which a new file may be an edited copy. */
export function findLookalikes(
  workspace: string,
  { ignored, marks = [] }: RestorePoint,
): (path: string) => string | undefined {
  const marked = new Map(marks.map((each) => [each.path, each]));
  const lost = ignored.filter((path) => !path.endsWith("/") && !statOf(workspace, path));
  return (path) => {
    if (lost.length === 0) return undefined;
    const now = marksOf(workspace, path);
    return lost.find((each) => isAlike(marked.get(each), now));
  };
}

/** Most ignored files that vanish are caches and swap files, which are binary. */
function isAlike(lost: Marks | undefined, now: Marks): boolean {
  if (!lost) return true;
  const hasSimilarSize = now.size >= lost.size / 2 && now.size <= lost.size * 2 + 100;
  return lost.size > 0 && lost.binary === now.binary && hasSimilarSize;
}

function marksOf(workspace: string, path: string): Marks {
  const { inode = 0, size = 0 } = statOf(workspace, path) ?? {};
  return { path, inode, size, binary: size > 0 && startOf(join(workspace, path)).includes(0) };
}

function startOf(file: string): Uint8Array {
  const start = new Uint8Array(1024);
  let descriptor;
  try {
    descriptor = openSync(file, constants.O_RDONLY | constants.O_NOFOLLOW);
    return start.subarray(0, readSync(descriptor, start));
  } catch {
    return new Uint8Array();
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
