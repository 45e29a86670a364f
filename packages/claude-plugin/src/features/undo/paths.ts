import type { RunChange } from "@codex-cc/git-snapshot/internal/checkpoints";
import { matchPathspecs } from "@codex-cc/git-snapshot/internal/snapshots";
import type { Context } from "../../runtime/context.ts";
import { refusal } from "../../runtime/failure.ts";
import { quote } from "../../text/clip.ts";
import { pathList } from "../../text/lists.ts";
import { interruptedUndoOf, isPathUndone, isUndone, type Run } from "../runs/index.ts";
import type { UndoOptions } from "./options.ts";

export interface Scope {
  /** The paths that the undo takes back, unless that is all of them. */
  only: string[] | undefined;
  /** Some of the run's files will still be left to undo. */
  isPartial: boolean;
}

/** The changes that `--path` names, or else those of an undo that was cut short, or else the rest of the run's. */
export async function selectChanges(
  run: Run,
  all: RunChange[],
  runs: Run[],
  { path: pathspecs, cwd }: UndoOptions,
  context: Context,
): Promise<RunChange[]> {
  const named =
    pathspecs && all.length > 0
      ? await matchChanges(run, all, pathspecs, { ...context, cwd: cwd ?? context.cwd })
      : interruptedUndoOf(run, runs)?.only;
  const isRepeat = isUndone(run, runs);
  return all.filter(({ path }) =>
    named ? named.includes(path) : isRepeat || !isPathUndone(run, path, runs),
  );
}

export function describeScope(
  run: Run,
  { paths, selected }: { paths: string[]; selected: string[] },
  runs: Run[],
): Scope {
  const chosen = new Set(selected);
  const others = paths.filter((path) => !chosen.has(path));
  const isPartial = others.some((path) => !isPathUndone(run, path, runs));
  // A killed run has no list of its files, so only an undo of all of it can finish it.
  const isWhole = run.kind === "open" ? !isPartial : others.length === 0;
  return { only: isWhole ? undefined : selected, isPartial };
}

async function matchChanges(
  run: Run,
  changes: RunChange[],
  pathspecs: string[],
  { cwd, signal }: Context,
): Promise<string[]> {
  const paths = changes.map(({ path }) => path);
  const files = changes.map(({ path, after }) => ({
    path,
    after: after.kind === "missing" ? null : after,
  }));
  const match = await matchPathspecs(cwd, files, pathspecs, { signal });
  if (match.kind === "invalid")
    throw refusal(
      `--path: ${quote(match.pathspec)} is outside this repository, or is not a pathspec that Git knows.`,
    );
  if (match.unmatched.length === 0 && match.paths.size > 0) return [...match.paths];
  const unmatched = (match.unmatched.length > 0 ? match.unmatched : pathspecs)
    .map(quote)
    .join(", ");
  throw refusal(
    `--path: nothing that run ${run.id} changed matches ${unmatched}, so nothing was undone. Paths are relative to ${cwd}. From the repository's root, the run changed ${pathList(paths, 5)}.`,
  );
}
