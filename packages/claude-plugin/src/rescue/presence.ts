import type { Context } from "../context.ts";
import type { RunKey } from "../store/runs.ts";
import { attempt } from "../store/write.ts";
import { announceWriter, liveWriters } from "../store/writers.ts";
import { possiblePlaceholders, removePlaceholders, tidyAfterKilledRuns } from "./placeholders.ts";

const LOOK_INTERVAL_MS = 2000;

export interface Presence {
  /** Removes what the sandbox of an interrupted run has left. */
  tidy(): void;
  /** The other runs that have been seen writing to the workspace during this one. */
  overlaps(): string[];
  leave(): void;
}

/** Tells other runs, undo and the gate that this run is writing, and watches for other writers. */
export function joinWriters(
  { id, workspace }: RunKey,
  folders: string[],
  { home, session, pid, progress }: Context,
): Presence {
  tidyAfterKilledRuns(home, workspace);
  const placeholders = possiblePlaceholders(folders);
  let withdraw: (() => void) | undefined;
  // If this fails the run cannot be recorded either, and that is reported.
  attempt(
    () =>
      (withdraw = announceWriter(home, workspace, {
        run: id,
        kind: "rescue",
        session,
        pid,
        placeholders,
      })),
  );

  const seen = new Set<string>();
  const look = () => {
    const others = liveWriters(home, workspace).filter(({ run }) => run !== id);
    for (const { run } of others) seen.add(run);
    return others;
  };
  const [other] = look();
  if (other)
    progress.note(
      `Warning: another run (${other.run}) is writing to this workspace. Their edits may collide.`,
    );
  const timer = setInterval(look, LOOK_INTERVAL_MS).unref();
  return {
    tidy() {
      // Another run's sandbox may be using the same ones.
      if (look().length === 0) removePlaceholders(placeholders);
    },
    overlaps() {
      look();
      return [...seen];
    },
    leave() {
      clearInterval(timer);
      withdraw?.();
    },
  };
}
