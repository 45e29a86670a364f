// Where the checkpoints of git-snapshot meet the state folder: a run's record, and its copies of files.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  type Checkpoint,
  type CheckpointOptions,
  listNeededCopies,
  type RunChange,
} from "@codex-cc/git-snapshot/internal";
import { namesIn } from "../../state/read.ts";
import { snapshotOptions } from "../../state/snapshots.ts";
import { discard, writePrivate } from "../../state/write.ts";
import { type OpenRun, runFolder, type RunKey } from "./record.ts";

export function toOpenRun(
  id: string,
  { root, startedAt, snapshot, ...point }: Checkpoint,
): OpenRun {
  return { id, workspace: root, started_at: startedAt, kind: "open", snapshot, point };
}

export function toCheckpoint({ workspace, started_at, snapshot, point }: OpenRun): Checkpoint {
  return { root: workspace, startedAt: started_at, snapshot, ...point };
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

function copiesFolder(home: string, run: RunKey): string {
  return join(runFolder(home, run), "copies");
}
