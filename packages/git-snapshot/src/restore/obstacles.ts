import { accessSync, constants, readdirSync } from "node:fs";
import { posix } from "node:path";
import { inspect, type Inspection, isDirectory, onDisk } from "../disk/inspect.ts";
import type { FileState } from "../disk/working-file.ts";
import { fromBytes, isWorkingPath, parentsOf } from "../paths.ts";
import type { SkipReason } from "./skipped.ts";

/** Finds the paths that cannot be restored without harming something else. It only reads. */
export function findObstacles(
  root: string,
  files: Map<string, FileState>,
): Map<string, SkipReason> {
  const obstacles = new Map<string, SkipReason>();
  const deleted = new Set<string>();
  for (const [path, state] of files) {
    if (state.kind !== "missing") continue;
    const reason = isWorkingPath(path) ? obstacleToDeleting(root, path) : "invalid-path";
    if (reason) obstacles.set(path, reason);
    else deleted.add(path);
  }
  const isWritten = (path: string) => (files.get(path)?.kind ?? "missing") !== "missing";
  for (const [path, state] of files) {
    if (state.kind === "missing") continue;
    const reason = !isWorkingPath(path)
      ? "invalid-path"
      : parentsOf(path).some(isWritten)
        ? "parent-in-the-way"
        : obstacleToWriting(root, path, deleted);
    if (reason) obstacles.set(path, reason);
  }
  return obstacles;
}

/** The paths of a folder's entries. */
export function childrenOf(root: string, path: string): string[] {
  return readdirSync(onDisk(root, path), "buffer").map((name) => `${path}/${fromBytes(name)}`);
}

function obstacleToDeleting(root: string, path: string): SkipReason | undefined {
  const seen = inspect(root, path);
  // Where a folder stands, the file is already gone.
  if (seen.kind === "missing" || isDirectory(seen)) return undefined;
  return obstacleToReplacing(root, path, seen);
}

function obstacleToWriting(
  root: string,
  path: string,
  deleted: Set<string>,
): SkipReason | undefined {
  const seen = inspect(root, path);
  if (seen.kind === "missing" && seen.parent !== undefined) {
    if (seen.parentExists && !deleted.has(seen.parent)) return "parent-in-the-way";
    return obstacleToReplacing(root, seen.parent, { kind: "missing" });
  }
  if (isDirectory(seen) && !willBeEmpty(root, path, deleted)) return "folder-in-the-way";
  return obstacleToReplacing(root, path, seen);
}

function obstacleToReplacing(root: string, path: string, seen: Inspection): SkipReason | undefined {
  if (seen.kind === "denied") return "not-writable";
  if (
    seen.kind === "found" &&
    !(seen.stats.isFile() || seen.stats.isSymbolicLink() || seen.stats.isDirectory())
  ) {
    return "special-file";
  }
  try {
    accessSync(onDisk(root, posix.dirname(path)), constants.W_OK);
    return undefined;
  } catch {
    return "not-writable";
  }
}

function willBeEmpty(root: string, folder: string, deleted: Set<string>): boolean {
  try {
    return childrenOf(root, folder).every((child) =>
      isDirectory(inspect(root, child))
        ? isWorkingPath(child) && willBeEmpty(root, child, deleted)
        : deleted.has(child),
    );
  } catch {
    // A folder that cannot be listed may hold anything.
    return false;
  }
}
