// Reads what each session in the checkout has done, for the engine to say whose each file is.
import { relative, sep } from "node:path";
import { realPath } from "@codex-cc/git-snapshot/internal/workspace";
import { assignFiles, type SessionWork, type Whose } from "@codex-cc/review-engine";
import { stateNameOf } from "../../state/layout.ts";
import type { GateRecord } from "./record.ts";
import { isLive, type ListedSession, listSessions } from "./sessions.ts";
import type { GatedSession, StopJob } from "./stop.ts";
import { readToolUse } from "./tool-use.ts";
import { type Change, listChangedPaths, listNewChanges, readTurns, wasIdle } from "./turns.ts";

export interface FoundWhose {
  whose: Whose;
  /** The sessions that have ended. This stop takes over the work of those that `owe` some. */
  ended: (ListedSession & { owes: boolean })[];
}

/** As of one of the session's marks. */
export async function findWhose(
  gated: GatedSession,
  state: Partial<GateRecord>,
  { mark, snapshot }: Pick<StopJob, "mark" | "snapshot">,
): Promise<FoundWhose> {
  const { home, session, workspace, signal } = gated;
  const { root } = workspace;
  const inCheckout = (paths: string[]) =>
    paths.map((path) => relative(root, realPath(path)).replaceAll(sep, "/"));
  const toWork = ({ owed = [] }: Partial<GateRecord>, changes: Change[], edited: string[]) => ({
    changed: [...owed, ...changes.flatMap(({ paths }) => paths ?? [])],
    hasUnknownChanges: changes.some(({ paths }) => paths === null),
    edited: inCheckout(edited),
  });

  const live: SessionWork[] = [];
  const ended: (ListedSession & { work: SessionWork })[] = [];
  for (const other of listSessions(home, root, session)) {
    const { turns, newChanges } = other;
    const hasEnded = !isLive(gated, other);
    const { tools, newlyEdited } = readToolUse(turns?.transcript, turns?.tools);
    const seen = turns?.checkouts[stateNameOf(home, root)];
    // No mark has the turn that it is in, or in which it crashed.
    let paths: string[] | null = inCheckout(newlyEdited);
    if (hasEnded && !wasIdle(seen, tools))
      paths = await listChangedPaths(seen?.tree, snapshot, signal);
    const work = toWork(other.state, [...newChanges, { mark, paths }], tools.edited);
    if (hasEnded) ended.push({ ...other, work });
    else live.push(work);
  }

  const turns = readTurns(home, session);
  const changes = listNewChanges({ home, root }, turns, state).filter((each) => each.mark <= mark);
  const own = toWork(state, changes, turns?.tools.edited ?? []);
  // Only a prompt can show that a change came before a turn, and so is the user's.
  own.hasUnknownChanges ||= !turns?.typed;
  return {
    whose: assignFiles(
      own,
      live,
      ended.map(({ work }) => work),
    ),
    ended: ended.map(({ work, ...rest }) => ({
      ...rest,
      owes: work.hasUnknownChanges || work.changed.length > 0,
    })),
  };
}

export function hasOwnFiles({ owed, owesAll, leftToOthers }: Whose): boolean {
  return owesAll || [...owed].some((path) => !leftToOthers.has(path));
}
