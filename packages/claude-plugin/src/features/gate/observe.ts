import { findRepository, type Snapshot } from "@codex-cc/git-snapshot";
import type { Status } from "@codex-cc/review-engine";
import { valueOf } from "../../state/read.ts";
import { liveWriters } from "../runs/index.ts";
import { type Baseline, findBaseline, type Head } from "./baseline.ts";
import type { Situation } from "./plan.ts";
import type { GateState } from "./record.ts";
import { readSessionStart } from "./session-start.ts";
import type { SnapshotResult, Stop } from "./stop.ts";

export interface Observation {
  snapshot: Snapshot | undefined;
  /** `undefined` outside Git. */
  baseline: Baseline | undefined;
  /** The commit that the session started on, if it started in this workspace. */
  start: Head | null;
  /** What the user should hear, whatever the outcome. */
  notes: string[];
}

/** Finds what to compare the working tree with. It throws if Git cannot say. */
export async function observe(
  { home, session, workspace, signal }: Stop,
  snapshotResult: SnapshotResult,
  state: GateState,
): Promise<Observation> {
  const { root } = workspace;
  if (!snapshotResult) {
    const note =
      "This is not a Git repository, so on every stop Codex reviews what Claude's last message describes.";
    return { snapshot: undefined, baseline: undefined, start: null, notes: [note] };
  }

  const snapshot = snapshotResult.kind === "tree" ? snapshotResult : undefined;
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
    ...(snapshotResult.kind === "unavailable"
      ? [
          `There is no snapshot, so Codex reviews the working tree on every stop. ${snapshotResult.message}`,
        ]
      : []),
    // A damaged start record is worth a word only if the gate needed it.
    ...(stored.kind === "damaged" && baseline.notes.length > 0 ? [stored.problem] : []),
    ...baseline.notes,
  ];
  return { snapshot, baseline, start, notes };
}

export function hasLiveRescue(stop: Stop): boolean {
  return liveWriters(stop, stop.workspace.root).some(
    (writer) => writer.kind === "rescue" && writer.session === stop.session,
  );
}

/** How the findings that held Claude back stand now. They are read only if no review is about to. */
export async function findObjectionStatuses(
  stop: Stop,
  { objections }: GateState,
  { tree, baselineTree }: Pick<Situation, "tree" | "baselineTree">,
): Promise<Status[] | undefined> {
  if (!objections || (tree !== objections.tree && tree !== baselineTree)) return undefined;
  const { findCheckout, followFindings } = await import("../findings/index.ts");
  const checkout = await findCheckout(stop.workspace, tree, stop.signal);
  // Back at the baseline, this is what resolves the findings whose files are put back.
  const { findings } = await followFindings(stop, stop.workspace, { checkout });
  const statuses = new Map(findings.map(({ tracked, status }) => [tracked.id, status]));
  return objections.ids.map((id) => statuses.get(id) ?? "open");
}
