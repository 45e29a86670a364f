import type {
  AppliedUndo,
  FailedStep,
  LateSave,
  RunChange,
  UndoProblem,
} from "@codex-cc/git-snapshot/internal/checkpoints";
import { showPath } from "@codex-cc/git-snapshot/internal/snapshots";
import type { Suggest } from "../../options/suggest-command.ts";
import { Failure } from "../../runtime/failure.ts";
import { count } from "../../text/count.ts";
import { paragraphs } from "../../text/markdown.ts";
import { listChanges, listFiles } from "../runs/index.ts";

export type UndoResult = {
  target: string | null;
  changes: RunChange[];
  skipped: UndoProblem[];
  /** The rescue before the target. */
  previousRescue?: string | undefined;
  /** Some of the target's files are left to undo. */
  isPartial?: boolean;
} & (
  | { kind: "nothing" }
  /** Its files are already as they were. The run stays undoable, as its changes may be in a stash. */
  | { kind: "already-restored" }
  | { kind: "dry-run"; wouldRefuse: boolean }
  | { kind: "refused"; canForce: boolean }
  | ({ kind: "done"; id: string; copiesFolder: string } & AppliedUndo)
);

const LIMITS_OF_UNDO =
  "Undo does not reach ignored folders. A file saved by hand while one of Codex's commands ran counts as Codex's.";
const WHAT_FORCE_DOES = "--force restores what it can, and keeps a copy of what it overwrites.";
const ADVICE: Record<FailedStep["cause"], string> = {
  "disk-full": "The repository's disk is full. Free some space.",
  "not-writable": "Some files could not be written. Remove the cause.",
  "saved-meanwhile": `Some files were changed while undo ran, and were left. ${WHAT_FORCE_DOES}`,
};

export function renderUndo(
  result: UndoResult,
  suggest: Suggest,
): { text: string; failure?: Failure } {
  const { target, changes, skipped } = result;
  const files = count(changes.length, "file");
  const run = `${result.isPartial ? "part of " : ""}run ${target}`;
  const listChanged = (heading: string) =>
    changes.length > 0 ? `${heading}\n${listChanges(changes)}` : undefined;
  const listSkipped = (heading: string) =>
    skipped.length > 0 &&
    `${heading}\n${listFiles(skipped.map(({ path, reason }) => `${showPath(path)}: ${reason}`))}`;

  const previousRescue =
    result.previousRescue &&
    `To undo the rescue before it instead: ${suggest(`undo --run ${result.previousRescue}`)}`;

  switch (result.kind) {
    case "already-restored":
      return {
        text: paragraphs(
          `Nothing to undo: ${result.isPartial ? "those" : "the"} files of run ${target} are already as they were before it.`,
          previousRescue,
        ),
      };
    case "nothing":
      return {
        text: target
          ? `Nothing to undo: run ${target} changed no files.`
          : "Nothing to undo: no rescue in this workspace has changes that are not undone.",
      };
    case "dry-run": {
      const list =
        listChanged(`Undoing ${run} would change ${files}:`) ??
        `Undoing ${run} would change no files.`;
      const obstacles = listSkipped(
        result.wouldRefuse ? "Without --force it would refuse, because of:" : "It would leave:",
      );
      return { text: paragraphs(list, obstacles, `Nothing was changed. ${LIMITS_OF_UNDO}`) };
    }
    case "refused": {
      const error = `Run ${target} was not undone, and nothing was changed. ${result.canForce ? `${WHAT_FORCE_DOES} --path ':!<file>' leaves a file out.` : "These files have to be put back by hand."}`;
      const obstacles = listSkipped("These files stand in the way:");
      const text = paragraphs(obstacles, previousRescue);
      return { text, failure: new Failure("undo-refused", error) };
    }
    default: {
      const { failed, lateSaves, copiesFolder } = result;
      const undid = failed.length > 0 ? `Undid only part of run ${target}` : `Undid ${run}`;
      const list =
        listChanged(`${undid}, changing ${files}:`) ??
        (failed.length > 0 ? `Run ${target} was not undone: no file was restored.` : `${undid}.`);
      const text = paragraphs(
        list,
        listSkipped("Not restored:"),
        ...lateSaves.map(describeLateSave),
        changes.length > 0 && LIMITS_OF_UNDO,
        changes.some(({ before }) => "sha256" in before) &&
          `What it replaced is kept in ${showPath(copiesFolder)}`,
        result.isPartial &&
          failed.length === 0 &&
          `To undo the rest: ${suggest(`undo --run ${target}`)}`,
        changes.length > 0 && `To reverse this: ${suggest(`undo --run ${result.id}`)}`,
      );
      if (failed.length === 0) return { text };
      const advice = [...new Set(failed.map(({ cause }) => ADVICE[cause]))].join(" ");
      const error = `${advice} To finish: ${suggest(`undo --run ${target}`)}`;
      return { text, failure: new Failure("undo-incomplete", error) };
    }
  }
}

export function describeLateSave({ path, copy }: LateSave): string {
  return `Warning: ${showPath(path)} was saved just as undo replaced it. The file that was there is now ${showPath(copy)}`;
}
