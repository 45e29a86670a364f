// Decides what is sent of each file:
//
// 1. A file that has passed here before is compared with that version, so that removals show.
// 2. Any other file is compared with its origin.
// 3. Edits that were reviewed before, or are others' work, are left out of that diff.
// 4. `findWhyResent` lists the exceptions, where reviewed edits are sent again.
import type { VersionChange } from "@codex-cc/git-snapshot/internal/snapshots";
import { type Edit, hasWord, isChanged, keysOf } from "../change/edits.ts";
import type { WorkFile } from "../change/files.ts";
import type { Diff } from "../change/patches.ts";
import type { FileFacts, KnownChanges, SincePassed } from "./facts.ts";
import type { PassedFile } from "./passed.ts";
import { addUpTo } from "./receipts.ts";

/** A file of the work, and what a review makes of it. */
export interface FileToReview extends WorkFile {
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

/** What the files of the work say together. */
interface Approved {
  /** Some work that passed is still there. It may depend on any lines that are removed. */
  remains: boolean;
  /** A file has lost all its approved lines, and Git has pruned the version that could show them. */
  hasLostRemoval: boolean;
}

/** Leaves out the files that are as their origin has them, with nothing to review. */
export function chooseDiffs(files: FileFacts[]): FileToReview[] {
  const approved = {
    remains: files.some(keepsPassedWork),
    hasLostRemoval: files.some((file) => isPassedVersionLost(file) && !isChanged(file)),
  };
  return files.flatMap((file) => {
    const since = findUsablePassed(file, approved);
    const unreviewed = listUnreviewed(file, since);
    const isResent = findWhyResent(file, unreviewed, approved) !== undefined;
    const diffs = isResent ? listWithReviewed(file, since) : unreviewed;
    return diffs.length > 0 || isChanged(file) ? describeFile(file, diffs, isResent) : [];
  });
}

/** For a review of the whole change. */
export function withWholeChange(file: WorkFile, passed: PassedFile | undefined): FileToReview {
  const flags = { isSuspended: false, hasReviewedLines: false, hasOthersLines: false };
  return { ...file, ...flags, diffs: [toDiff(file)], keys: [], passed, needsReceipt: false };
}

function findWhyResent(file: FileFacts, unreviewed: Diff[], approved: Approved) {
  const { suspension, passed, from, reviewed } = file;
  if (suspension === "suspended") return "has-blocking-finding";
  if (suspension === "waived" && unreviewed.length > 0) return "has-waived-finding-and-new-edits";
  if (approved.hasLostRemoval && keepsPassedWork(file)) return "may-depend-on-lost-lines";
  // It differs from what passed, yet has no new edit and no receipt. So approved lines were removed.
  const hasChanged =
    isPassedVersionLost(file) && passed?.from === from && !addUpTo(reviewed.changes, file);
  return hasChanged && unreviewed.length === 0 ? "has-lost-lines" : undefined;
}

function describeFile(file: FileFacts, diffs: Diff[], isResent: boolean): FileToReview {
  const { path, renamed_from, from, to, unmerged, passed, suspension, edits = [] } = file;
  const isOthers = matchOthersEdits(file);
  const isAllOthers = isChanged(file) && fromOrigin(file, [file.trusted]).length === 0;
  const hasOthersLines = isAllOthers || unmerged.length > 0 || edits.some(isOthers);
  const leavesSomeOut = diffs.every((diff) => diff.from !== from || diff.hidden.size > 0);
  // No receipt can have the whole of a change with others' lines, so such a file gets one per new version.
  const records = hasOthersLines ? [passed ?? file] : file.reviewed.changes;
  const isRecorded = records.some((record) => addUpTo([record], file));
  const isSuspended = suspension !== undefined;
  const work = { path, renamed_from, from, to, unmerged, passed };
  return {
    ...work,
    diffs,
    keys: [...keysOf(edits.filter((edit) => !isOthers(edit)))],
    isSuspended,
    hasOthersLines,
    hasReviewedLines: leavesSomeOut && !isResent && !isAllOthers,
    needsReceipt: diffs.length === 0 && edits.length > 0 && !isSuspended && !isRecorded,
  };
}

function isPassedVersionLost({ sincePassed, passed }: FileFacts): boolean {
  return sincePassed === "lost" && !passed?.holder;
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
function findUsablePassed(file: FileFacts, approved: Approved): SincePassed | undefined {
  const { sincePassed: since, passed } = file;
  if (!since || since === "lost") return undefined;
  // A conflict was resolved by keeping both sides. Only a diff from the origin shows that.
  if (since.hasConflict && !isChanged(since)) return undefined;
  if (!undoesApprovedEdits(file, since)) return since;
  // Lines that are in a stash or on another branch have not been removed.
  if (passed?.holder) return undefined;
  // A removal is shown if other approved work may depend on the lines, or if some may be others'.
  return approved.remains || passed?.has_others_lines ? since : undefined;
}

/** Whether a change has edits that the whole change lacks, as when it removes an approved line. */
function undoesApprovedEdits({ edits = [] }: FileFacts, since: SincePassed): boolean {
  const whole = keysOf(edits);
  return since.edits.some(({ key }) => !whole.has(key));
}

function listUnreviewed(file: FileFacts, since: SincePassed | undefined): Diff[] {
  const known = [file.reviewed, file.trusted];
  const undone = since?.includesUnmerged ? [] : listUndoneOthers(file);
  if (!since) return [...fromOrigin(file, known), ...undone];
  // A line that was approved once is new again if a teammate has removed it since.
  const added = since.edits.filter(({ kind }) => kind === "added");
  if (file.unmerged[0] && added.some(matchUndoing(file.trusted.edits)))
    return [toDiff(since), ...undone];
  // Half of a replacement, a move or a copy would mislead, so only whole runs of edits are left out.
  // If approved lines are undone, that is all of the edits or none.
  const isUndoing = undoesApprovedEdits(file, since);
  const unknown = since.edits.filter((edit) => !isKnown(edit, isUndoing ? [file.reviewed] : known));
  const newRuns = new Set(unknown.map(({ run }) => run));
  const oldEdits =
    isUndoing && unknown[0] ? [] : since.edits.filter(({ run }) => !newRuns.has(run));
  return [...toDiffs(since, since.edits, oldEdits, known), ...undone];
}

/** All own edits since the origin. A file that has none left was blocked for removing approved lines. */
function listWithReviewed(file: FileFacts, since: SincePassed | undefined): Diff[] {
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
  const hasOnlyOldEdits = edits !== undefined && edits.length === oldEdits.length;
  return hasOnlyOldEdits || addUpTo(steps, change) ? [] : [toDiff(change, oldEdits)];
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
