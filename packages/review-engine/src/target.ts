import type { Version } from "@codex-cc/git-snapshot/internal";

/** What a review is about. `root` is the workspace, and `base` and `head` are Git ids. */
export type Target =
  | DiffTarget
  /** A working tree that has no snapshot. Its diff is not known, so the reviewer must read it. */
  | { kind: "working-tree"; root: string; base: string }
  /** A folder outside Git. The reviewer goes by the agent's last message. */
  | { kind: "folder"; root: string };

export interface DiffTarget {
  /** `head` is a snapshot of the working tree, or a commit, which need not be checked out. */
  kind: "snapshot" | "commit";
  root: string;
  base: string;
  head: string;
  /** The files whose change begins at another version than `base` has, because the rest needs no review. */
  startsAt?: Map<string, Version>;
}
