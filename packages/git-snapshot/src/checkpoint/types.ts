// A checkpoint is taken before a "run": some program's work, which may have to be undone. All of
// these but the options are plain data, which the caller stores, so a field cannot be renamed.
import type { SnapshotOptions } from "../snapshot/take.ts";

/** A snapshot, and what it leaves out: a tree normalises line ends, forgets modes and omits ignored files. */
export interface Checkpoint {
  root: string;
  /** In milliseconds, by the disk's clock. A file that was created before this is not the run's. */
  startedAt: number;
  /** The id of the snapshot's tree. */
  snapshot: string;
  /** The files that had uncommitted work, and some ignored ones. A copy of each is kept. */
  uncommitted: { path: string; contents: FileVersion; inode?: number | undefined }[];
  /** The ignored paths that existed. A folder ends in `/`. */
  ignored: string[];
  /** The traits of ignored files, as far as the limits allow. */
  marks?: FileTraits[] | undefined;
  /** The ignored folders of whose files only some are in `marks`. */
  unlisted?: string[] | undefined;
  /** The skip-worktree paths that were not on the disk, where any are in use. A folder ends in `/`. */
  absent?: string[] | undefined;
}

/** What was at a path. `sha256` is the hash of the bytes, and the name of their copy if one is kept. */
export type FileVersion =
  | { kind: "missing" }
  | { kind: "file"; sha256: string; mode: number }
  | { kind: "symlink"; sha256: string }
  /** `reason` says why the path cannot be put back. */
  | { kind: "unknown"; reason: string };

/** Enough to recognise a file after it has been moved or copied, without keeping its content. */
export interface FileTraits {
  path: string;
  inode: number;
  size: number;
  binary: boolean;
}

/** What a run did to one file. */
export interface RunChange {
  path: string;
  status: "added" | "modified" | "deleted";
  /** `clean` means as Git would check it out of the checkpoint's snapshot. */
  before: FileVersion | { kind: "clean" };
  after: FileVersion;
  /** Why putting it back may destroy something that the run did not write. */
  doubt?: string | undefined;
  /** Why some or all of the change may be someone else's. Unlike one with a doubt, it is in the patch. */
  shared?: string | undefined;
  /** Git ignores the file, so only its copy knows of it. */
  ignored?: true | undefined;
  /** Why it may be an ignored file with credentials, under a new name. */
  secretOrigin?: string | undefined;
}

/** The texts of a run's commands and patches, as far as they are known, and where it ran. */
export interface RunSteps {
  steps: string[];
  cwd: string;
}

/** Where the caller keeps one run's copies of files. A name is the SHA-256 of the bytes. */
export interface CopyStore {
  /** Throws if the copy cannot be saved. With `flush`, it returns once the copy is on the disk. */
  write(name: string, bytes: Uint8Array, options: { flush: boolean }): void;
  read(name: string): Uint8Array | undefined;
}

export interface CheckpointOptions extends SnapshotOptions {
  copies: CopyStore;
}
