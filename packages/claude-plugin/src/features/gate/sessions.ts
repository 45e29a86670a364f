// The gated sessions of one checkout. Each is listed from its first mark there until it has ended
// and owes nothing, or another has taken over what it owes.
import { existsSync } from "node:fs";
import type { Context } from "../../runtime/context.ts";
import { checkoutFile, fileNameFor, stateFolderOf } from "../../state/layout.ts";
import { describeProcess, isRunning, type MarkedProcess } from "../../state/liveness.ts";
import { readAllUnchecked, readUnchecked, writeUnchecked } from "../../state/unchecked.ts";
import { discard } from "../../state/write.ts";
import type { GateRecord } from "./record.ts";
import type { GatedSession } from "./stop.ts";
import { isShowing } from "./terminal.ts";
import { type Change, listNewChanges, peekAtGateState, readTurns, type Turns } from "./turns.ts";

export interface ListedSession {
  session: string;
  turns: Turns | undefined;
  state: Partial<GateRecord>;
  newChanges: Change[];
}

export function joinCheckout({ home, workspace, session }: GatedSession): void {
  const file = listingOf(home, workspace.root, session);
  if (!existsSync(file)) writeUnchecked(file, { session });
}

export function leaveCheckout(home: string, root: string, session: string): void {
  discard(listingOf(home, root, session));
}

/** All but the session `except`. */
export function listSessions(home: string, root: string, except?: string): ListedSession[] {
  const folder = stateFolderOf(home, "checkouts", root);
  return [...readAllUnchecked<{ session: string }>(folder, "session-").values()].flatMap(
    ({ session }) => {
      if (session === except) return [];
      const [turns, state] = [readTurns(home, session), peekAtGateState(home, session, root)];
      const newChanges = listNewChanges({ home, root }, turns, state);
      return { session, turns, state, newChanges };
    },
  );
}

/** Its Claude Code runs, and has not gone on to another session. */
export function isLive(context: GatedSession, { session, turns }: ListedSession): boolean {
  return turns !== undefined && isShowing(context, turns.claude, session);
}

/** Lists the hook from its start, which is before it can claim the checkout. Returns the function that ends that. */
export function listBackgroundHook({ home, workspace, pid }: GatedSession): () => void {
  const file = checkoutFile(home, workspace.root, `hook-${pid}`);
  writeUnchecked(file, describeProcess(pid));
  return () => discard(file);
}

export function hasBackgroundHook(
  { home, processExists }: Pick<Context, "home" | "processExists">,
  root: string,
): boolean {
  const hooks = readAllUnchecked<MarkedProcess>(stateFolderOf(home, "checkouts", root), "hook-");
  return [...hooks.values()].some((each) => isRunning(each, processExists));
}

/** How the checkout stood after its last stop, in any session. */
export interface Standing {
  /** The open ones. */
  findings: string[];
  /** What the last review came to. `reviewed` is anything but an approval. */
  last: "approved" | "reviewed" | undefined;
}

export function readStanding(home: string, root: string): Standing | undefined {
  return readUnchecked(checkoutFile(home, root, "status"));
}

export function saveStanding(home: string, root: string, standing: Standing): void {
  writeUnchecked(checkoutFile(home, root, "status"), standing);
}

function listingOf(home: string, root: string, session: string): string {
  return checkoutFile(home, root, `session-${fileNameFor(session)}`);
}
