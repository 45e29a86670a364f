import { statSync } from "node:fs";
import { markHistory, type WorkStart } from "@codex-cc/git-snapshot/internal/history";
import { findWorkspace } from "@codex-cc/git-snapshot/internal/workspace";
import { knownPathsOf } from "../../state/identity.ts";
import { sessionFile } from "../../state/layout.ts";
import { valueOf } from "../../state/read.ts";
import type { GateRecord } from "./record.ts";
import { readSessionStart } from "./session-start.ts";
import type { Stop } from "./stop.ts";
import type { FoundWhose } from "./find-whose.ts";

export interface FoundStart {
  start: WorkStart;
  /** With `first_head` if it was needed. */
  state: GateRecord;
  notes: string[];
}

/** Where the session started, if that was in this repository. Otherwise, `HEAD` as the gate first finds it. */
export async function findStart(
  stop: Stop,
  state: GateRecord,
  head: string | null,
): Promise<FoundStart> {
  const start = readStart(stop, stop.session, state);
  if (start) return { start, state, notes: [] };

  const stored = readSessionStart(stop.home, stop.session);
  const history = await markHistory(stop.workspace.root, { signal: stop.signal });
  return {
    start: { commit: head, ...history },
    state: { ...state, first_head: { commit: head, history } },
    notes: [
      ...(stored.kind === "damaged" ? [stored.problem] : []),
      "This session's start commit is not known in this workspace, so the gate starts from the current HEAD. Earlier commits were not reviewed.",
    ],
  };
}

/** The earliest start of the work that the session has taken over, if that is before its own. */
export function findInheritedStart(
  stop: Stop,
  { start, state }: FoundStart,
  ended: FoundWhose["ended"],
): WorkStart | undefined {
  const starts = ended.flatMap(({ session, state: theirs, owes }) =>
    owes ? (theirs.inherited_start ?? readStart(stop, session, theirs) ?? []) : [],
  );
  return [...(state.inherited_start ? [state.inherited_start] : []), ...starts]
    .filter(({ time }) => time <= start.time)
    .sort((a, b) => a.time - b.time)[0];
}

function readStart(
  { home, workspace }: Stop,
  session: string,
  { first_head }: Partial<GateRecord>,
): WorkStart | undefined {
  const record = valueOf(readSessionStart(home, session));
  const isHere = record && knownPathsOf(home, workspace.root).includes(record.workspace);
  const isInSibling =
    record?.history &&
    knownPathsOf(home, workspace.repository).includes(findWorkspace(record.workspace).repository);
  if (record?.head && (isHere || isInSibling)) {
    const { reflog, ...shared } = record.history ?? {
      time: Math.floor(statSync(sessionFile(home, session, "start")).mtimeMs / 1000),
      tips: [],
    };
    // Each worktree has a reflog of its own.
    return { ...record.head, ...shared, ...(isHere && { reflog }) };
  }
  if (!first_head) return undefined;
  return { commit: first_head.commit, ...(first_head.history ?? { time: 0, tips: [] }) };
}
