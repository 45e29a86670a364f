import type { Context } from "../../runtime/context.ts";
import { tryWrite } from "../../state/write.ts";
import {
  liveWriters,
  predictSandboxFolders,
  readOverlaps,
  removeSandboxFolders,
  saveOverlap,
  type RunKey,
  saveWriterMarker,
  tidyAfterKilledRuns,
  withdrawOverlap,
} from "../runs/index.ts";

/** A rescue's registration as a writer in its workspace. */
export interface Registration {
  /** Removes the empty folders that Codex's sandbox leaves when it is interrupted. */
  removeLeftovers(): void;
  /** For a run in which Codex never came to the task, and which so cannot have disturbed another. */
  withdrawOverlaps(): void;
  end(): void;
}

/** Tells other runs, undo and the gate that this run is writing, and notes which others are. */
export function registerAsWriter(run: RunKey, folders: string[], context: Context): Registration {
  const { id, workspace } = run;
  const { home, session, pid, progress } = context;
  tidyAfterKilledRuns(context, workspace);
  const sandboxFolders = predictSandboxFolders(folders);
  const marker = { run: id, kind: "rescue", session, pid, placeholders: sandboxFolders } as const;
  let removeMarker: (() => void) | undefined;
  // If this fails the run cannot be recorded either, and that is reported.
  tryWrite(() => (removeMarker = saveWriterMarker(home, workspace, marker)));

  // After saving the marker, so that of two runs that start together at least one sees the other.
  const listOthers = () => liveWriters(context, workspace).filter((writer) => writer.run !== id);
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
      if (listOthers().length === 0) removeSandboxFolders(sandboxFolders);
    },
    withdrawOverlaps() {
      const later = readOverlaps(home, run).map((other) => ({ id: other, workspace }));
      for (const other of [...others, ...later]) withdrawOverlap(home, run, other);
    },
    end: () => removeMarker?.(),
  };
}
