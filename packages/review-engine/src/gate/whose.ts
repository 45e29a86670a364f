// Whose each changed file is: this session's, the user's, or that of another session in the checkout.
import type { Version } from "@codex-cc/git-snapshot/internal/snapshots";
import type { Severity } from "@codex-cc/review-schema";
import { filesOf, type TrackedFinding } from "../findings/fold.ts";
import type { Objection } from "../job/findings.ts";
import type { Plan } from "../job/plan.ts";
import { isBlocking } from "../ledger/receipts.ts";
import type { GateState } from "./state.ts";

/** What one session has done in a checkout. */
export interface SessionWork {
  /** The files that changed during its turns, and that no stop has passed since. */
  changed: string[];
  /** What some of its turns changed is not known, so it may be any file. */
  hasUnknownChanges: boolean;
  /** The files that its edit tools have changed, of those. */
  edited: string[];
}

/** A changed file that is in none of these is the user's. */
export interface Whose {
  /** All that this session has yet to see passed, including what it leaves to others for now. */
  owed: Set<string>;
  /** No file is known to be the user's. */
  owesAll: boolean;
  /** The part of `owed` that it has just taken over from sessions that have ended. */
  inherited: Set<string>;
  /** These are not reviewed at this stop. */
  leftToOthers: Set<string>;
  /** A file at one of these versions is the session's, although the user has stashed and restored it, or renamed it. */
  owedVersions?: Set<Version>;
}

/**
 * Turns can overlap, so a file can have changed during those of two sessions. It is then left to
 * the other only if the edit tools show that it is the other's. Two sessions never leave it to each other.
 */
export function assignFiles(own: SessionWork, live: SessionWork[], ended: SessionWork[]): Whose {
  const inherited = new Set(ended.flatMap(({ changed }) => changed));
  const owed = new Set([...own.changed, ...inherited]);
  const owesAll = [own, ...ended].some(({ hasUnknownChanges }) => hasUnknownChanges);
  const editedHere = new Set(own.edited);
  const left = live.flatMap(({ changed, edited }) => {
    const editedThere = new Set(edited);
    return changed.filter(
      (path) => (editedThere.has(path) && !editedHere.has(path)) || !(owesAll || owed.has(path)),
    );
  });
  return { owed, owesAll, inherited, leftToOthers: new Set(left) };
}

/** A file that has passed is owed again if a finding on it now blocks, as when the user has reopened that. */
export function withBlockedFiles(
  whose: Whose,
  open: TrackedFinding[],
  { own_findings }: GateState,
  blockOn: Severity,
): Whose {
  const blocking = open.filter(
    (each) => own_findings.includes(each.id) && isBlocking(each, blockOn),
  );
  return { ...whose, owed: new Set([...whose.owed, ...blocking.flatMap(filesOf)]) };
}

function isOwnPath({ owed, owesAll, leftToOthers }: Whose, path: string): boolean {
  return (owesAll || owed.has(path)) && !leftToOthers.has(path);
}

export function isOnOwnFiles(whose: Whose, finding: TrackedFinding): boolean {
  return filesOf(finding).some((path) => isOwnPath(whose, path));
}

/** The user's files, if the review should leave them out: it would be for them alone, or they crowd out the session's. */
export function listUsersFilesToLeaveOut(whose: Whose, plan: Plan): string[] {
  const files = plan.coverage ?? [];
  const own = new Set(files.filter(({ path }) => isOwnFile(whose, plan, path)));
  const hasOwn = (wanted: string) => [...own].some(({ state }) => state === wanted);
  if (hasOwn("reviewed") && !hasOwn("unread")) return [];
  return files.flatMap((file) =>
    own.has(file) || file.state === "earlier" || file.reason === "secret" ? [] : file.path,
  );
}

/** Whether a finding is in one of the session's files, or in an unchanged file that they break. */
export function isOwnObjection(whose: Whose, plan: Plan, { files }: Objection): boolean {
  const [cited = ""] = files;
  // Committing a file changes no file, so no turn's changes have it.
  if (plan.committedSecrets.some(({ finding }) => finding.file === cited)) return true;
  const isChanged = plan.sent.has(cited) || whose.leftToOthers.has(cited);
  return (isChanged ? [cited] : files).some((path) => isOwnFile(whose, plan, path));
}

/** The open findings on inherited files that are new to this session. They do not send those files again. */
export function listInherited(open: TrackedFinding[], whose: Whose, state: GateState): string[] {
  const known = [...state.handed_over, ...state.unrepeated, ...(state.objections?.ids ?? [])];
  return open.flatMap((finding) =>
    !known.includes(finding.id) && filesOf(finding).some((path) => whose.inherited.has(path))
      ? finding.id
      : [],
  );
}

/**
 * What the session still answers for after a stop. `reminders` is given if the stop has passed: the
 * findings that went to the user, of which the next session should hear too.
 */
export function listOwed(whose: Whose, plan: Plan, reminders?: TrackedFinding[]): string[] {
  const own = [...plan.work.keys()].filter((path) => isOwnFile(whose, plan, path));
  const all = new Set([...whose.owed, ...own, ...(whose.owesAll ? plan.outside : [])]);
  if (!reminders) return [...all];
  // This session may have written some of a file that it has left to another.
  const left = plan.outside.filter((path) => all.has(path) && whose.leftToOthers.has(path));
  // Git gets the content of these when they are committed, which the user may do between turns.
  const waiting = (plan.coverage ?? []).flatMap(({ path, reason }) =>
    reason === "stand-in" && all.has(path) ? path : [],
  );
  return [...new Set([...left, ...waiting, ...reminders.flatMap(filesOf)])];
}

/** The versions of the session's files that the plan has something to review in. */
export function listOwnVersions(whose: Whose, plan: Plan): string[] {
  return [...plan.sent.keys()].flatMap(
    (path) => (isOwnFile(whose, plan, path) && plan.work.get(path)?.to) || [],
  );
}

function isOwnFile(whose: Whose, { work }: Plan, path: string): boolean {
  const { to = null, diffs = [] } = work.get(path) ?? {};
  const names = [path, diffs[0]?.renamed_from ?? path];
  return names.some((name) => isOwnPath(whose, name)) || Boolean(whose.owedVersions?.has(to));
}
