import { diffSnapshots } from "@codex-cc/git-snapshot";
import {
  findChangesSince,
  type RunChange,
  takeCheckpoint,
  takeSnapshotOrThrow,
} from "@codex-cc/git-snapshot/internal";
import { type Context, noteWarnings } from "../../runtime/context.ts";
import { messageOf } from "../../runtime/failure.ts";
import { snapshotOptions } from "../../state/snapshots.ts";
import { tryWrite } from "../../state/write.ts";
import {
  checkpointOptions,
  discardRun,
  discardUnusedCopies,
  type OpenRun,
  type RunKey,
  saveRun,
  toCheckpoint,
  toOpenRun,
} from "../runs/index.ts";

export type ChangeList =
  | { kind: "known"; files: Pick<RunChange, "path" | "status">[]; canUndo: boolean }
  | { kind: "unknown"; reason: string };

/**
 * Neither starting nor ending throws: a snapshot that fails must never cost the user Codex's answer.
 * Ending takes no abort signal, so that a run which was stopped still has its end recorded.
 */
export interface Tracker {
  end(): Promise<ChangeList>;
  /** For a run in which Codex never came to the task. */
  abandon(): void;
}

/** Tracks a read-only run. It leaves no record, so undo never takes others' edits for Codex's. */
export async function trackReading(
  { workspace }: RunKey,
  { home, signal }: Context,
): Promise<Tracker> {
  const before = takeSnapshotOrThrow(workspace, snapshotOptions(home, signal));
  await Promise.allSettled([before]);
  const compare = async () => {
    const [from, to] = [await before, await takeSnapshotOrThrow(workspace, snapshotOptions(home))];
    return knownChanges(await diffSnapshots(workspace, from.tree, to.tree), false);
  };
  return { end: () => compare().catch(unknownChanges), abandon() {} };
}

/** Tracks a writing run, and records what undo needs before Codex can change anything. */
export async function trackWriting(key: RunKey, context: Context): Promise<Tracker> {
  const { home, signal, progress } = context;
  const started = { ...key, started_at: Date.now() };
  const run = await openRun(started, context).catch((error: unknown) => ({
    ...started,
    kind: "untracked" as const,
    reason: messageOf(error),
  }));
  const { problem: saveProblem } = tryWrite(() => saveRun(home, run));
  const problem = run.kind === "untracked" ? run.reason : saveProblem;
  if (problem && !signal.aborted) progress.note(`Warning: this run cannot be undone. ${problem}`);
  return {
    end: async () =>
      run.kind === "open" ? closeRun(home, run).catch(unknownChanges) : unknownChanges(run.reason),
    abandon: () => discardRun(home, key),
  };
}

async function openRun(
  run: Pick<OpenRun, "id" | "workspace" | "started_at">,
  { home, signal, progress }: Context,
): Promise<OpenRun> {
  const options = checkpointOptions(home, run, signal);
  const { checkpoint, warnings } = await takeCheckpoint(run.workspace, run.started_at, options);
  noteWarnings(warnings, progress);
  return toOpenRun(run.id, checkpoint);
}

async function closeRun(home: string, run: OpenRun): Promise<ChangeList> {
  const changes = await findChangesSince(toCheckpoint(run), snapshotOptions(home));
  if (changes.length === 0) {
    discardRun(home, run);
    return knownChanges(changes, false);
  }
  const { point: _, ...rest } = run;
  const { problem: saveProblem } = tryWrite(() =>
    saveRun(home, { ...rest, kind: "rescue", changes }),
  );
  if (!saveProblem) discardUnusedCopies(home, run, changes);
  return knownChanges(changes, !saveProblem);
}

function knownChanges(changes: Pick<RunChange, "path" | "status">[], canUndo: boolean): ChangeList {
  return { kind: "known", files: changes.map(({ path, status }) => ({ path, status })), canUndo };
}

function unknownChanges(error: unknown): ChangeList {
  return { kind: "unknown", reason: messageOf(error) };
}
