// The gated sessions of one checkout. Each is listed from its first mark there until it has ended
// and owes nothing, or another has taken over what it owes.
import { existsSync } from "node:fs";
import { checkoutFile, fileNameFor, stateFolderOf, stateNameOf } from "../../state/layout.ts";
import { readAllUnchecked, writeUnchecked } from "../../state/unchecked.ts";
import { discard } from "../../state/write.ts";
import type { GateRecord } from "./record.ts";
import type { GatedSession } from "./stop.ts";
import { isShowing } from "./terminal.ts";
import {
  type Change,
  listNewChanges,
  peekAtGateState,
  readTurns,
  type SeenCheckout,
  type Turns,
} from "./turns.ts";

export interface ListedSession {
  session: string;
  turns: Turns | undefined;
  seen: SeenCheckout | undefined;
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
      const seen = turns?.checkouts[stateNameOf(home, root)];
      return { session, turns, seen, state, newChanges: listNewChanges(seen, state) };
    },
  );
}

/** Its Claude Code runs, and has not gone on to another session. */
export function isLive(context: GatedSession, { session, turns }: ListedSession): boolean {
  return turns !== undefined && isShowing(context, turns.claude, session);
}

function listingOf(home: string, root: string, session: string): string {
  return checkoutFile(home, root, `session-${fileNameFor(session)}`);
}
