import { lstatSync } from "node:fs";
import { dirname, join } from "node:path";
import { listFileChanges } from "../compare/file-changes.ts";
import { withGit } from "../git/call.ts";
import { type SnapshotOptions, takeSnapshotOrThrow } from "../snapshot/take.ts";
import { makesCommit, readMoves } from "./reflog.ts";

export interface RecentWork {
  /** Newest first. */
  commits: string[];
  /** The commit that they were made on. */
  base: string | null;
  /** Those with uncommitted changes. */
  files: string[];
}

/** What has been written in a working tree since `time`, in milliseconds. It needs no record from then. */
export async function findRecentWork(
  root: string,
  time: number,
  options: SnapshotOptions = {},
): Promise<RecentWork> {
  const { headTree, tree } = await takeSnapshotOrThrow(root, options);
  const changes = headTree === tree ? [] : await listFileChanges(root, headTree, tree, options);
  const moves = await withGit(root, options, (git) => readMoves(git, null));
  const made = moves.filter((move) => makesCommit(move) && move.time >= Math.floor(time / 1000));
  return {
    commits: made.map(({ to }) => to),
    base: made.at(-1)?.from ?? null,
    files: changes.flatMap(({ path }) => (timeOfChange(join(root, path)) >= time ? path : [])),
  };
}

/** A file that was deleted has changed the nearest folder that is left. */
function timeOfChange(path: string): number {
  return lstatSync(path, { throwIfNoEntry: false })?.ctimeMs ?? timeOfChange(dirname(path));
}
