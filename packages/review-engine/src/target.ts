import type { Version } from "@codex-cc/git-snapshot/internal/snapshots";

/** What a review is about. `root` is the workspace, and `base`, `head` and `tree` are Git ids. */
export type Target =
  | DiffTarget
  | Proposal
  /** A working tree that has no snapshot. Its diff is not known, so the reviewer must read it. */
  | { kind: "working-tree"; root: string; base: string }
  /** A folder outside Git. The reviewer goes by the agent's last message. */
  | { kind: "folder"; root: string };

export interface DiffTarget {
  /** `head` is a snapshot of the working tree, the index as a tree, or a commit, which need not be checked out. */
  kind: "snapshot" | "index" | "commit";
  root: string;
  base: string;
  head: string;
  /** The branch whose newest commit `head` is, if the target was named by that branch. */
  tipOf?: string | undefined;
  /** The changed files to review, where that is not all of them. */
  only?: Set<string>;
  /** The version at which each file's diff begins, which need not be the one in `base`. */
  startsAt?: Map<string, Version>;
}

/** The user's plan for a change. It has another name here because a `Plan` is that of a review. */
export interface Proposal {
  kind: "proposal";
  root: string;
  text: string;
  /** What findings call it: its path if `tree` has it, and otherwise `PROPOSAL_FILE`. */
  file: string;
  /** The absolute path of the file that it was read from, if any. */
  source?: string | undefined;
  /** The snapshot of the working tree, if there is one. */
  tree: string | null;
}

export const PROPOSAL_FILE = "(plan)";

/** The tree or commit that findings are checked against. `null` means the files on disk. */
export function reviewedTreeOf(target: Target): string | null {
  if (target.kind === "proposal") return target.tree;
  return "head" in target ? target.head : null;
}

/** Whether nothing has come after `head`, as may have after a commit that is named by itself. */
export function isNewest({ kind, tipOf }: DiffTarget): boolean {
  return kind !== "commit" || tipOf !== undefined;
}
