// Of two runs that write to a workspace at once, the later one sees the other's marker, however
// short it is. It notes the overlap for both, in a file that holds the other's workspace.
import { readFileSync } from "node:fs";
import type { Context } from "../../runtime/context.ts";
import { namesIn, valueOf } from "../../state/read.ts";
import { discard, tryWrite, writePrivate } from "../../state/write.ts";
import { runFile, type RunKey } from "./folder.ts";
import { predictPlaceholders, removePlaceholders, tidyAfterKilledRuns } from "./placeholders.ts";
import { readTaskRecord, type TaskRecord } from "./task-record.ts";
import { liveWriters, saveWriterMarker } from "./writers.ts";

/** A rescue's registration as a writer in its workspace. */
export interface Registration {
  /** Removes the placeholders that Codex's sandbox has left. */
  removeLeftovers(): void;
  /** For a run that ended before Codex got the task, and so changed no file. */
  withdrawOverlaps(): void;
  end(): void;
}

/** Tells other runs, undo and the gate that this run is writing, and notes which others are. */
export function registerAsWriter(
  run: RunKey,
  { folders, protectedPaths }: { folders: string[]; protectedPaths: string[] },
  context: Context,
): Registration {
  const { id, workspace } = run;
  const { home, session, pid, progress } = context;
  tidyAfterKilledRuns(context, workspace);
  const listOthers = () => liveWriters(context, workspace).filter((writer) => writer.run !== id);
  // If another run ends first, it leaves its placeholders for this one to remove.
  const inherited = listOthers().flatMap((other) => other.placeholders);
  const placeholders = [
    ...new Set([...predictPlaceholders(folders, protectedPaths), ...inherited]),
  ];
  const marker = { run: id, kind: "rescue", session, pid, placeholders } as const;
  let removeMarker: (() => void) | undefined;
  // If this fails the run cannot be recorded either, and that is reported.
  tryWrite(() => (removeMarker = saveWriterMarker(home, workspace, marker)));

  // After saving the marker, so that of two runs that start together at least one sees the other.
  const others = listOthers().map((other) => ({
    id: other.run,
    workspace: other.workspace ?? workspace,
  }));
  for (const other of others) {
    tryWrite(() => writePrivate(runFile(home, run, "overlaps", other.id), other.workspace));
    tryWrite(() => writePrivate(runFile(home, other, "overlaps", id), workspace));
  }
  if (others[0])
    progress.note(
      `Warning: another run (${others[0].id}) is writing to this workspace. Their edits may collide.`,
    );
  return {
    removeLeftovers() {
      // Another run's sandbox may be using the same ones.
      if (listOthers().length === 0) removePlaceholders(placeholders);
    },
    withdrawOverlaps() {
      const later = readOverlaps(home, run).map((other) => ({ id: other, workspace }));
      for (const other of [...others, ...later]) discard(runFile(home, other, "overlaps", id));
    },
    end: () => removeMarker?.(),
  };
}

/** The ids of the runs that were writing to the workspace during this one. */
export function readOverlaps(home: string, run: RunKey): string[] {
  return namesIn(runFile(home, run, "overlaps"))
    .filter((name) => !name.endsWith(".tmp"))
    .sort();
}

/** The tasks of the rescues among those. */
export function readOverlappingTasks(home: string, run: RunKey): TaskRecord[] {
  return readOverlaps(home, run).flatMap((id) => {
    const workspace = readFileSync(runFile(home, run, "overlaps", id), "utf8") || run.workspace;
    return valueOf(readTaskRecord(home, { id, workspace })) ?? [];
  });
}
