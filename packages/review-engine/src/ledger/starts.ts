// Decides what is sent of each file:
//
// 1. A file with an open blocking finding is sent whole, from its origin.
// 2. A file that has passed here before is compared with that version, so that removals show.
// 3. Any other file is compared with its origin.
//
// In 2 and 3, the edits that were reviewed before, or are others' work, are left out.
import type { VersionChange } from "@codex-cc/git-snapshot/internal/snapshots";
import { type Edit, hasWord, isChanged, keysOf } from "../change/edits.ts";
import type { WorkFile } from "../change/files.ts";
import type { Diff } from "../change/patches.ts";
import type { FileFacts, KnownChanges, SincePassed } from "./facts.ts";
import type { PassedFile } from "./passed.ts";
import { addUpTo } from "./receipts.ts";

/** A file of the work, and what a review makes of it. */
export interface FileStart extends WorkFile {
  /** What is sent. There is none if the file needs no review. */
  diffs: Diff[];
  /** The keys of its whole change that count as reviewed once it passes, apart from those in `diffs`. */
  keys: string[];
  passed: PassedFile | undefined;
  isSuspended: boolean;
  /** Some of its change is left out because it was reviewed before. */
  hasReviewedLines: boolean;
  hasOthersLines: boolean;
  /** It needs no review, but no one receipt has its whole change, as after a rebase. */
  needsReceipt: boolean;
}

/** Leaves out the files that are as their origin has them, with nothing to review. */
export function chooseStarts(files: FileFacts[]): FileStart[] {
  // Removed lines matter because the rest of the approved work may depend on them.
  const hasApprovedWork = files.some(keepsPassedWork);
  // If a removal cannot be shown, that rest is sent again in its place.
  const hasLostRemoval =
    hasApprovedWork &&
    files.some((file) => file.sincePassed === "lost" && !isChanged(file) && !file.passed?.holder);

  return files.flatMap((file) => {
    const { path, renamed_from, from, to, unmerged, passed, suspension, edits = [] } = file;
    const work = { path, renamed_from, from, to, unmerged };
    const since = findUsablePassed(file, hasApprovedWork);
    const unreviewed = listUnreviewed(file, since);
    const isSentWhole =
      suspension === "suspended" ||
      (suspension === "waived" && unreviewed.length > 0) ||
      (hasLostRemoval && keepsPassedWork(file)) ||
      (unreviewed.length === 0 && hasUnexplainedChange(file));
    const diffs = isSentWhole ? listWhole(file, since) : unreviewed;
    if (diffs.length === 0 && !isChanged(file)) return [];

    const isOthers = matchOthersEdits(file);
    const isAllOthers = isChanged(file) && fromOrigin(file, [file.trusted]).length === 0;
    const hasOthersLines = isAllOthers || unmerged.length > 0 || edits.some(isOthers);
    const isPartly = diffs.every((diff) => diff.from !== from || diff.hidden.size > 0);
    return {
      ...work,
      passed,
      diffs,
      hasOthersLines,
      keys: [...keysOf(edits.filter((edit) => !isOthers(edit)))],
      isSuspended: suspension !== undefined,
      hasReviewedLines: !isSentWhole && isPartly && !isAllOthers,
      needsReceipt:
        diffs.length === 0 &&
        edits.length > 0 &&
        !(suspension ?? hasOthersLines) &&
        !file.reviewed.changes.some((receipt) => addUpTo([receipt], file)),
    };
  });
}

/** For a review of the whole change. */
export function startAtOrigin(file: WorkFile, passed: PassedFile | undefined): FileStart {
  const flags = { isSuspended: false, hasReviewedLines: false, hasOthersLines: false };
  return { ...file, ...flags, diffs: [toDiff(file)], keys: [], passed, needsReceipt: false };
}

/** It has changed since it passed, and neither a diff nor a receipt can say how. So lines were removed. */
function hasUnexplainedChange(file: FileFacts): boolean {
  const { sincePassed, passed, from, reviewed } = file;
  return (
    sincePassed === "lost" &&
    passed?.from === from &&
    !passed.holder &&
    !addUpTo(reviewed.changes, file)
  );
}

/** Whether the file still has some of the change that passed. */
function keepsPassedWork(file: FileFacts): boolean {
  const { sincePassed: since, edits = [] } = file;
  if (!since || since === "lost" || !isChanged(file)) return false;
  const newKeys = keysOf(since.edits);
  return (
    since.from === file.to || edits.some(({ key, text }) => hasWord(text) && !newKeys.has(key))
  );
}

