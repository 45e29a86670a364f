import { findRepository, type Snapshot, type Unavailable } from "@codex-cc/git-snapshot";
import type { GateState } from "../store/gate-state.ts";
import { valueOf } from "../store/read.ts";
import { readSessionStart } from "../store/sessions.ts";
import { liveWriters } from "../store/writers.ts";
import type { Workspace } from "../workspace.ts";
import { type Baseline, findBaseline } from "./baseline.ts";

/** One stop of one session, in the workspace that the gate watches. */
export interface Stop {
  home: string;
  session: string;
  workspace: Workspace;
  signal: AbortSignal;
}

export interface Observation {
  snapshot: Snapshot | undefined;
  /** `undefined` outside Git. */
  baseline: Baseline | undefined;
  /** What the user should hear, whatever the outcome. */
  notes: string[];
}

/** Finds what to compare the working tree with. It throws if Git cannot say. */
export async function observe(
  { home, session, workspace, signal }: Stop,
  taken: Snapshot | Unavailable | undefined,
  state: GateState,
): Promise<Observation> {
  const { root } = workspace;
  if (!taken) {
    const note =
      "This is not a Git repository, so on every stop Codex reviews what Claude's last message describes.";
    return { snapshot: undefined, baseline: undefined, notes: [note] };
  }

  const snapshot = taken.kind === "tree" ? taken : undefined;
  const repository = snapshot ?? (await findRepository(root, { signal }));
  if (repository.kind === "unavailable") throw new Error(repository.message);

  const stored = readSessionStart(home, session);
  const record = valueOf(stored);
  const start = record?.workspace === root ? record.head : null;
  const baseline = await findBaseline(
    { root, state, start, head: repository.head, snapshot },
    signal,
  );
  const notes = [
    ...(taken.kind === "unavailable"
      ? [`There is no snapshot, so Codex reviews the working tree on every stop. ${taken.message}`]
      : []),
    // It matters only when it has cost the gate its baseline.
    ...(stored.kind === "damaged" && baseline.notes.length > 0 ? [stored.problem] : []),
    ...baseline.notes,
  ];
  return { snapshot, baseline, notes };
}

export function hasLiveRescue({ home, session, workspace }: Stop): boolean {
  return liveWriters(home, workspace.root).some(
    (writer) => writer.kind === "rescue" && writer.session === session,
  );
}
