// Reads what each session in the checkout has done, for the engine to say whose each file is.
import { relative, sep } from "node:path";
import { assignFiles, type SessionWork, type Whose } from "@codex-cc/review-engine";
import { stateNameOf } from "../../state/layout.ts";
import { valueOf } from "../../state/read.ts";
import { readToolUse } from "../../state/tool-use.ts";
import { type GateRecord, readGateState } from "./record.ts";
import { isLive, listSessions } from "./sessions.ts";
import type { GatedSession, StopJob } from "./stop.ts";
import { type Change, listChangedPaths, listNewChanges, readTurns, wasIdle } from "./turns.ts";

export interface FoundWhose {
  whose: Whose;
  /** The sessions that have ended. This stop takes over the work of those that `owe` some. */
  ended: { session: string; state: Partial<GateRecord>; owes: boolean }[];
}

/** As of one of the session's marks. */
export async function findWhose(
  gated: GatedSession,
  { mark, snapshot }: Pick<StopJob, "mark" | "snapshot">,
): Promise<FoundWhose> {
  const { home, workspace, signal } = gated;
  const { root } = workspace;
  const inCheckout = (paths: string[]) =>
    paths.map((path) => relative(root, path).replaceAll(sep, "/"));
  const readWork = (session: string, changes: Change[], edited: string[]) => {
    const stored = readGateState(home, session, root);
    const state: Partial<GateRecord> = valueOf(stored) ?? {};
    const untaken = listNewChanges({ changes }, state);
    const changed = [...(state.owed ?? []), ...untaken.flatMap(({ paths }) => paths ?? [])];
    const hasUnknownChanges = stored.kind === "damaged" || untaken.some(({ paths }) => !paths);
    return { session, state, changed, hasUnknownChanges, edited: inCheckout(edited) };
  };

  const live: SessionWork[] = [];
  const ended: ReturnType<typeof readWork>[] = [];
  for (const other of listSessions(home, root, gated.session)) {
    const { session, turns, seen, newChanges } = other;
    const hasEnded = !isLive(gated, other);
    const { tools, newlyEdited } = readToolUse(turns?.transcript, turns?.tools);
    // No mark has the turn that it is in, or in which it crashed.
    const hasCrashed = hasEnded && !(seen && wasIdle(seen, tools));
    const paths = hasCrashed
      ? await listChangedPaths(seen?.tree, snapshot, signal)
      : inCheckout(newlyEdited);
    const work = readWork(session, [...newChanges, { mark: Infinity, paths }], tools.edited);
    (hasEnded ? ended : live).push(work);
  }

  const turns = readTurns(home, gated.session);
  const changes = turns?.checkouts[stateNameOf(home, root)]?.changes.filter(
    (each) => each.mark <= mark,
  );
  const own = readWork(gated.session, changes ?? [], turns?.tools.edited ?? []);
  // Only a prompt can show that a change came before a turn, and so is the user's.
  own.hasUnknownChanges ||= !turns?.has_prompt;
  return {
    whose: assignFiles(own, live, ended),
    ended: ended.map((each) => ({
      ...each,
      owes: each.hasUnknownChanges || each.changed.length > 0,
    })),
  };
}

export function hasOwnFiles({ owed, owesAll, leftToOthers }: Whose): boolean {
  return owesAll || [...owed].some((path) => !leftToOthers.has(path));
}
