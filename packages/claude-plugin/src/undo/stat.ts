import { lstatSync } from "node:fs";
import { join } from "node:path";

export interface Stat {
  born: number;
  /** When its content was last written. Moving a file keeps this. */
  written: number;
  /** When anything about it last changed. */
  touched: number;
  /** The low 32 bits, as in Git's index. Moving a file keeps this too. */
  inode: number;
  links: number;
  size: number;
  mode: number;
  isFolder: boolean;
}

/** `undefined` for a path at which there is nothing. */
export function statOf(workspace: string, path: string): Stat | undefined {
  try {
    const stats = lstatSync(join(workspace, path), { bigint: true });
    return {
      // A file system that keeps no time of birth reports 0.
      born: Number(stats.birthtimeMs || stats.mtimeMs),
      written: Number(stats.mtimeMs),
      touched: Number(stats.ctimeMs),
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