/** The change since the file passed, unless the file must be compared with its origin. */
function findUsablePassed(file: FileFacts, hasApprovedWork: boolean): SincePassed | undefined {
  const { sincePassed: since, passed } = file;
  if (!since || since === "lost") return undefined;
  // A conflict was resolved by keeping both sides. Only a diff from the origin shows that.
  if (since.hasConflict && !isChanged(since)) return undefined;
  if (!takesBack(file, since)) return since;
  // Work that is only set aside has not been removed. Nor does it matter if all own work is thrown away.
  return !passed?.holder && (hasApprovedWork || passed?.has_others_lines) ? since : undefined;
}

/** Whether a change has edits that the whole change lacks, as when it removes an approved line. */
function takesBack({ edits = [] }: FileFacts, since: SincePassed): boolean {
  const whole = keysOf(edits);
  return since.edits.some(({ key }) => !whole.has(key));
}

function listUnreviewed(file: FileFacts, since: SincePassed | undefined): Diff[] {
  const known = [file.reviewed, file.trusted];
  const undone = since?.hasUnmerged ? [] : listUndoneOthers(file);
  if (!since) return [...fromOrigin(file, known), ...undone];
  // An edit that was approved once is new again if a teammate has undone it since.
  if (file.unmerged[0] && since.edits.some(matchUndoing(file.trusted.edits)))
    return [toDiff(since), ...undone];
  // Half of a replacement, a move or a copy would mislead, so only whole runs of edits are left out.
  const newRuns = new Set(since.edits.flatMap((edit) => (isKnown(edit, known) ? [] : edit.run)));
  const oldEdits = takesBack(file, since) ? [] : since.edits.filter(({ run }) => !newRuns.has(run));
  return [...toDiffs(since, since.edits, oldEdits, known), ...undone];
}

/** If the file is back at its origin, its finding is about the removal of what had passed. */
function listWhole(file: FileFacts, since: SincePassed | undefined): Diff[] {
  const isRemoval = since && isChanged(since) && !isChanged(file);
  return [
    ...(isRemoval ? [toDiff(since)] : fromOrigin(file, [file.trusted])),
    ...listUndoneOthers(file),
  ];
}

function fromOrigin(file: FileFacts, known: KnownChanges[]): Diff[] {
  const { from, edits } = file;
  // A new file's lines may be known from a file of another name, of which it is a copy.
  const isNewFile =
    from === null && edits?.some((edit) => edit.kind === "header" && !isKnown(edit, known));
  const oldEdits = isNewFile ? [] : (edits ?? []).filter((edit) => isKnown(edit, known));
  return toDiffs(file, edits, oldEdits, known);
}

/** Returns no diff if all of the change is known, by the ids of its versions or by its edits. */
function toDiffs(
  change: VersionChange,
  edits: Edit[] | undefined,
  oldEdits: Edit[],
  known: KnownChanges[],
): Diff[] {
  const steps = known.flatMap(({ changes }) => changes);
  return addUpTo(steps, change) || edits?.length === oldEdits.length
    ? []
    : [toDiff(change, oldEdits)];
}

function isKnown({ key }: Edit, known: KnownChanges[]): boolean {
  return known.some(({ keys }) => keys.has(key));
}

/** The origin lacks the unmerged changes of others, so a diff from it cannot show that they were undone. */
function listUndoneOthers({ sinceOthers, reviewed }: FileFacts): Diff[] {
  if (!sinceOthers) return [];
  const undoes = matchUndoing(sinceOthers.othersEdits);
  const rest = sinceOthers.edits.filter((edit) => !undoes(edit) || reviewed.keys.has(edit.key));
  if (rest.length === sinceOthers.edits.length) return [];
  // A deleted file is shown whole.
  return [toDiff(sinceOthers, sinceOthers.to ? rest : [])];
}

/** Returns a test of whether an edit removes a line that one of `edits` adds, or the reverse. */
function matchUndoing(edits: Edit[]): (edit: Edit) => boolean {
  const kinds = new Map(edits.map(({ text, kind }) => [text, kind]));
  return ({ kind, text }) => hasWord(text) && (kinds.get(text) ?? kind) !== kind;
}

/** A line of others keeps its text when an own edit beside it changes its key. No receipt may claim it. */
function matchOthersEdits({ trusted, reviewed }: FileFacts): (edit: Edit) => boolean {
  const lines = new Set(trusted.edits.map(({ kind, text }) => kind + text));
  return ({ key, kind, text }) =>
    !reviewed.keys.has(key) && (trusted.keys.has(key) || (hasWord(text) && lines.has(kind + text)));
}

function toDiff({ path, renamed_from, from, to }: VersionChange, hidden: Edit[] = []): Diff {
  return { path, renamed_from, from, to, hidden: keysOf(hidden) };
}
