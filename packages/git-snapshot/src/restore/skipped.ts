const MESSAGES = {
  "stand-in": "the snapshot holds only a stand-in for it",
  filtered: "it can only be checked out by running a filter",
  "lfs-object-missing": "its content is not in the local LFS store",
  submodule: "it is a nested repository",
  "missing-object": "its content is no longer in the repository",
  "too-large": "it is too large to restore",
  "invalid-path": "it is not a plain path from the root of the working tree",
  "parent-in-the-way": "a file or symlink stands where its folder should be",
  "folder-in-the-way": "a folder with other files stands in its place",
  "special-file": "it is not a regular file",
  "not-writable": "it cannot be written",
} as const;

export type SkipReason = keyof typeof MESSAGES;

export interface Skipped {
  path: string;
  reason: SkipReason;
  /** A short lower-case phrase. */
  message: string;
}

export function toSkipped(path: string, reason: SkipReason, detail?: string): Skipped {
  return { path, reason, message: MESSAGES[reason] + (detail ? ` (${detail})` : "") };
}
