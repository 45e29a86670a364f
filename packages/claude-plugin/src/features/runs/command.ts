import type { PatchedFile } from "@codex-cc/git-snapshot/internal/checkpoints";
import { showPath } from "@codex-cc/git-snapshot/internal/snapshots";
import { findWorkspace } from "@codex-cc/git-snapshot/internal/workspace";
import { shellStyle } from "../../options/suggest-command.ts";
import { formatOf, type Request } from "../../options/table.ts";
import { type Context, noteWarnings, type Outcome } from "../../runtime/context.ts";
import { Failure, refusal } from "../../runtime/failure.ts";
import { isRunning } from "../../state/liveness.ts";
import { valueOf, warnOfDamage } from "../../state/read.ts";
import { quote } from "../../text/clip.ts";
import { shortList } from "../../text/lists.ts";
import { describeRuns, type RunDescription, type StoredRun } from "./describe.ts";
import { readDiffFiles, readPatch, withLineCounts } from "./diff.ts";
import type { RunKey } from "./folder.ts";
import { mayBeAsLate } from "./history.ts";
import type { RunsOptions } from "./options.ts";
import { readOverlaps } from "./overlaps.ts";
import { readRuns } from "./record.ts";
import { readTaskRecord } from "./task-record.ts";
import {
  firstLine,
  renderRun,
  renderRunFooter,
  renderRunList,
  warnOfOverlaps,
  warnOfPatch,
} from "./wording.ts";
import { liveWriters } from "./writers.ts";

interface Listing {
  runs: RunDescription[];
  damaged: { id: string; warning: string }[];
}

export async function showRuns(
  { options, text: wanted }: Request<RunsOptions>,
  context: Context,
): Promise<Outcome> {
  const workspace = findWorkspace(options.cwd ?? context.cwd).root;
  const format = formatOf(options);
  if (!wanted && format === "patch")
    throw refusal("--format patch needs one run: codex-cc runs latest --format patch.");
  const suggest = shellStyle(context, workspace);
  const listing = readListing(workspace, context);
  if (!wanted) {
    const warnings = listing.damaged.map(({ warning }) => warning);
    if (format !== "json") noteWarnings(warnings, context.progress);
    return {
      json: { runs: listing.runs.map(toJson), warnings },
      text: renderRunList(workspace, listing.runs, suggest),
    };
  }

  const run = pickRun(listing, wanted, `${suggest("runs")} lists them.`);
  const key = { id: run.id, workspace };
  const diff = readDiffFiles(context.home, key);
  const files = valueOf(diff)?.files;
  const overlaps = readOverlaps(context.home, key);
  const overlapWarning = !run.other_changes && overlaps.length > 0 && warnOfOverlaps(overlaps);
  const damage = listing.damaged.flatMap(({ id, warning }) => (id === run.id ? warning : []));
  noteWarnings([...damage, ...warnOfDamage([diff], "The run has no patch.")], context.progress);
  if (format === "patch") {
    for (const warning of [overlapWarning, ...warnOfPatch(run.changes ?? [])])
      if (warning) context.progress.note(warning);
    return toPatchOutcome(context.home, key, run, files);
  }
  const changes = run.changes && withLineCounts(run.changes, files);
  const { task = null, end } = run.task ?? {};
  const answer = { message: end?.message ?? null, failure: end?.failure ?? null };
  return {
    json: { ...toJson(run), task, ...answer, changes, other_changes: run.other_changes, overlaps },
    text: renderRun(run),
    footer: renderRunFooter(
      run,
      { changes, overlapWarning, hasPatch: files !== undefined },
      suggest,
    ),
  };
}

function readListing(workspace: string, context: Context): Listing {
  const writing = new Set(liveWriters(context, workspace).map(({ run }) => run));
  const shown: StoredRun[] = [];
  const damaged: Listing["damaged"] = [];
  for (const { id, stored } of readRuns(context.home, workspace)) {
    const storedTask = readTaskRecord(context.home, { id, workspace });
    const [run, task] = [valueOf(stored), valueOf(storedTask)];
    // Undo's record says which files changed, so without it the run would be shown wrongly.
    const isShown = stored.kind !== "damaged" && (run ?? task);
    const isAlive = task?.end === null && isRunning(task, context.processExists);
    if (isShown) shown.push({ id, run, task, isRunning: isAlive || writing.has(id) });
    const consequence = `Run ${id} is not shown${isShown ? " whole" : ""}.`;
    for (const warning of warnOfDamage([stored, storedTask], consequence))
      damaged.push({ id, warning });
  }
  return { runs: describeRuns(shown), damaged };
}

function pickRun({ runs, damaged }: Listing, wanted: string, advice: string): RunDescription {
  const isLatest = wanted === "latest";
  const run = isLatest ? runs[0] : runs.find(({ id }) => id === wanted);
  const damage = damaged.find(({ id }) => (isLatest ? mayBeAsLate(id, run?.id) : id === wanted));
  if (damage && !runs.some(({ id }) => id === damage.id))
    throw new Failure("state-damaged", damage.warning);
  if (run) return run;
  throw refusal(
    isLatest
      ? "This workspace has no runs yet. A rescue makes the first."
      : `This workspace has no run ${quote(wanted)}. ${advice}`,
  );
}

function toJson({ id, started_at, kind, state, task, undoes, changes }: RunDescription): object {
  return {
    id,
    started_at: new Date(started_at).toISOString(),
    kind,
    state,
    task: task ? firstLine(task.task, 200) : null,
    thread_id: task?.thread_id ?? null,
    sandbox: task?.sandbox ?? null,
    undoes,
    files: changes?.length ?? null,
  };
}

function toPatchOutcome(
  home: string,
  key: RunKey,
  { state, changes }: RunDescription,
  files: PatchedFile[] | undefined,
): Outcome {
  if (changes?.length === 0) return { json: {}, text: "", document: "" };
  if (!files) {
    const reason =
      state === "running"
        ? "it is still going"
        : changes
          ? "none was stored when it ended"
          : "its changes are not known, as outside Git or after a kill";
    throw new Failure("no-patch", `Run ${key.id} has no patch: ${reason}.`);
  }
  const leftOut = files.flatMap((file) =>
    file.kind === "left-out" ? `${showPath(file.path)} (${file.reason})` : [],
  );
  const message = `The patch leaves out ${shortList(leftOut, 10).join(", ")}.`;
  return {
    json: {},
    text: "",
    document: readPatch(home, key),
    failure: leftOut.length > 0 ? new Failure("patch-incomplete", message) : undefined,
  };
}
