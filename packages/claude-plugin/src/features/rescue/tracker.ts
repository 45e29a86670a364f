import { join } from "node:path";
import type { Access, Work } from "@codex-cc/codex-runner/internal";
import { diffSnapshots } from "@codex-cc/git-snapshot";
import {
  findChangesSince,
  listNeededCopies,
  takeCheckpoint,
  watchWrites,
  type WriteWatch,
} from "@codex-cc/git-snapshot/internal/checkpoints";
import { takeSnapshotOrThrow } from "@codex-cc/git-snapshot/internal/snapshots";
import { type Context, noteWarnings } from "../../runtime/context.ts";
import { messageOf } from "../../runtime/failure.ts";
import { namesIn } from "../../state/read.ts";
import { snapshotOptions } from "../../state/snapshots.ts";
import { discard, tryWrite } from "../../state/write.ts";
import {
  checkpointOptions,
  type ListedChange,
  type OpenRun,
  runFile,
  type RunKey,
  saveDiff,
  saveRun,
  saveRunOrMarker,
  toCheckpoint,
  unrecordedMarker,
  withLineCounts,
} from "../runs/index.ts";
import { divideChanges, readOthers, workOfRun } from "./authors.ts";

export type ChangeList =
  | {
      kind: "known";
      files: ListedChange[];
      others: ListedChange[];
      canUndo: boolean;
      hasPatch: boolean;
    }
  | { kind: "unknown"; reason: string };

/**
 * Neither starting nor ending throws: a snapshot that fails must never cost the user Codex's answer.
 * Ending takes no abort signal, so that a run which was stopped still has its end recorded.
 */
export interface Tracker {
  end(readWork: () => Promise<Work>): Promise<ChangeList>;
}

/** Tracks a read-only run. Whatever changes meanwhile is someone else's work. */
export async function trackReading(
  { workspace }: RunKey,
  { home, signal }: Context,
): Promise<Tracker> {
  const before = takeSnapshotOrThrow(workspace, snapshotOptions(home, signal));
  await Promise.allSettled([before]);
  const compare = async () => {
    const [from, to] = [await before, await takeSnapshotOrThrow(workspace, snapshotOptions(home))];
    const diff = await diffSnapshots(workspace, from.tree, to.tree);
    return noChanges(diff.map(({ path, status }) => ({ path, status })));
  };
  return { end: () => compare().catch(unknownChanges) };
}

/** Tracks a writing run, and records what undo needs before Codex can change anything. */
export async function trackWriting(
  key: RunKey,
  context: Context,
  { cwd, isDenied }: { cwd: string } & Pick<Access, "isDenied">,
): Promise<Tracker> {
  const { home, signal, progress } = context;
  const started = { ...key, started_at: Date.now() };
  const run = await openRun(started, context, isDenied).catch((error: unknown) => ({
    ...started,
    kind: "untracked" as const,
    reason: messageOf(error),
  }));
  const saved = saveRunOrMarker(home, run);
  const problem = run.kind === "untracked" ? run.reason : saved.problem;
  if (problem && !signal.aborted) progress.note(`Warning: this run cannot be undone. ${problem}`);
  if (run.kind !== "open") return { end: async () => unknownChanges(run.reason) };
  const watch = watchWrites(toCheckpoint(run));
  return {
    end: (readWork) =>
      readWork()
        .then((work) => closeRun(context, run, { work: workOfRun(run, work), watch, cwd }))
        .catch(unknownChanges)
        .finally(() => watch.close()),
  };
}

async function openRun(
  run: Pick<OpenRun, "id" | "workspace" | "started_at">,
  { home, signal, progress }: Context,
  isDenied: Access["isDenied"],
): Promise<OpenRun> {
  const options = checkpointOptions(home, run, signal);
  const { checkpoint, warnings } = await takeCheckpoint(run.workspace, options, (path) =>
    isDenied(join(run.workspace, path)),
  );
  noteWarnings(warnings, progress);
  const { root: _, startedAt, snapshot, ...point } = checkpoint;
  return { ...run, disk_started_at: startedAt, kind: "open", snapshot, point };
}

async function closeRun(
  context: Context,
  run: OpenRun,
  { work, watch, cwd }: { work: Work; watch: WriteWatch; cwd: string },
): Promise<ChangeList> {
  const { home, progress } = context;
  const { changes: all, snapshot } = await findChangesSince(
    toCheckpoint(run),
    snapshotOptions(home),
    { steps: work.steps, cwd },
  );
  if (all.length === 0) {
    // Without these, undo passes over the run.
    for (const name of ["run.json", "copies"]) discard(runFile(home, run, name));
    discard(unrecordedMarker(home, run));
    return noChanges([]);
  }
  const { point: _, ...rest } = run;
  const others = await readOthers(run, context);
  const { changes, other_changes } = divideChanges(all, { work, watch, others });
  const { problem } = tryWrite(() =>
    saveRun(home, { ...rest, kind: "rescue", changes, other_changes }),
  );
  if (problem) progress.note(`Warning: the end of this run was not recorded. ${problem}`);
  else {
    const needed = new Set(listNeededCopies(changes));
    for (const name of namesIn(runFile(home, run, "copies")))
      if (!needed.has(name)) discard(runFile(home, run, "copies", name));
  }
  if (changes.length === 0) return noChanges(other_changes);
  const span = {
    from: run.snapshot,
    to: snapshot,
    changes: changes.filter(({ ignored }) => !ignored),
  };
  const patched = await saveDiff(home, run, span).catch(() => undefined);
  const files = withLineCounts(changes, patched);
  return {
    kind: "known",
    files,
    others: other_changes,
    canUndo: !problem,
    hasPatch: patched !== undefined,
  };
}

function noChanges(others: ListedChange[]): ChangeList {
  return { kind: "known", files: [], others, canUndo: false, hasPatch: false };
}

function unknownChanges(error: unknown): ChangeList {
  return { kind: "unknown", reason: messageOf(error) };
}
