import { type Change, listUntracked } from "@codex-cc/git-snapshot";
import type { Target } from "./target.ts";

/** The changed paths whose contents Codex's built-in reviewer does not get from `git diff`. */
export async function unseenByBuiltIn(target: Target, signal: AbortSignal): Promise<string[]> {
  const untracked = new Set(
    target.kind === "branch" ? await listUntracked(target.root, { signal }) : [],
  );
  return target.changes
    .filter((change) => isOpaque(change) || change.submodule !== null || untracked.has(change.path))
    .map((change) => change.path);
}

function isOpaque({ before, after }: Change): boolean {
  return [before, after].some((kind) => kind !== null && kind !== "file" && kind !== "symlink");
}
