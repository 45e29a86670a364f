import { diffSnapshots } from "@codex-cc/git-snapshot";
import type { Context } from "../context.ts";
import { messageOf } from "../failure.ts";
import { requireSnapshot } from "../snapshots.ts";
import {
  discardRun,
  discardUnusedCopies,
  type OpenRun,
  type RunChange,
  type RunKey,
  saveRun,
} from "../store/runs.ts";
import { attempt } from "../store/write.ts";
import { openRun } from "../undo/capture.ts";
import { findRunChanges } from "../undo/changes.ts";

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
  const before = requireSnapshot(home, workspace, signal);
  await Promise.allSettled([before]);
  const compare = async () => {
    const [from, to] = [await before, await requireSnapshot(home, workspace)];
    return known(await diffSnapshots(workspace, from.tree, to.tree), false);
  };
  return { end: () => compare().catch(unknown), abandon() {} };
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
  const unsaved = attempt(() => saveRun(home, run));
  const problem = run.kind === "untracked" ? run.reason : unsaved;
  if (problem && !signal.aborted) progress.note(`Warning: this run cannot be undone. ${problem}`);
  return {
    end: async () =>
      run.kind === "open" ? closeRun(home, run).catch(unknown) : unknown(run.reason),
    abandon: () => discardRun(home, key),
  };
}

async function closeRun(home: string, run: OpenRun): Promise<ChangeList> {
  const changes = await findRunChanges(home, run);
  if (changes.length === 0) {
    discardRun(home, run);
    return known(changes, false);
  }
  const { point: _, ...rest } = run;
  const unsaved = attempt(() => saveRun(home, { ...rest, kind: "rescue", changes }));
  if (!unsaved) discardUnusedCopies(home, run, changes);
  return known(changes, !unsaved);
}

function known(changes: Pick<RunChange, "path" | "status">[], canUndo: boolean): ChangeList {
  return { kind: "known", files: changes.map(({ path, status }) => ({ path, status })), canUndo };
}

function unknown(error: unknown): ChangeList {
  return { kind: "unknown", reason: messageOf(error) };
}
