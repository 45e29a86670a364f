import { type BigIntStats, lstatSync } from "node:fs";
import { join } from "node:path";
import { systemCode } from "../errors.ts";
import { parentsOf, toBytes } from "../paths.ts";

export type Inspection =
  | { kind: "found"; stats: BigIntStats }
  /** `parent` is the first folder on the way that is not there, or is not a folder. */
  | { kind: "missing"; parent?: string; parentExists?: boolean }
  | { kind: "denied"; code: string };

/**
 * Looks at a path without following a symlink in any part of it. Calls that share `parents`
 * look at each folder once.
 */
export function inspect(
  root: string,
  path: string,
  parents: Map<string, Inspection> = new Map(),
): Inspection {
  for (const parent of parentsOf(path)) {
    const seen = parents.get(parent) ?? lstat(root, parent);
    parents.set(parent, seen);
    if (seen.kind === "denied") return seen;
    if (!isDirectory(seen)) return { kind: "missing", parent, parentExists: seen.kind === "found" };
  }
  return lstat(root, path);
}

export function isDirectory(seen: Inspection): boolean {
  return seen.kind === "found" && seen.stats.isDirectory();
}

/** The name to give `node:fs`. */
export function onDisk(root: string, path: string): Buffer {
  return toBytes(join(root, path));
}

/** Differs after any write, provided that the clock has moved on since the last one. */
export function statSignature({ ino, mode, size, mtimeNs, ctimeNs }: BigIntStats): string {
  return `${ino} ${mode} ${size} ${mtimeNs} ${ctimeNs}`;
}

/** Whether a signature can be trusted. The coarsest file systems count in steps of two seconds. */
export function isOldEnoughToCache({ ctimeMs }: BigIntStats, now: number): boolean {
  return Number(ctimeMs) < now - 2000;
}

function lstat(root: string, path: string): Inspection {
  try {
    const stats = lstatSync(onDisk(root, path), { bigint: true, throwIfNoEntry: false });
    return stats ? { kind: "found", stats } : { kind: "missing" };
  } catch (error) {
    const code = systemCode(error);
    return ["ENOTDIR", "ENAMETOOLONG"].includes(code)
      ? { kind: "missing" }
      : { kind: "denied", code };
  }
}
