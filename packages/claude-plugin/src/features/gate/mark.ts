import { stateNameOf } from "../../state/layout.ts";
import { snapshotOf } from "../../state/snapshots.ts";
import { isAsSessionStarted } from "./quiet.ts";
import { joinCheckout } from "./sessions.ts";
import type { GatedSession, StopJob } from "./stop.ts";
import { readToolUse } from "./tool-use.ts";
import {
  listChangedPaths,
  listNewChanges,
  peekAtGateState,
  readTurns,
  type Turns,
  wasIdle,
} from "./turns.ts";

/** `inTurn`: the time since the last mark was a turn, whatever the record says. `becomesIdle`: from now on it is not. */
interface Moment {
  inTurn: boolean;
  becomesIdle: boolean;
}

export interface Marked extends Pick<StopJob, "snapshot" | "snapshotProblem"> {
  /** The caller adds to it, and saves it. */
  turns: Turns;
  /** What it has noted as changed. `null` if that is not known. */
  paths: string[] | null;
  isAfterIdle: boolean;
  hasHeadMoved: boolean;
  newlyEdited: string[];
}

/** Sets the session's next mark: see `turns.ts`. */
export async function setMark(gated: GatedSession, moment: Moment): Promise<Marked> {
  const { home, session, workspace, claude, signal } = gated;
  const { root, inGit } = workspace;
  const snapshotResult = inGit ? await snapshotOf(home, root, signal) : undefined;
  const snapshot = snapshotResult?.kind === "tree" ? snapshotResult : undefined;

  const state = peekAtGateState(home, session, root);
  const earlier = readTurns(home, session);
  const transcript = gated.transcriptPath ?? earlier?.transcript;
  const { tools, newlyEdited } = readToolUse(transcript, earlier?.tools);
  const name = stateNameOf(home, root);
  const seen = earlier?.checkouts[name];
  const isAfterIdle = !moment.inTurn && wasIdle(seen, tools);
  const from = seen ?? (snapshot && isAsSessionStarted(gated, snapshot) ? snapshot : undefined);
  const paths = isAfterIdle ? [] : await listChangedPaths(from?.tree, snapshot, signal);

  const mark = Math.max(earlier?.mark ?? 0, state.taken_mark ?? 0) + 1;
  const changes = listNewChanges({ home, root }, earlier, state);
  const now = {
    tree: snapshot?.tree ?? null,
    head: snapshot?.head ?? null,
    idle_at: moment.becomesIdle ? (tools.calls ?? 0) : undefined,
    changes: paths?.length === 0 ? changes : [...changes, { mark, paths }],
  };
  joinCheckout(gated);
  const checkouts = { ...earlier?.checkouts, [name]: now };
  const first = { typed: 0, is_asking: false, named: [] };
  return {
    turns: { ...first, ...earlier, claude, transcript, tools, mark, checkouts },
    snapshotProblem: snapshotResult?.kind === "unavailable" ? snapshotResult.message : undefined,
    snapshot,
    paths,
    isAfterIdle,
    hasHeadMoved: from?.head !== now.head,
    newlyEdited,
  };
}
