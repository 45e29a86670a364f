import { copyFileSync, statSync, utimesSync } from "node:fs";
import { statSignature } from "../disk/inspect.ts";
import { GitSnapshotError } from "../errors.ts";
import type { Repository } from "../git/repository.ts";
import { configure, type Git } from "../git/run.ts";

/** A copy of the user's index that Git may write to. It is only made when it is needed. */
export interface PrivateIndex {
  /** Changes whenever Git replaces the user's index. */
  signature: string;
  bytes: number;
  /** Returns a Git that uses the copy. */
  open(): Git;
}

export function privateIndexOf(repository: Repository, temporaryPath: () => string): PrivateIndex {
  const { git, indexFile, root } = repository;
  const { stats, signature } = statIndex(indexFile);
  const copy = () => {
    const file = temporaryPath();
    if (stats) copyFileSync(indexFile, file);
    if (statIndex(indexFile).signature !== signature) {
      const message = `The index of ${root} keeps changing. Try again when Git has finished there.`;
      throw new GitSnapshotError("git-failed", message);
    }
    if (stats) {
      // Git rereads files that are as new as the index. A newer copy would hide edits to them.
      const seconds = Number(stats.mtimeNs / 1_000_000_000n);
      utimesSync(file, seconds, seconds);
    }
    return configure(git, { GIT_INDEX_FILE: file });
  };
  let opened: Git | undefined;
  return { signature, bytes: Number(stats?.size ?? 0), open: () => (opened ??= copy()) };
}

function statIndex(file: string) {
  const stats = statSync(file, { bigint: true, throwIfNoEntry: false });
  return { stats, signature: stats ? statSignature(stats) : "none" };
}
