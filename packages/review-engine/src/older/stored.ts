// What earlier releases stored, in today's form. Nothing is written for an earlier release.
import { hasSnapshot, resolveCommit } from "@codex-cc/git-snapshot";
import type { Report } from "@codex-cc/review-schema";
import type { FindingEvent } from "../findings/events.ts";
import { LINES_GONE } from "../findings/fold.ts";
import type { GateState } from "../gate/state.ts";
import { findExistingFiles } from "../job/existing-files.ts";

/** `is_edited` stood for `fix`: the finding's lines were not in the result. */
export type StoredEvent = FindingEvent & { is_edited?: boolean | undefined };

/** The first release's gate wrote no receipts. It kept two snapshots for each session. */
export interface StoredGateState extends GateState {
  /** The last one that it approved. */
  approved?: string | null | undefined;
  /** The one on which it reached the block limit. */
  released?: string | null | undefined;
}

export function upgradeEvent({ is_edited, ...event }: StoredEvent): FindingEvent {
  return event.kind === "resolved" && is_edited
    ? { ...event, fix: event.fix ?? LINES_GONE }
    : event;
}

/** If the first release had stopped blocking, the findings that are `open` went to the user. */
export function upgradeGateState(
  { approved, released, ...state }: StoredGateState,
  open: string[],
): GateState {
  const hasHandedOver = released && state.blocks === 0 && state.handed_over.length === 0;
  return {
    ...state,
    trusted_trees: [state.trusted_trees, approved ?? [], released ?? []].flat(),
    handed_over: hasHandedOver ? open : state.handed_over,
  };
}

/** Adds the `existing_files` that SARIF needs and an older report lacks. `HEAD` stands in for content that is gone. */
export async function withExistingFiles(
  report: Report,
  root: string,
  signal: AbortSignal,
): Promise<Report> {
  if (report.existing_files) return report;
  const { head } = report.target;
  const tree =
    head && (await hasSnapshot(root, head, { signal }))
      ? head
      : (await resolveCommit(root, "HEAD", { signal }))?.tree;
  if (!tree) return report;
  return { ...report, existing_files: await findExistingFiles(root, tree, report, signal) };
}
