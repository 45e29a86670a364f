import { join } from "node:path";
import { isWithin } from "@codex-cc/git-snapshot/internal/workspace";
import { sessionFile, stateNameOf } from "../../state/layout.ts";
import { snapshotOf } from "../../state/snapshots.ts";
import { readToolUse } from "../../state/tool-use.ts";
import { writeUnchecked } from "../../state/unchecked.ts";
import { isAsSessionStarted } from "./quiet.ts";
import type { GateRecord } from "./record.ts";
import { joinCheckout } from "./sessions.ts";
import type { GatedSession, Stop, StopJob } from "./stop.ts";
import {
  type Change,
  countBytes,
  listChangedPaths,
  listNewChanges,
  peekAtGateState,
  readTurns,
  type SeenCheckout,
  type Turns,
  wasIdle,
} from "./turns.ts";

/** After a block the turn goes on, and so it does while its stop is reviewed. */
type Moment = "prompt" | "session-end" | Pick<Stop, "isContinuation" | "runningTasks">;

export interface Marked extends Pick<StopJob, "snapshot" | "snapshotProblem"> {
  /** The caller adds to these two, and then calls `saveMark`. `seen` is a part of `turns`. */
  turns: Turns;
  seen: SeenCheckout;
  state: Partial<GateRecord>;
  /** What the mark has noted as changed. `null` if that is not known. */
  paths: string[] | null;
  isAfterIdle: boolean;
  hasHeadMoved: boolean;
  newlyEdited: string[];
}

/** Sets the session's next mark: see `turns.ts`. */
export async function setMark(gated: GatedSession, moment: Moment): Promise<Marked> {
  const { home, session, workspace, claude, signal } = gated;
  const { root, inGit } = workspace;
  const taken = inGit ? await snapshotOf(home, root, signal) : undefined;
  const snapshot = taken?.kind === "tree" ? taken : undefined;

  const state = peekAtGateState(home, session, root);
  const earlier = readTurns(home, session);
  const transcript = gated.transcriptPath ?? earlier?.transcript;
  const { tools, newlyEdited } = readToolUse(transcript, earlier?.tools);
  const name = stateNameOf(home, root);
  const last = earlier?.checkouts[name];
  const stop = typeof moment === "object" ? moment : undefined;
  const isAfterIdle = !stop?.isContinuation && wasIdle(last, tools, stop !== undefined);
  const from = last ?? (snapshot && isAsSessionStarted(gated, snapshot) ? snapshot : undefined);
  const paths = isAfterIdle ? [] : await listChangedPaths(from?.tree, snapshot, signal);

  const mark = Math.max(earlier?.mark ?? 0, state.taken_mark ?? 0) + 1;
  const changes = [
    ...listNewChanges(last, state),
    ...(paths?.length === 0 ? [] : [{ mark, paths }]),
  ];
  const isBusy = moment === "prompt" ? !isAfterIdle : Boolean(stop?.runningTasks[0]);
  const seen = {
    tree: snapshot?.tree ?? null,
    head: snapshot?.head ?? null,
    is_in_turn: moment === "prompt",
    idle_calls: isBusy ? undefined : (tools.calls ?? 0),
    bytes: countBytes(tools),
    queued: last?.queued ?? 0,
    changes,
  };
  const isOwed = matchOwed(root, [...changes, { mark, paths: state.owed ?? [] }]);
  const edited = tools.edited.filter((path) => newlyEdited.includes(path) || isOwed(path));
  const first = { has_prompt: false, typed: 0, is_asking: false, named: [] };
  const checkouts = { ...earlier?.checkouts, [name]: seen };
  return {
    turns: {
      ...first,
      ...earlier,
      claude,
      transcript,
      tools: { ...tools, edited },
      mark,
      checkouts,
    },
    seen,
    state,
    snapshot,
    snapshotProblem: taken?.kind === "unavailable" ? taken.message : undefined,
    paths,
    isAfterIdle,
    hasHeadMoved: from?.head !== seen.head,
    newlyEdited,
  };
}

/** Returns whether it could. */
export function saveMark(gated: GatedSession, turns: Turns): boolean {
  const isSaved = writeUnchecked(sessionFile(gated.home, gated.session, "turns"), turns);
  // Afterwards, because a listed session with no record counts as one that has ended.
  if (isSaved) joinCheckout(gated);
  return isSaved;
}

/** Returns a test of whether a real path may still be owed, here or in another checkout. */
function matchOwed(root: string, changes: Change[]): (path: string) => boolean {
  if (changes.some(({ paths }) => paths === null)) return () => true;
  const owed = new Set(changes.flatMap(({ paths }) => paths ?? []).map((path) => join(root, path)));
  return (path) => owed.has(path) || !isWithin(root, path);
}
