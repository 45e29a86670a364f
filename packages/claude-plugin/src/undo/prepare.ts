import {
  applyRestore,
  type FileState,
  hasSnapshot,
  planRestore,
  readWorkingFile,
} from "@codex-cc/git-snapshot";
import { Failure, messageOf } from "../failure.ts";
import { readCopy, type Run, type RunChange } from "../store/runs.ts";
import { compareCopies, findRunChanges } from "./changes.ts";
import { contentsOf, withBytes } from "./contents.ts";
import { type Candidate, type Plan, planUndo, type Skip } from "./plan.ts";

const PRUNED = "Git has pruned the run's snapshot";
const NO_END = "the run's end was not recorded, so this may be a later edit and not Codex's";

/** Looks at the run's files and works out what undoing it takes. It changes none of them. */
export async function prepareUndo(home: string, run: Run, signal: AbortSignal): Promise<Plan> {
  const { workspace } = run;
  if (run.kind === "untracked") throw cannotUndo(run, `it began without a snapshot. ${run.reason}`);
  const isPruned = run.kind !== "undo" && !(await hasSnapshot(workspace, run.snapshot, { signal }));
  if (run.kind === "open" && isPruned) throw cannotUndo(run, `${PRUNED}.`);

  const { changes, unlisted } = await changesOf(home, run);
  const checkouts =
    run.kind === "undo" || isPruned ? undefined : await checkOut(run, changes, signal);
  const candidates: Candidate[] = [];
  for (const change of changes) {
    const { path, before } = change;
    const original =
      before.kind === "clean"
        ? (checkouts?.get(path) ?? { kind: "unknown" as const, reason: PRUNED })
        : fromCopy(home, run, before);
    candidates.push({
      change,
      original,
      current: contentsOf(await readWorkingFile(workspace, path)),
    });
  }
  const plan = planUndo(candidates, run.kind === "open" ? NO_END : isPruned ? PRUNED : undefined);

  const { skipped } = await applyRestore(workspace, plan.steps, { dryRun: true });
  const blocked = new Set(skipped.map(({ path }) => path));
  return {
    settled: plan.settled,
    steps: plan.steps.filter(({ path }) => !blocked.has(path)),
    doubts: plan.doubts.filter(({ path }) => !blocked.has(path)),
    impossible: [
      ...unlisted,
      ...plan.impossible,
      ...skipped.map(({ path, message }) => ({ path, reason: message })),
    ],
  };
}

async function changesOf(
  home: string,
  run: Exclude<Run, { kind: "untracked" }>,
): Promise<{ changes: RunChange[]; unlisted: Skip[] }> {
  if (run.kind !== "open") return { changes: run.changes, unlisted: [] };
  try {
    return { changes: await findRunChanges(home, run), unlisted: [] };
  } catch (error) {
    // Uncommitted work is what nothing else could bring back, and its copies need no snapshot.
    const reason = `only files that had uncommitted work can be checked. ${messageOf(error)}`;
    return { changes: await compareCopies(run), unlisted: [{ path: ".", reason }] };
  }
}

async function checkOut(
  { workspace, snapshot }: { workspace: string; snapshot: string },
  changes: RunChange[],
  signal: AbortSignal,
): Promise<Map<string, Candidate["original"]>> {
  const paths = changes.filter(({ before }) => before.kind === "clean").map(({ path }) => path);
  const { files, skipped } = await planRestore(workspace, snapshot, paths, { signal });
  return new Map<string, Candidate["original"]>([
    ...files.map(({ path, state }): [string, FileState] => [path, state]),
    ...skipped.map(({ path, message }) => [path, { kind: "unknown", reason: message }] as const),
  ]);
}

function fromCopy(
  home: string,
  run: Run,
  before: Exclude<RunChange["before"], { kind: "clean" }>,
): Candidate["original"] {
  if (before.kind === "missing" || before.kind === "unknown") return before;
  const bytes = readCopy(home, run, before.sha256);
  return bytes
    ? withBytes(before, bytes)
    : { kind: "unknown", reason: "its saved copy is lost or damaged" };
}

function cannotUndo({ id }: Run, reason: string): Failure {
  return new Failure(
    "undo-refused",
    `Run ${id} cannot be undone: ${reason} Nothing was changed. To undo an earlier run, name it with --run <id>.`,
  );
}
