import { statSync } from "node:fs";
import { markHistory, type WorkStart } from "@codex-cc/git-snapshot/internal/history";
import { findWorkspace } from "@codex-cc/git-snapshot/internal/workspace";
import { knownPathsOf } from "../../state/identity.ts";
import { sessionFile } from "../../state/layout.ts";
import { valueOf } from "../../state/read.ts";
import type { GateRecord } from "./record.ts";
import { readSessionStart } from "./session-start.ts";
import type { Stop } from "./stop.ts";

export interface FoundStart {
  start: WorkStart;
  /** With `first_head` if it was needed. */
  state: GateRecord;
  notes: string[];
}

/** Where the session started, if that was in this repository. Otherwise, `HEAD` as the gate first finds it. */
export async function findStart(
  { home, session, workspace, signal }: Stop,
  state: GateRecord,
  head: string | null,
): Promise<FoundStart> {
  const stored = readSessionStart(home, session);
  const record = valueOf(stored);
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
    return { start: { ...record.head, ...shared, ...(isHere && { reflog }) }, state, notes: [] };
  }
  if (state.first_head) {
    const { commit, history = { time: 0, tips: [] } } = state.first_head;
    return { start: { commit, ...history }, state, notes: [] };
  }

  const history = await markHistory(workspace.root, { signal });
  return {
    start: { commit: head, ...history },
    state: { ...state, first_head: { commit: head, history } },
    notes: [
      ...(stored.kind === "damaged" ? [stored.problem] : []),
      "This session's start commit is not known in this workspace, so the gate starts from the current HEAD. Earlier commits were not reviewed.",
    ],
  };
}
