import type { Context } from "../../runtime/context.ts";
import { tryWrite } from "../../state/write.ts";
import {
  liveWriters,
  predictPlaceholders,
  readOverlaps,
  removePlaceholders,
  saveOverlap,
  type RunKey,
  saveWriterMarker,
  tidyAfterKilledRuns,
  withdrawOverlap,
} from "../runs/index.ts";

/** A rescue's registration as a writer in its workspace. */
export interface Registration {
  /** Removes the placeholders that Codex's sandbox has left. */
  removeLeftovers(): void;
  /** For a run in which Codex never came to the task, and which so cannot have disturbed another. */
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
  // Another run's may be in place just now, and it leaves them to this one if it ends first.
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
  for (const other of others) saveOverlap(home, run, other);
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
      for (const other of [...others, ...later]) withdrawOverlap(home, run, other);
    },
    end: () => removeMarker?.(),
  };
}
