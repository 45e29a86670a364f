import type { Context } from "../../runtime/context.ts";
import { tryWrite } from "../../state/write.ts";
import {
  liveWriters,
  predictSandboxFolders,
  removeSandboxFolders,
  type RunKey,
  saveWriterMarker,
  tidyAfterKilledRuns,
} from "../runs/index.ts";

const CHECK_INTERVAL_MS = 2000;

/** A rescue's registration as a writer in its workspace. */
export interface Registration {
  /** Removes the empty folders that Codex's sandbox leaves when it is interrupted. */
  removeLeftovers(): void;
  /** The ids of the other runs that have been seen writing to the workspace during this one. */
  listOverlaps(): string[];
  end(): void;
}

/** Tells other runs, undo and the gate that this run is writing, and watches for other writers. */
export function registerAsWriter(
  { id, workspace }: RunKey,
  folders: string[],
  context: Context,
): Registration {
  const { home, session, pid, progress } = context;
  tidyAfterKilledRuns(context, workspace);
  const sandboxFolders = predictSandboxFolders(folders);
  const marker = { run: id, kind: "rescue", session, pid, placeholders: sandboxFolders } as const;
  let removeMarker: (() => void) | undefined;
  // If this fails the run cannot be recorded either, and that is reported.
  tryWrite(() => (removeMarker = saveWriterMarker(home, workspace, marker)));

  const seen = new Set<string>();
  const checkForOthers = () => {
    const others = liveWriters(context, workspace).filter(({ run }) => run !== id);
    for (const { run } of others) seen.add(run);
    return others;
  };
  const [other] = checkForOthers();
  if (other)
    progress.note(
      `Warning: another run (${other.run}) is writing to this workspace. Their edits may collide.`,
    );
  const timer = setInterval(checkForOthers, CHECK_INTERVAL_MS).unref();
  return {
    removeLeftovers() {
      // Another run's sandbox may be using the same ones.
      if (checkForOthers().length === 0) removeSandboxFolders(sandboxFolders);
    },
    listOverlaps() {
      checkForOthers();
      return [...seen];
    },
    end() {
      clearInterval(timer);
      removeMarker?.();
    },
  };
}
