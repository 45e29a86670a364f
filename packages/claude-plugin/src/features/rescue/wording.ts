import type { Notice } from "@codex-cc/codex-runner";
import { showPath } from "@codex-cc/git-snapshot/internal/snapshots";
import type { Suggest } from "../../options/suggest-command.ts";
import { oneLine } from "../../text/clip.ts";
import { count } from "../../text/count.ts";
import { shortList } from "../../text/lists.ts";
import { paragraphs } from "../../text/markdown.ts";
import { listChanges, offerDiff, warnOfOverlaps } from "../runs/index.ts";
import { continueLine } from "../threads/index.ts";
import type { ChangeList } from "./tracker.ts";

const MAX_PROBLEMS = 5;

export interface RescueSummary {
  run_id: string;
  thread_id: string;
  sandbox: "read-only" | "workspace-write";
  cwd: string;
  workspace: string;
  suggest: Suggest;
  suggestInShell: Suggest;
  resumeOptions: string;
  network: boolean;
  addDirs: string[];
  changes: ChangeList;
  /** Other runs that wrote to the workspace meanwhile. */
  overlaps: string[];
  notices: Notice[];
  /** What to do next about the task, if anything. */
  nextStep: string;
}

/** All that Codex addressed to the user, in its order. */
export function renderMessages(notices: Notice[], last: string, hasFinished: boolean): string {
  const earlier = notices.flatMap(({ kind, text }) => (kind === "message" ? text : []));
  const hasLast = last.trim() !== "";
  if (hasFinished)
    return paragraphs(...earlier, hasLast ? last : "Codex ended its turn without a final message.");
  return paragraphs(
    ...earlier,
    hasLast ? `Codex did not finish. Its last message was:\n\n${last}` : "Codex did not finish.",
  );
}

/** What follows Codex's message: the changed files, then the thread. */
export function renderRescueFooter(summary: RescueSummary): string {
  const { thread_id: id, sandbox, cwd, workspace, addDirs, overlaps, resumeOptions } = summary;
  const problems = summary.notices.flatMap(({ kind, text }) =>
    kind === "message" ? [] : `Warning: ${oneLine(text, 600)}`,
  );
  return paragraphs(
    ...shortList(problems, MAX_PROBLEMS, " (--json lists all)"),
    renderChanges(summary),
    overlaps.length > 0 && warnOfOverlaps(overlaps),
    summary.network && "Network access was on.",
    addDirs.length > 0 &&
      `Codex could also write to ${addDirs.map(showPath).join(", ")}. Changes there are neither listed nor undone.`,
    summary.nextStep,
    [
      "---",
      `Codex thread: ${id}  (sandbox: ${sandbox}, cwd: ${showPath(cwd)}, workspace: ${showPath(workspace)})`,
      continueLine(id, { isReadOnly: sandbox === "read-only", resumeOptions }, summary.suggest),
    ].join("\n"),
  );
}

function renderChanges(summary: RescueSummary): string {
  const { changes, sandbox, run_id, suggest, suggestInShell } = summary;
  if (changes.kind === "unknown") return `The changed files are not known. ${changes.reason}`;
  const { files, canUndo, hasPatch } = changes;
  if (files.length === 0) return "No files changed. (Ignored files are not covered.)";
  const amount = count(files.length, "file");
  if (sandbox === "read-only") {
    return `${amount} changed during this read-only run. Codex's commands could not write, so something else did:\n${listChanges(files)}`;
  }
  const undo = canUndo
    ? `to undo: ${suggest(`undo --run ${run_id}`)}`
    : "this run cannot be undone";
  return paragraphs(
    `${amount} changed (${undo}):\n${listChanges(files)}`,
    hasPatch && offerDiff(run_id, suggestInShell),
  );
}
