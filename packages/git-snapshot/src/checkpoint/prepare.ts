import { toSnapshotError } from "../errors.ts";
import type { GitOptions } from "../git/call.ts";
import { applyRestore } from "../restore/apply.ts";
import { planRestore } from "../restore/plan.ts";
import { hasSnapshot } from "../snapshot/read.ts";
import { compareWithCopies, findChangesSince } from "./changes.ts";
import { type FileToUndo, planUndo, type UndoPlan, type UndoProblem } from "./plan.ts";
import type { Checkpoint, CheckpointOptions, RunChange } from "./types.ts";
import { type Original, readCopy, readVersion } from "./version.ts";

/** `doubt` is a reason to distrust every one of its changes. */
export type RunToUndo =
  /** Its changes were listed when it ended. `snapshot` is `null` if every one has a copy. */
  | {
      kind: "ended";
      root: string;
      snapshot: string | null;
      changes: RunChange[];
      doubt?: string | undefined;
    }
  /** It was killed first, so all that has changed since the checkpoint is undone. */
  | { kind: "killed"; checkpoint: Checkpoint; doubt: string };

export type UndoPreparation =
  /** `paths` are those of the run's changes, and `selected` those that the plan is for. */
  | { kind: "plan"; plan: UndoPlan; paths: string[]; selected: string[] }
  /** Not even the list of its files can be had. */
  | { kind: "impossible"; reason: string };

const PRUNED = "Git has pruned the run's snapshot";

/** Works out what it takes to undo those of the run's changes that `select` keeps. It changes no file. */
export async function prepareUndo(
  run: RunToUndo,
  options: CheckpointOptions,
  select: (changes: RunChange[]) => Promise<RunChange[]> = async (changes) => changes,
): Promise<UndoPreparation> {
  const { root, snapshot } = run.kind === "ended" ? run : run.checkpoint;
  const isPruned = snapshot !== null && !(await hasSnapshot(root, snapshot, options));
  if (run.kind === "killed" && isPruned) return { kind: "impossible", reason: PRUNED };

  const { changes: all, problems } = await listChanges(run, options);
  const changes = await select(all);
  const checkouts =
    snapshot === null || isPruned
      ? undefined
      : await checkOutClean(root, snapshot, changes, options);
  const files: FileToUndo[] = [];
  for (const change of changes) {
    const { path, before } = change;
    const original: Original =
      before.kind === "clean"
        ? (checkouts?.get(path) ?? { kind: "unknown", reason: PRUNED })
        : readCopy(options.copies, before);
    files.push({ change, original, current: await readVersion(root, path) });
  }
  const plan = planUndo(files, run.doubt ?? (isPruned ? PRUNED : undefined));

  const { skipped } = await applyRestore(root, plan.steps, { dryRun: true });
  const blocked = new Set(skipped.map(({ path }) => path));
  return {
    kind: "plan",
    paths: all.map(({ path }) => path),
    selected: changes.map(({ path }) => path),
    plan: {
      ...plan,
      steps: plan.steps.filter(({ path }) => !blocked.has(path)),
      doubts: plan.doubts.filter(({ path }) => !blocked.has(path)),
      impossible: [
        ...problems,
        ...plan.impossible,
        ...skipped.map(({ path, message }) => ({ path, reason: message })),
      ],
    },
  };
}

async function listChanges(
  run: RunToUndo,
  options: CheckpointOptions,
): Promise<{ changes: RunChange[]; problems: UndoProblem[] }> {
  if (run.kind === "ended") return { changes: run.changes, problems: [] };
  try {
    const { changes } = await findChangesSince(run.checkpoint, options);
    return { changes, problems: [] };
  } catch (error) {
    // Uncommitted work exists nowhere else, and can be compared with its copies without a snapshot.
    const reason = `only files that had uncommitted work can be checked. ${toSnapshotError(error).message}`;
    return { changes: await compareWithCopies(run.checkpoint), problems: [{ path: ".", reason }] };
  }
}

/** The files that had no uncommitted work, as Git would check them out of the snapshot. */
async function checkOutClean(
  root: string,
  snapshot: string,
  changes: RunChange[],
  options: GitOptions,
): Promise<Map<string, Original>> {
  const paths = changes.filter(({ before }) => before.kind === "clean").map(({ path }) => path);
  const { files, skipped } = await planRestore(root, snapshot, paths, options);
  return new Map<string, Original>([
    ...files.map(({ path, state }) => [path, state] as const),
    ...skipped.map(({ path, message }) => [path, { kind: "unknown", reason: message }] as const),
  ]);
}
