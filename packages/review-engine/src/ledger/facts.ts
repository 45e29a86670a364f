// Reads all that decides what is sent of each file. `choose.ts` then decides, with no I/O.
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Range } from "@codex-cc/git-snapshot/internal/history";
import { applyChange, type VersionChange } from "@codex-cc/git-snapshot/internal/snapshots";
import pLimit from "p-limit";
import { type Edit, isChanged, keysOf, readEdits } from "../change/edits.ts";
import { listChanges, namesOf, type WorkFile } from "../change/files.ts";
import { filesOf, type TrackedFinding } from "../findings/fold.ts";
import { groupBy } from "../group.ts";
import type { Terms } from "../policy.ts";
import { acceptorOfStamps } from "../rules.ts";
import type { Store } from "../store.ts";
import type { PassedFile } from "./passed.ts";
import { addUpTo, countsWithFindings, isBlocking, type Receipt } from "./receipts.ts";

const FILES_AT_ONCE = 4;

/** What is known of whose work a change is. A review by hand knows none of it. */
export interface Ownership {
  /** The gate's session, whose passed versions need no receipt. */
  session?: string;
  /** The work's own commits under the reviewed one. */
  commits?: string[];
  /** Others' changes that the work builds on, oldest first. */
  included?: Range[];
  /** Changes that need no review if the work has them, such as others' commits that it squashed. */
  trusted?: Range[];
  /** The same in both directions, but only for files in submodules. */
  trustedInSubmodules?: Range[];
  /** Others' commits that a reset has just taken off `HEAD`. Their lines count as having passed. */
  reset?: Range[];
  /** Blocking findings whose files are sent again only if they change. */
  waived?: Set<string>;
  /** The receipts of reviews that Claude started then do not count. */
  hasConversation?: boolean;
}

/** Some changes of one file, and the keys of their edits. */
export interface KnownChanges {
  changes: VersionChange[];
  keys: Set<string>;
}

export interface FileFacts extends WorkFile {
  /** As it is stored. `sincePassed` says whether it counts. */
  passed: PassedFile | undefined;
  /** The file has an open blocking finding. `waived` if every such finding is. */
  suspension: "suspended" | "waived" | undefined;
  reviewed: KnownChanges;
  trusted: KnownChanges & { edits: Edit[] };
  /** From the origin. Left out if ids alone settle the file, or nothing of it is known. */
  edits: Edit[] | undefined;
  /** The change since the file last passed. `lost` if that version cannot be had any more. */
  sincePassed: SincePassed | "lost" | undefined;
  /** The change since the last of the unmerged changes that are new, and what those changes did. */
  sinceOthers: (ComparedChange & { othersEdits: Edit[] }) | undefined;
}

interface ComparedChange extends VersionChange {
  edits: Edit[];
}

/** `from` is the passed version, brought up to date with what others have changed since. */
export interface SincePassed extends ComparedChange {
  /** Others' changes conflicted with it, so `from` has the lines of both sides. */
  hasConflict: boolean;
  /** `from` has all of the unmerged changes. */
  includesUnmerged: boolean;
}

export interface LedgerSources {
  store: Pick<Store, "readReceipts">;
  terms: Terms;
  ownership: Ownership;
  /** All of the repository's findings, and those that are open in this change. */
  findings: { known: TrackedFinding[]; open: TrackedFinding[] };
  passed: Map<string, PassedFile>;
  signal: AbortSignal;
}

/** What is known of a file by the ids of its versions, before any content is compared. */
interface FileHistory extends Pick<FileFacts, "passed" | "suspension"> {
  file: WorkFile;
  /** Those that count. */
  receipts: Receipt[];
  trusted: VersionChange[];
  /** Those that the passed version had not taken in. */
  newUnmerged: VersionChange[];
  sincePassed: Omit<SincePassed, "edits"> | "lost" | undefined;
  sinceOthers: VersionChange | undefined;
}

export async function readFacts(
  root: string,
  files: WorkFile[],
  sources: LedgerSources,
): Promise<FileFacts[]> {
  const histories = await readHistories(root, files, sources);
  // One comparison serves all files, because each takes several processes.
  const compared = await readEdits(root, histories.flatMap(listToCompare), sources.signal);
  return histories.map((history) => toFacts(history, compared));
}

