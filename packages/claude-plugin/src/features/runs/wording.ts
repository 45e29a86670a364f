import type { RunChange } from "@codex-cc/git-snapshot/internal/checkpoints";
import { showPath } from "@codex-cc/git-snapshot/internal/snapshots";
import type { Suggest } from "../../options/suggest-command.ts";
import { clip, oneLine } from "../../text/clip.ts";
import { count } from "../../text/count.ts";
import { pathList, shortList, table } from "../../text/lists.ts";
import { fenced, paragraphs } from "../../text/markdown.ts";
import { showTime } from "../../text/time.ts";
import type { RunDescription } from "./describe.ts";
import type { ListedChange } from "./diff.ts";

const MAX_LISTED = 30;
const MAX_SHOWN_TASK_CHARACTERS = 2000;

export function renderRunList(workspace: string, runs: RunDescription[], suggest: Suggest): string {
  if (runs.length === 0) return `No rescue has run in ${showPath(workspace)} in the last 30 days.`;
  const rows = runs.map(({ id, started_at, state, task, undoes, changes }) => [
    id,
    showTime(started_at),
    state,
    String(changes?.length ?? "?"),
    task?.thread_id ?? "-",
    undoes ? `(undo of ${undoes})` : task ? firstLine(task.task, 60) : "-",
  ]);
  return paragraphs(
    `${count(runs.length, "run")} in ${showPath(workspace)}, newest first. ${suggest("runs <id>")} shows one.`,
    table([["ID", "TIME (UTC)", "STATE", "FILES", "THREAD", "TASK"], ...rows]),
  );
}

export function renderRun({ id, started_at, state, task, undoes }: RunDescription): string {
  const kind = task?.sandbox === "read-only" ? "Read-only rescue" : "Rescue";
  const { message = "", failure } = task?.end ?? {};
  return paragraphs(
    `# ${undoes ? `Undo ${id} of run ${undoes}` : `${kind} ${id}`}`,
    `State: ${state}. Started ${showTime(started_at)} UTC.`,
    failure && `Cause: ${failure.message}`,
    !task && !undoes && "Its task and answer were not stored.",
    task && `## Task\n\n${fenced(clip(task.task.trimEnd(), MAX_SHOWN_TASK_CHARACTERS))}`,
    message.trim() && `## Answer\n\n${message}`,
  );
}

export function renderRunFooter(
  { id, task, other_changes }: RunDescription,
  known: { changes: ListedChange[] | null; overlapWarning: string | false; hasPatch: boolean },
  suggest: Suggest,
): string {
  const { changes, overlapWarning, hasPatch } = known;
  return paragraphs(
    !changes && "The changed files are not known.",
    changes?.length === 0 && "No files changed.",
    !!changes?.length && `${count(changes.length, "file")} changed:\n${listChanges(changes)}`,
    hasPatch && offerDiff(id, suggest),
    listOtherChanges(other_changes ?? []),
    overlapWarning,
    task && `---\nCodex thread: ${task.thread_id}`,
  );
}

export function offerDiff(id: string, suggest: Suggest): string {
  return `To see the diff: ${suggest(`runs ${id} --format patch`)}`;
}

export function warnOfOverlaps(ids: string[]): string {
  return `Warning: another run (${ids.join(", ")}) was writing to this workspace, so these changes may hold its edits too.`;
}

export function warnOfPatch(changes: RunChange[]): (string | false)[] {
  const ignored = changes.flatMap((change) => (change.ignored ? change.path : []));
  const shared = changes.flatMap((change) => (change.shared && !change.ignored ? change.path : []));
  return [
    shared.length > 0 &&
      `Warning: the patch may hold someone else's edits to ${pathList(shared, 10)}.`,
    ignored.length > 0 &&
      `Warning: the patch leaves out ${pathList(ignored, 10)}, which Git ignores.`,
  ];
}

export function listOtherChanges(changes: ListedChange[]): string | false {
  const heading = `Someone else changed ${count(changes.length, "file")} meanwhile, which undo leaves:`;
  return changes.length > 0 && `${heading}\n${listChanges(changes)}`;
}

/** A list short enough for Claude to read. */
export function listChanges(changes: ListedChange[]): string {
  return listFiles(
    changes.map(({ path, status, added, removed, shared }) => {
      const counts = added || removed ? ` (+${added} -${removed})` : "";
      return `${status.padEnd(8)} ${showPath(path)}${counts}${shared ? `: ${shared}` : ""}`;
    }),
  );
}

export function listFiles(lines: string[]): string {
  return shortList(lines, MAX_LISTED, " (--json lists all)")
    .map((line) => `- ${clip(line, 250)}`)
    .join("\n");
}

/** The first that is not blank. */
export function firstLine(task: string, maxCharacters: number): string {
  return oneLine(/\S.*/.exec(task)?.[0] ?? "", maxCharacters);
}
