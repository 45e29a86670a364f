import { lstatSync } from "node:fs";
import { onDisk } from "../disk/inspect.ts";

/** Times are in milliseconds. */
export interface Stat {
  createdAt: number;
  /** When its content was last written. Moving a file keeps this. */
  writtenAt: number;
  /** When its content, name, mode or owner last changed. */
  changedAt: number;
  /** The low 32 bits, as in Git's index. Moving a file keeps this too. */
  inode: number;
  links: number;
  size: number;
  mode: number;
  isFolder: boolean;
}

/** `undefined` for a path at which there is nothing. */
export function statOf(root: string, path: string): Stat | undefined {
  try {
    const stats = lstatSync(onDisk(root, path), { bigint: true });
    return {
      // A file system that keeps no time of creation reports 0.
      createdAt: Number(stats.birthtimeMs || stats.mtimeMs),
      writtenAt: Number(stats.mtimeMs),
      changedAt: Number(stats.ctimeMs),
      inode: Number(BigInt.asUintN(32, stats.ino)),
      links: Number(stats.nlink),
      size: Number(stats.size),
      mode: Number(stats.mode),
      isFolder: stats.isDirectory(),
    };
  } catch {
    return undefined;
  }
}
