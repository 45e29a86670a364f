import {
  prepareUndo,
  type RunChange,
  type RunToUndo,
  type UndoPlan,
  type UndoPreparation,
} from "@codex-cc/git-snapshot/internal/checkpoints";
import type { Context } from "../../runtime/context.ts";
import { Failure, refusal } from "../../runtime/failure.ts";
import { valueOf } from "../../state/read.ts";
import {
  checkpointOptions,
  defaultTargets,
  hasNoChanges,
  interruptedUndoOf,
  mayBeAsLate,
  readOverlaps,
  readRuns,
  type Run,
  toCheckpoint,
} from "../runs/index.ts";
import type { UndoOptions } from "./options.ts";
import { describeScope, type Scope, selectChanges } from "./paths.ts";

const NO_END = "the run's end was not recorded, so this may be a later edit and not Codex's";
const UNRECORDED = "the state folder was full or could not be written, so it was not recorded.";

/** The workspace's runs. It throws if the one to undo may be among those that are damaged. */
export function loadRuns(
  workspace: string,
  wanted: string | undefined,
  { home, progress }: Context,
): Run[] {
  const entries = readRuns(home, workspace);
  const runs = entries.flatMap(({ stored }) => valueOf(stored) ?? []);
  const latest = defaultTargets(runs)[0]?.id;
  for (const { id, stored } of entries) {
    if (stored.kind !== "damaged") continue;
    // Passing over a run that may be the latest would undo the wrong one.
    if (wanted ? id === wanted : mayBeAsLate(id, latest)) {
      throw new Failure(
        "state-damaged",
        `${stored.problem} Nothing was changed. To undo another run, name it with --run <id>.`,
      );
    }
    progress.note(`Warning: ${stored.problem}`);
  }
  return runs;
}

/** The run to undo, which is `--run` or else the default, and what undoing it takes. */
export async function findTarget(
  runs: Run[],
  options: UndoOptions,
  context: Context,
): Promise<({ target: Run; plan: UndoPlan } & Scope) | undefined> {
  const wanted = options.run;
  const candidates =
    wanted === undefined ? defaultTargets(runs) : runs.filter(({ id }) => id === wanted);
  if (wanted !== undefined && candidates.length === 0) {
    throw refusal(
      `This workspace has no run ${wanted} that could write and changed a file. codex-cc runs lists those of the last 30 days.`,
    );
  }
  for (const target of candidates.filter((run) => !hasNoChanges(run))) {
    const select = (changes: RunChange[]) => selectChanges(target, changes, runs, options, context);
    const { plan, ...paths } = await planFor(target, context, select);
    const scope = describeScope(target, paths, runs);
    // A killed run may turn out to have changed nothing.
    const isEmpty = plan.steps.length + plan.impossible.length === 0;
    if (target.kind !== "open" || !isEmpty || scope.only || interruptedUndoOf(target, runs))
      return { target, plan, ...scope };
  }
  return undefined;
}

async function planFor(
  run: Run,
  { home, signal }: Context,
  select: (changes: RunChange[]) => Promise<RunChange[]>,
): Promise<Extract<UndoPreparation, { kind: "plan" }>> {
  if (run.kind === "untracked") throw cannotUndo(run, `it began without a snapshot. ${run.reason}`);
  if (run.kind === "unrecorded") throw cannotUndo(run, UNRECORDED);
  const toUndo = toRunToUndo(run, readOverlaps(home, run));
  const prepared = await prepareUndo(toUndo, checkpointOptions(home, run, signal), select);
  if (prepared.kind === "impossible") throw cannotUndo(run, `${prepared.reason}.`);
  return prepared;
}

function toRunToUndo(
  run: Exclude<Run, { kind: "untracked" | "unrecorded" }>,
  overlaps: string[],
): RunToUndo {
  if (run.kind === "open") return { kind: "killed", checkpoint: toCheckpoint(run), doubt: NO_END };
  const { workspace: root, changes } = run;
  if (run.kind === "undo") return { kind: "ended", root, snapshot: null, changes };
  const doubt = run.other_changes
    ? undefined
    : overlaps[0] && `run ${overlaps[0]} was writing at the same time, so this may be its edit`;
  return { kind: "ended", root, snapshot: run.snapshot, changes, doubt };
}

function cannotUndo({ id }: Run, reason: string): Failure {
  return new Failure(
    "undo-refused",
    `Run ${id} cannot be undone: ${reason} Nothing was changed. To undo an earlier run, name it with --run <id>.`,
  );
}
