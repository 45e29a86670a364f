import { join } from "node:path";
import {
  leaveRewrittenFiles,
  tidyAfterKilledUndo,
  toRunChange,
} from "@codex-cc/git-snapshot/internal/checkpoints";
import { findWorkspace } from "@codex-cc/git-snapshot/internal/workspace";
import { suggestionStyle } from "../../options/suggest-command.ts";
import type { Request } from "../../options/table.ts";
import type { Context, Outcome } from "../../runtime/context.ts";
import { Failure, refusal } from "../../runtime/failure.ts";
import {
  interruptedUndoOf,
  isInterrupted,
  liveWriters,
  newestFirst,
  newRunId,
  type Run,
  runFile,
  saveWriterMarker,
  tidyAfterKilledRuns,
  undoableRescues,
} from "../runs/index.ts";
import { applyAndRecord, canContinue, newUndoRun } from "./apply.ts";
import type { UndoOptions } from "./options.ts";
import { findTarget, loadRuns } from "./target.ts";
import { describeLateSave, renderUndo, type UndoResult } from "./wording.ts";

export async function undo({ options }: Request<UndoOptions>, context: Context): Promise<Outcome> {
  const { home, session, pid } = context;
  const { root, inGit } = findWorkspace(options.cwd ?? context.cwd);
  if (!inGit)
    throw refusal(
      `${root} is not in a Git repository, and undo works only in one.`,
      "not-a-repository",
    );
  const id = newRunId(home, root);
  if (!options["dry-run"]) tidyAfterKilledRuns(context, root);
  // The marker is saved before looking for others, so that of two undos that start together at
  // least one sees the other.
  const removeMarker = options["dry-run"]
    ? undefined
    : saveWriterMarker(home, root, { run: id, kind: "undo", session, pid, placeholders: [] });
  try {
    const other = liveWriters(context, root).find((writer) => writer.run !== id);
    if (other) {
      throw new Failure(
        "undo-refused",
        `The ${other.kind} run ${other.run} is still going in this workspace, so nothing was changed. Wait for it to end, or stop it.`,
      );
    }
    const result = await undoIn(root, id, options, context);
    return { json: toJson(root, result), ...renderUndo(result, suggestionStyle(context, root)) };
  } finally {
    removeMarker?.();
  }
}

async function undoIn(
  workspace: string,
  id: string,
  options: UndoOptions,
  context: Context,
): Promise<UndoResult> {
  const runs = loadRuns(workspace, options.run, context);
  if (!options["dry-run"]) await tidyAfterKilledUndos(runs, context);
  const found = await findTarget(runs, options, context);
  if (!found) return { kind: "nothing", target: options.run ?? null, changes: [], skipped: [] };

  const { target, only, isPartial } = found;
  const { plan, left } = options.force ? { ...found, left: [] } : leaveRewrittenFiles(found.plan);
  const obstacles = options.force ? plan.impossible : [...plan.doubts, ...plan.impossible];
  const wouldRefuse = !options.force && obstacles.length > 0;
  const skipped = obstacles.length > 0 ? obstacles : left;
  const previousRescue = undoableRescues(runs).find((run) => newestFirst(target, run) < 0)?.id;
  const preview = {
    target: target.id,
    previousRescue,
    isPartial,
    changes: plan.steps.map(toRunChange),
    skipped,
  };
  if (options["dry-run"]) return { kind: "dry-run", ...preview, wouldRefuse };
  const canForce = !options.force && plan.steps.length > 0;
  if (obstacles.length > 0 && (canForce || plan.steps.length === 0))
    return { kind: "refused", ...preview, changes: [], canForce };

  const interrupted = interruptedUndoOf(target, runs);
  if (plan.steps.length === 0 && !interrupted && !isInterrupted(target, runs))
    return { kind: "already-restored", ...preview };
  const run =
    interrupted && canContinue(interrupted, preview.changes, only)
      ? interrupted
      : { ...(await newUndoRun({ id, workspace }, target, context)), only };
  if (plan.steps.length > 0) context.progress.note(`Undoing run ${target.id} as run ${run.id}`);
  const { changes, failed, lateSaves } = await applyAndRecord(run, target, plan, context);
  return {
    kind: "done",
    id: run.id,
    target: target.id,
    isPartial,
    changes,
    skipped: [...skipped, ...failed],
    failed,
    lateSaves,
    copiesFolder: runFile(context.home, run, "copies"),
  };
}

async function tidyAfterKilledUndos(runs: Run[], { progress }: Context): Promise<void> {
  for (const run of runs.toSorted(newestFirst)) {
    if (run.kind !== "undo" || !isInterrupted(run, runs)) continue;
    for (const save of await tidyAfterKilledUndo(run.workspace, run.changes))
      progress.note(describeLateSave(save));
  }
}

function toJson(root: string, result: UndoResult): object {
  return {
    run_id: result.kind === "done" ? result.id : null,
    undoes: result.target,
    changes: result.changes.map(({ path, status }) => ({ path, status })),
    skipped: result.skipped.map(({ path, reason }) => ({ path, reason })),
    ...(result.kind === "done" && { copies: listCopies(root, result) }),
  };
}

/** Every file that holds something which the undo replaced. */
function listCopies(
  root: string,
  done: Extract<UndoResult, { kind: "done" }>,
): { path: string; copy: string }[] {
  return [
    ...done.lateSaves.map(({ path, copy }) => ({ path, copy: join(root, copy) })),
    ...done.changes.flatMap(({ path, before }) =>
      "sha256" in before ? { path, copy: join(done.copiesFolder, before.sha256) } : [],
    ),
  ];
}
