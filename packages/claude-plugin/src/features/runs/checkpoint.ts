// Where the checkpoints of git-snapshot meet the state folder: a run's record, and its copies of files.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  type Checkpoint,
  type CheckpointOptions,
  listNeededCopies,
  type RunChange,
} from "@codex-cc/git-snapshot/internal/checkpoints";
import { namesIn } from "../../state/read.ts";
import { snapshotOptions } from "../../state/snapshots.ts";
import { discard, writePrivate } from "../../state/write.ts";
import { runFolder, type RunKey } from "./folder.ts";
import { type OpenRun, recordFile } from "./record.ts";

export function toOpenRun(
  { id, started_at }: Pick<OpenRun, "id" | "started_at">,
  { root: workspace, startedAt, snapshot, ...point }: Checkpoint,
): OpenRun {
  return { id, workspace, started_at, disk_started_at: startedAt, kind: "open", snapshot, point };
}

export function toCheckpoint(run: OpenRun): Checkpoint {
  const startedAt = run.disk_started_at ?? run.started_at;
  return { root: run.workspace, startedAt, snapshot: run.snapshot, ...run.point };
}

export function checkpointOptions(
  home: string,
  run: RunKey,
  signal?: AbortSignal,
): CheckpointOptions {
  const folder = copiesFolder(home, run);
  return {
    ...snapshotOptions(home, signal),
    copies: {
      write: (name, bytes, options) => writePrivate(join(folder, name), bytes, options),
      read(name) {
        try {
          return readFileSync(join(folder, name));
        } catch {
          return undefined;
        }
      },
    },
  };
}

/** Removes the copies of files that the run turned out not to change. */
export function discardUnusedCopies(home: string, run: RunKey, changes: RunChange[]): void {
  const needed = new Set(listNeededCopies(changes));
  const folder = copiesFolder(home, run);
  for (const name of namesIn(folder)) if (!needed.has(name)) discard(join(folder, name));
}

/** For a run that changed nothing, so that undo passes over it. */
export function discardCheckpoint(home: string, run: RunKey): void {
  discard(recordFile(home, run));
  discard(copiesFolder(home, run));
}

export function copiesFolder(home: string, run: RunKey): string {
  return join(runFolder(home, run), "copies");
}
