// No file system can replace a file only if it is unchanged, and a save can come right after any
// check. So undo overwrites nothing: it moves the old file aside, puts the new one only at a free
// name, and deletes the old one once it has seen that nobody saved to it.
import { randomBytes } from "node:crypto";
import { linkSync, lstatSync, readlinkSync, renameSync, symlinkSync, unlinkSync } from "node:fs";
import { posix } from "node:path";
import { inspect, onDisk } from "../disk/inspect.ts";
import { systemCode } from "../errors.ts";
import { deleteFile, temporaryName } from "../restore/write.ts";
import type { FileVersion } from "./types.ts";
import { isSameVersion, readVersion } from "./version.ts";

/** Someone saved `path` just as undo replaced it. `copy` is beside it, and is the file that was there. */
export interface LateSave {
  path: string;
  copy: string;
}

export function setAside(root: string, path: string): void {
  const aside = temporaryName(path, "replaced");
  // What an earlier undo left there may be the only copy of a save.
  if (inspect(root, aside).kind === "found")
    throw Object.assign(new Error(aside), { code: "EEXIST" });
  renameSync(onDisk(root, path), onDisk(root, aside));
}

/** Returns the file that was set aside to its place, if there is one and the place is free. */
export function putBack(root: string, path: string): void {
  const aside = temporaryName(path, "replaced");
  if (inspect(root, aside).kind === "found") moveUnlessTaken(root, aside, path);
}

/** Deletes the file that was set aside if it is `expected`. Any other gets a name that people see. */
export async function releaseSetAside(
  root: string,
  path: string,
  expected: FileVersion | undefined,
): Promise<LateSave | undefined> {
  const aside = temporaryName(path, "replaced");
  if (inspect(root, aside).kind !== "found") return undefined;
  if (expected && isSameVersion(await readVersion(root, aside), expected)) {
    await deleteFile(root, aside);
    return undefined;
  }
  // Renamed and not copied, so that a write which is still under way ends up in it too.
  const name = `${posix.basename(path).slice(0, 60)}.saved-${randomBytes(3).toString("hex")}`;
  const copy = posix.join(posix.dirname(path), name);
  try {
    renameSync(onDisk(root, aside), onDisk(root, copy));
    return { path, copy };
  } catch {
    return { path, copy: aside };
  }
}

/** A rename that gives up, and returns false, if something is at `to`. */
export function moveUnlessTaken(root: string, from: string, to: string): boolean {
  const [source, target] = [onDisk(root, from), onDisk(root, to)];
  try {
    // On macOS a hard link would be made to what the symlink points at.
    if (lstatSync(source).isSymbolicLink()) symlinkSync(readlinkSync(source, "buffer"), target);
    else linkSync(source, target);
  } catch (error) {
    if (systemCode(error) === "EEXIST" || inspect(root, to).kind === "found") return false;
    // FAT and some network shares have no hard links.
    renameSync(source, target);
    return true;
  }
  unlinkSync(source);
  return true;
}