async function readHistories(
  root: string,
  files: WorkFile[],
  { store, terms, ownership, findings, passed, signal }: LedgerSources,
): Promise<FileHistory[]> {
  const { trusted = [], trustedInSubmodules = [], reset = [], waived = new Set() } = ownership;
  const allNames = (file: WorkFile) => [
    ...new Set([file, passed.get(file.path) ?? [], file.unmerged].flat().flatMap(namesOf)),
  ];
  const paths = new Set(files.flatMap(allNames));
  const list = (ranges: Range[]) => listChanges(root, paths.size > 0 ? ranges : [], signal, paths);
  const hasSubmodules = existsSync(join(root, ".gitmodules"));
  const moves = await list(hasSubmodules ? trustedInSubmodules : []);
  const inSubmodules = moves.flatMap(({ isInSubmodule, path, from, to }) =>
    isInSubmodule
      ? [
          { path, from, to },
          { path, from: to, to: from },
        ]
      : [],
  );
  const trustedByPath = groupBy([...(await list(trusted)), ...inSubmodules], ({ path }) => path);
  const resetByPath = groupBy(await list(reset), ({ path }) => path);
  const known = new Map(findings.known.map((each) => [each.id, each]));
  const blocking = findings.open.filter((each) => isBlocking(each, terms.blockOn));
  const hadTheseRules = acceptorOfStamps(root, terms.rules, signal);

  return pLimit(FILES_AT_ONCE).map(files, async (file): Promise<FileHistory> => {
    const { path, to } = file;
    const names = allNames(file);
    const receipts: Receipt[] = [];
    for (const receipt of names.flatMap((name) => store.readReceipts(name))) {
      if (receipt.is_from_claude && ownership.hasConversation) continue;
      const counts = countsWithFindings(receipt, known, { ...terms, waived });
      if (counts && (await hadTheseRules(receipt.rules))) receipts.push(receipt);
    }
    const others = [...file.unmerged, ...names.flatMap((name) => trustedByPath.get(name) ?? [])];

    // Another session may have trusted commits that this one wrote, so its word needs receipts.
    const stored = passed.get(path);
    const isBacked = (change: PassedFile) =>
      change.session === ownership.session ||
      (change.from === file.from && addUpTo([...receipts.filter(isWhole), ...others], change));
    const last =
      stored && isBacked(stored) && (await hadTheseRules(stored.rules)) ? stored : undefined;
    const newUnmerged = file.unmerged.filter((change) => !last?.unmerged?.includes(change.to));
    const steps = { last, reset: resetByPath.get(path) ?? [], unmerged: newUnmerged };
    const newest = newUnmerged.at(-1);

    const own = blocking.filter((each) => filesOf(each).includes(path));
    const isWaived = own.every(({ id }) => waived.has(id));
    return {
      file,
      passed: stored,
      suspension: own.length === 0 ? undefined : isWaived ? "waived" : "suspended",
      receipts,
      trusted: others,
      newUnmerged,
      sincePassed: await findChangeSincePassed(root, file, steps, signal),
      sinceOthers: newest && { path, from: newest.to, to },
    };
  });
}

/** Nothing is compared if ids settle the file, or if there is nothing to compare its change with. */
function listToCompare(history: FileHistory): VersionChange[] {
  const { file, receipts, trusted, sincePassed, sinceOthers, suspension } = history;
  const since = sincePassed === "lost" ? undefined : sincePassed;
  const hasOneReceipt = receipts.some((each) => isWhole(each) && addUpTo([each], file));
  const hasNews = suspension ?? sinceOthers ?? (since && (isChanged(since) || since.hasConflict));
  if (!hasNews && (hasOneReceipt || addUpTo(trusted, file))) return [];
  if (!since && receipts.length + trusted.length === 0) return [];
  return [
    file,
    since ?? [],
    sinceOthers ?? [],
    trusted,
    receipts.filter(({ keys }) => !keys),
  ].flat();
}

function toFacts(history: FileHistory, compared: Map<VersionChange, Edit[]>): FileFacts {
  const { file, passed, suspension, receipts, trusted, sincePassed: since, sinceOthers } = history;
  const editsOf = (...changes: VersionChange[]) =>
    changes.flatMap((each) => compared.get(each) ?? []);
  const reviewedKeys = receipts.flatMap((each) => each.keys ?? [...keysOf(editsOf(each))]);
  const trustedEdits = editsOf(...trusted);
  const isLost = since === "lost" || (since && isChanged(since) && !compared.has(since));
  return {
    ...file,
    passed,
    suspension,
    reviewed: { changes: receipts.filter(isWhole), keys: new Set(reviewedKeys) },
    trusted: { changes: trusted, keys: keysOf(trustedEdits), edits: trustedEdits },
    edits: compared.get(file),
    sincePassed: isLost ? "lost" : since && { ...since, edits: editsOf(since) },
    sinceOthers: sinceOthers && {
      ...sinceOthers,
      edits: editsOf(sinceOthers),
      othersEdits: editsOf(...history.newUnmerged),
    },
  };
}

function isWhole({ has_others_lines }: Receipt): boolean {
  return !has_others_lines;
}

/** Makes the passed change again on the file's origin, which a pull or a rebase may have moved. */
async function findChangeSincePassed(
  root: string,
  file: WorkFile,
  steps: { last: PassedFile | undefined; reset: VersionChange[]; unmerged: VersionChange[] },
  signal: AbortSignal,
): Promise<Omit<SincePassed, "edits"> | "lost" | undefined> {
  const { last, reset, unmerged } = steps;
  const isAway = last?.holder && !isChanged(file);
  if (isAway || (!last && reset.length === 0)) return undefined;
  let [from, hasConflict, includesUnmerged] = [file.from, false, true];
  for (const change of last ? [...reset, last] : reset) {
    const merged = await applyChange(root, { ...change, path: file.path }, from, { signal });
    if (!merged) return "lost";
    [from, hasConflict] = [merged.version, hasConflict || merged.hasConflict];
  }
  for (const change of unmerged) {
    const merged = await applyChange(root, change, from, { signal });
    if (merged && !merged.hasConflict) from = merged.version;
    else includesUnmerged = false;
  }
  const renamed_from = findOwnRename(file, last, unmerged);
  return { path: file.path, renamed_from, from, to: file.to, hasConflict, includesUnmerged };
}

/** The path that the file had when it passed, if it was the work that renamed it since. */
function findOwnRename(
  file: WorkFile,
  last: PassedFile | undefined,
  unmerged: VersionChange[],
): string | undefined {
  if (!last || last.path === file.path) return undefined;
  const hasOriginsName = file.from !== null && !file.renamed_from;
  const isRenamedBack = last.renamed_from === file.path;
  const isByOthers =
    (hasOriginsName && !isRenamedBack) ||
    unmerged.some((change) => change.renamed_from === last.path);
  return isByOthers ? undefined : last.path;
}
