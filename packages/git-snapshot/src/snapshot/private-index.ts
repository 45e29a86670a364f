import { copyFileSync, statSync, utimesSync } from "node:fs";
import { statSignature } from "../disk/inspect.ts";
import { GitSnapshotError } from "../errors.ts";
import type { Repository } from "../git/repository.ts";
import { configure, type Git } from "../git/run.ts";

const NO_INDEX = "none";

/** A copy of the user's index that Git may write to. It is only made when it is needed. */
export class PrivateIndex {
  /** Changes whenever Git replaces the user's index. */
  readonly signature: string;
  readonly bytes: number;
  readonly #repository: Repository;
  readonly #temporaryPath: () => string;
  #git: Git | undefined;

  constructor(repository: Repository, temporaryPath: () => string) {
    this.#repository = repository;
    this.#temporaryPath = temporaryPath;
    ({ signature: this.signature, bytes: this.bytes } = this.#look());
  }

  /** Returns a Git that uses the copy. */
  open(): Git {
    if (this.#git) return this.#git;
    const { git, indexFile, root } = this.#repository;
    const file = this.#temporaryPath();
    if (this.signature !== NO_INDEX) copyFileSync(indexFile, file);
    const { signature, seconds } = this.#look();
    if (signature !== this.signature) {
      const message = `The index of ${root} keeps changing. Try again when Git has finished there.`;
      throw new GitSnapshotError("git-failed", message);
    }
    // Git rereads files that are as new as the index. A newer copy would hide edits to them.
    if (signature !== NO_INDEX) utimesSync(file, seconds, seconds);
    this.#git = configure(git, { GIT_INDEX_FILE: file });
    return this.#git;
  }

  #look(): { signature: string; seconds: number; bytes: number } {
    const stats = statSync(this.#repository.indexFile, { bigint: true, throwIfNoEntry: false });
    if (!stats) return { signature: NO_INDEX, seconds: 0, bytes: 0 };
    return {
      signature: statSignature(stats),
      seconds: Number(stats.mtimeNs / 1_000_000_000n),
      bytes: Number(stats.size),
    };
  }
}
