import type { RunChange } from "../store/runs.ts";
import type { Skip } from "../undo/plan.ts";
import { listChanges, listFiles } from "./changes.ts";
import { count, paragraphs, showPath } from "./text.ts";

export type UndoResult = {
  target: string | null;
  changes: RunChange[];
  skipped: Skip[];
  /** The rescue before the target. */
  earlier?: string | undefined;
} & (
  | { kind: "nothing" }
  /** Its files are already as they were, so nothing is recorded: they may only be stashed. */
  | { kind: "already" }
  | { kind: "dry-run"; wouldRefuse: boolean }
  | { kind: "refused"; canForce: boolean }
  /** `isCutShort` means that a file which seemed writable was not. */
  | { kind: "done"; id: string; isCutShort: boolean }
);

const REACH =
  "Undo does not reach ignored files, and cannot tell Codex's edits from others made during the run.";
const FORCE = "--force restores what it can, and keeps a copy of what it overwrites.";

export function renderUndo(result: UndoResult, where: string): { text: string; error?: string } {
  const { target, changes, skipped } = result;
  const files = count(changes.length, "file");
  const changed = (heading: string) =>
    changes.length > 0 ? `${heading}\n${listChanges(changes)}` : undefined;
  const left = (heading: string) =>
    skipped.length > 0 &&
    `${heading}\n${listFiles(skipped.map(({ path, reason }) => `${showPath(path)}: ${reason}`))}`;

  const earlier =
    result.earlier &&
    `To undo the rescue before it instead: /codex:undo --run ${result.earlier}${where}`;

  switch (result.kind) {
    case "already":
      return {
        text: paragraphs(
          `Nothing to undo: the files of run ${target} are already as they were before it.`,
          earlier,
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
        changed(`Undoing run ${target} would change ${files}:`) ??
        `Undoing run ${target} would change no files.`;
      const obstacles = left(
        result.wouldRefuse ? "Without --force it would refuse, because of:" : "It would leave:",
      );
      return { text: paragraphs(list, obstacles, `Nothing was changed. ${REACH}`) };
    }
    case "refused": {
      const error = `Run ${target} was not undone, and nothing was changed. ${result.canForce ? FORCE : "These files have to be put back by hand."}`;
      return {
        text: paragraphs(left("These files stand in the way:"), !result.canForce && earlier),
        error,
      };
    }
    default: {
      const list = changed(`Undid run ${target}, changing ${files}:`) ?? `Undid run ${target}.`;
      const reverse =
        changes.length > 0 && `To reverse this: /codex:undo --run ${result.id}${where}`;
      const text = paragraphs(list, left("Not restored:"), REACH, reverse);
      return result.isCutShort
        ? {
            text,
            error:
              "Some files could not be written. Remove the cause and run undo again to finish.",
          }
        : { text };
    }
  }
}
