import type { Options, Request } from "../arguments/options.ts";
import type { Context, Outcome } from "../context.ts";
import { Failure, refusal } from "../failure.ts";
import { cwdOption } from "../render/changes.ts";
import { renderUndo, type UndoResult } from "../render/undo.ts";
import { tidyAfterKilledRuns } from "../rescue/placeholders.ts";
import { newId } from "../store/id.ts";
import { valueOf } from "../store/read.ts";
import { readRuns, type Run } from "../store/runs.ts";
import { announceWriter, liveWriters } from "../store/writers.ts";
import { applyUndo } from "../undo/apply.ts";
import { interruptedUndoOf, isInterrupted, undoableRescues, type UndoRun } from "../undo/choose.ts";
import { changeOf, type Plan } from "../undo/plan.ts";
import { prepareUndo } from "../undo/prepare.ts";
import { findWorkspace } from "../workspace.ts";

export async function undo({ options }: Request, context: Context): Promise<Outcome> {
  const { home, session, pid } = context;
  const { root, inGit } = findWorkspace(options.cwd ?? context.cwd);
  if (!inGit)
    throw refusal(
      `${root} is not in a Git repository, and undo works only in one.`,
      "not-a-repository",
    );
  const id = newId();
  if (!options["dry-run"]) tidyAfterKilledRuns(home, root);
  // Announced before looking, so that of two undos that start together at least one sees the other.
  const withdraw = options["dry-run"]
    ? undefined
    : announceWriter(home, root, { run: id, kind: "undo", session, pid, placeholders: [] });
  try {
    const other = liveWriters(home, root).find((writer) => writer.run !== id);
    if (other) {
      throw new Failure(
        "undo-refused",
        `The ${other.kind} run ${other.run} is still going in this workspace, so nothing was changed. Wait for it to end, or stop it.`,
      );
    }
    return toOutcome(
      await undoIn(root, id, options, context),
      cwdOption(root, root !== findWorkspace(context.cwd).root),
    );
  } finally {
    withdraw?.();
  }
}

async function undoIn(
  workspace: string,
  id: string,
  options: Options,
  context: Context,
): Promise<UndoResult> {
  const { home, signal } = context;
  const runs = loadRuns(workspace, options.run, context);
  const found = await findWork(runs, options.run, context);
  if (!found) return { kind: "nothing", target: options.run ?? null, changes: [], skipped: [] };

  const { target, plan } = found;
  const skipped = options.force ? plan.impossible : [...plan.doubts, ...plan.impossible];
  const earlier = undoableRescues(runs).find((run) => run.started_at < target.started_at)?.id;
  const preview = { target: target.id, earlier, changes: plan.steps.map(changeOf), skipped };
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
    return { kind: "already", ...preview };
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
  const { changes, failed } = await applyUndo(home, run, plan, target, signal);
  return {
    kind: "done",
    id: run.id,
    target: target.id,
    changes,
    skipped: [...skipped, ...failed],
    isCutShort: failed.length > 0,
  };
}

function loadRuns(
  workspace: string,
  wanted: string | undefined,
  { home, progress }: Context,
): Run[] {
  const entries = readRuns(home, workspace);
  const runs = entries.flatMap(({ stored }) => valueOf(stored) ?? []);
  const chosen = wanted ?? undoableRescues(runs)[0]?.id ?? "";
  for (const { id, stored } of entries) {
    if (stored.kind !== "damaged") continue;
    // Ids start with their second. Passing over a run that may be the latest would undo the wrong one.
    if (wanted ? id === wanted : id.slice(0, 15) >= chosen.slice(0, 15)) {
      throw new Failure(
        "state-damaged",
        `${stored.problem} Nothing was changed. To undo another run, name it with --run <id>.`,
      );
    }
    progress.note(`Warning: ${stored.problem}`);
  }
  return runs;
}

async function findWork(
  runs: Run[],
  wanted: string | undefined,
  { home, signal }: Context,
): Promise<{ target: Run; plan: Plan } | undefined> {
  const candidates =
    wanted === undefined ? undoableRescues(runs) : runs.filter(({ id }) => id === wanted);
  if (wanted !== undefined && candidates.length === 0) {
    throw refusal(
      `This workspace has no run ${wanted}. A run is kept for 30 days, and only if it could write and changed a file.`,
    );
  }
  for (const target of candidates) {
    const plan = await prepareUndo(home, target, signal);
    // A killed run may turn out to have changed nothing.
    const isEmpty = plan.steps.length + plan.impossible.length === 0;
    if (target.kind !== "open" || !isEmpty || interruptedUndoOf(target, runs))
      return { target, plan };
  }
  return undefined;
}

function toOutcome(result: UndoResult, where: string): Outcome {
  const json = {
    run_id: result.kind === "done" ? result.id : null,
    undoes: result.target,
    changes: result.changes.map(({ path, status }) => ({ path, status })),
    skipped: result.skipped,
  };
  const { text, error } = renderUndo(result, where);
  return {
    json,
    text,
    failure: error
      ? new Failure(result.kind === "done" ? "undo-incomplete" : "undo-refused", error)
      : undefined,
  };
}
