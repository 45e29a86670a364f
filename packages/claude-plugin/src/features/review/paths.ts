import { listFileChanges, matchPathspecs } from "@codex-cc/git-snapshot/internal/snapshots";
import { refusal } from "../../runtime/failure.ts";
import { quote } from "../../text/clip.ts";
import { pathList } from "../../text/lists.ts";
import type { NamedChange } from "./target.ts";

const MAX_NAMED_PATHS = 5;

/** Narrows a change to `--path`, as typed in `directory`. `problem` says if a pathspec matches none of it. */
export async function narrowToPaths(
  named: NamedChange,
  pathspecs: string[] | undefined,
  directory: string,
  signal: AbortSignal,
): Promise<{ named: NamedChange; problem?: string }> {
  if (!pathspecs) return { named };
  const { root, base, head } = named.target;
  const changes = await listFileChanges(root, base, head, { signal });
  const match = await matchPathspecs(directory, changes, pathspecs, { signal });
  if (match.kind === "invalid")
    throw refusal(
      `--path: ${quote(match.pathspec)} is outside this repository, or is not a pathspec that Git knows.`,
    );
  const narrowed = {
    ...named,
    target: { ...named.target, only: match.paths },
    description: `${named.description} in ${pathList(pathspecs, MAX_NAMED_PATHS)}`,
  };
  const unmatched =
    match.unmatched.length > 0 || match.paths.size > 0 ? match.unmatched : pathspecs;
  if (unmatched.length === 0) return { named: narrowed };

  const changed = pathList(
    changes.map(({ path }) => path),
    MAX_NAMED_PATHS,
  );
  const problem = [
    `--path: nothing in ${named.description} matches ${unmatched.map(quote).join(", ")}.`,
    changed &&
      `Paths are relative to ${directory}. From the repository's root, the changed files are ${changed}.`,
    ...(named.notes ?? []),
  ];
  return { named: narrowed, problem: problem.filter(Boolean).join(" ") };
}
