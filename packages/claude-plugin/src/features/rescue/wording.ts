import type { Notice } from "@codex-cc/codex-runner";
import { showPath } from "@codex-cc/git-snapshot/internal/snapshots";
import type { Suggest } from "../../options/suggest-command.ts";
import { oneLine } from "../../text/clip.ts";
import { count } from "../../text/count.ts";
import { shortList } from "../../text/lists.ts";
import { paragraphs } from "../../text/markdown.ts";
import { listChanges, listOtherChanges, offerDiff } from "../runs/index.ts";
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
  const { thread_id: id, sandbox, cwd, workspace, addDirs, resumeOptions } = summary;
  const problems = summary.notices.flatMap(({ kind, text }) =>
    kind === "message" ? [] : `Warning: ${oneLine(text, 600)}`,
  );
  return paragraphs(
    ...shortList(problems, MAX_PROBLEMS, " (--json lists all)"),
    renderChanges(summary),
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
  const { files, others, canUndo, hasPatch } = changes;
  if (sandbox === "read-only" && others.length > 0) {
    return `${count(others.length, "file")} changed during this read-only run. Codex's commands could not write, so something else did:\n${listChanges(others)}`;
  }
  if (files.length === 0)
    return paragraphs(
      `${others.length > 0 ? "Codex changed no files" : "No files changed"}. (Ignored folders are not covered.)`,
      listOtherChanges(others),
    );
  const undo = canUndo
    ? `to undo: ${suggest(`undo --run ${run_id}`)}`
    : "this run cannot be undone";
  return paragraphs(
    `${count(files.length, "file")} changed (${undo}):\n${listChanges(files)}`,
    hasPatch && offerDiff(run_id, suggestInShell),
    listOtherChanges(others),
  );
}
