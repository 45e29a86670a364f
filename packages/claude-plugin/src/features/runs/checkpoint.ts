// Gives git-snapshot a stored run as a checkpoint, and a place for its copies of files.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Checkpoint, CheckpointOptions } from "@codex-cc/git-snapshot/internal/checkpoints";
import { snapshotOptions } from "../../state/snapshots.ts";
import { writePrivate } from "../../state/write.ts";
import { runFile, type RunKey } from "./folder.ts";
import type { OpenRun } from "./record.ts";

export function toCheckpoint(run: OpenRun): Checkpoint {
  const startedAt = run.disk_started_at ?? run.started_at;
  return { root: run.workspace, startedAt, snapshot: run.snapshot, ...run.point };
}

export function checkpointOptions(
  home: string,
  run: RunKey,
  signal?: AbortSignal,
): CheckpointOptions {
  const folder = runFile(home, run, "copies");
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
