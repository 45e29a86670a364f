import { findWorkspace, toRunChange } from "@codex-cc/git-snapshot/internal";
import type { Request } from "../../options/table.ts";
import type { Context, Outcome } from "../../runtime/context.ts";
import { Failure, refusal } from "../../runtime/failure.ts";
import { newId } from "../../state/id.ts";
import { cwdArgument } from "../../text/slash-command.ts";
import { liveWriters, saveWriterMarker, tidyAfterKilledRuns } from "../runs/index.ts";
import { applyAndRecord } from "./apply.ts";
import { interruptedUndoOf, isInterrupted, undoableRescues, type UndoRun } from "./history.ts";
import type { UndoOptions } from "./options.ts";
import { findTarget, loadRuns } from "./target.ts";
import { renderUndo, type UndoResult } from "./wording.ts";

export async function undo({ options }: Request<UndoOptions>, context: Context): Promise<Outcome> {
  const { home, session, pid } = context;
  const { root, inGit } = findWorkspace(options.cwd ?? context.cwd);
  if (!inGit)
    throw refusal(
      `${root} is not in a Git repository, and undo works only in one.`,
      "not-a-repository",
    );
  const id = newId();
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
    return toOutcome(
      await undoIn(root, id, options, context),
      cwdArgument(root, root !== findWorkspace(context.cwd).root),
    );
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
  const found = await findTarget(runs, options.run, context);
  if (!found) return { kind: "nothing", target: options.run ?? null, changes: [], skipped: [] };

  const { target, plan } = found;
  const skipped = options.force ? plan.impossible : [...plan.doubts, ...plan.impossible];
  const previousRescue = undoableRescues(runs).find(
    (run) => run.started_at < target.started_at,
  )?.id;
  const preview = {
    target: target.id,
    previousRescue,
    changes: plan.steps.map(toRunChange),
    skipped,
  };
  if (options["dry-run"])
    return { kind: "dry-run", ...preview, wouldRefuse: !options.force && skipped.length > 0 };
  if (skipped.length > 0 && (!options.force || plan.steps.length === 0)) {
    return {
      kind: "refused",
      ...preview,
      changes: [],
      canForce: !options.force && plan.steps.length > 0,
    };
  }

  const interrupted = interruptedUndoOf(target, runs);
  if (plan.steps.length === 0 && !interrupted && !isInterrupted(target, runs))
    return { kind: "already-restored", ...preview };
  const fresh: UndoRun = {
    id,
    workspace,
    started_at: Date.now(),
    kind: "undo",
    undoes: target.id,
    finished: false,
    changes: [],
  };
  const run = interrupted ?? fresh;
  if (plan.steps.length > 0) context.progress.note(`Undoing run ${target.id} as run ${run.id}`);
  const { changes, failed } = await applyAndRecord(run, target, plan, context);
  return {
    kind: "done",
    id: run.id,
    target: target.id,
    changes,
    skipped: [...skipped, ...failed],
    hasWriteFailures: failed.length > 0,
  };
}

function toOutcome(result: UndoResult, cwdSuffix: string): Outcome {
  const json = {
    run_id: result.kind === "done" ? result.id : null,
    undoes: result.target,
    changes: result.changes.map(({ path, status }) => ({ path, status })),
    skipped: result.skipped,
  };
  const { text, error } = renderUndo(result, cwdSuffix);
  return {
    json,
    text,
    failure: error
      ? new Failure(result.kind === "done" ? "undo-incomplete" : "undo-refused", error)
      : undefined,
  };
}
