import { listFileChanges } from "@codex-cc/git-snapshot/internal/snapshots";

/** A renamed file is listed under both names. Returns `null` if Git cannot compare the two. */
export function comparePaths(
  root: string,
  from: string,
  to: string,
  signal: AbortSignal,
): Promise<string[] | null> {
  return listFileChanges(root, from, to, { signal }).then(
    (changes) => changes.flatMap(({ path, renamed_from }) => [renamed_from ?? [], path].flat()),
    () => null,
  );
}
