import { findRepository } from "@codex-cc/git-snapshot";
import type { Workspace } from "@codex-cc/git-snapshot/internal/workspace";
import {
  adoptOlderFindings,
  type Checkout,
  type FindingEvent,
  foldEvents,
  type NewEvent,
  noticePutBack,
  type PlacedFinding,
  placeFinding,
  readCheckout,
  type Scene,
  type TrackedFinding,
} from "@codex-cc/review-engine";
import type { Report } from "@codex-cc/review-schema";
import type { Context } from "../../runtime/context.ts";
import { snapshotOf } from "../../state/snapshots.ts";
import { tryWrite } from "../../state/write.ts";
import { listReports } from "../saved-reports/index.ts";
import {
  hasAdoptedOlderReports,
  markOlderReportsAdopted,
  readEvents,
  saveEvents,
} from "./record.ts";

/** All of a repository's findings, as they stand in one checkout. */
export interface FollowedFindings {
  checkout: Checkout;
  scene: Scene;
  findings: PlacedFinding[];
  /** The ids that this very look resolved, because their files are put back. */
  putBack: string[];
  warnings: string[];
}

interface FollowOptions {
  /** The checkout and the reports, for a caller that has read them already. */
  checkout?: Checkout | undefined;
  reports?: Report[];
  /** Takes the snapshot even if there is no finding yet, for a review that may report one. */
  needsSnapshot?: boolean;
  /** Stores nothing. */
  isDryRun?: boolean | undefined;
}

/** Reads the findings, and records which of them have been put back or have come back since. */
export async function followFindings(
  context: Pick<Context, "home" | "signal">,
  workspace: Workspace,
  options: FollowOptions = {},
): Promise<FollowedFindings> {
  const { home, signal } = context;
  const { events, warnings } = readEvents(home, workspace);
  const hasAdopted = hasAdoptedOlderReports(home, workspace);
  const reports = options.reports ?? (hasAdopted ? [] : listReports(home, workspace).reports);
  const hasWork = options.needsSnapshot || events.length > 0 || reports.length > 0;
  const checkout =
    options.checkout ??
    (await findCheckout(workspace, hasWork ? await takeTree(context, workspace) : null, signal));

  const stored = foldEvents(events);
  const adopted = await adoptOlderFindings(reports, stored, checkout, signal);
  const tracked = [...stored, ...foldEvents(adopted)];
  const scene = await readCheckout(tracked, checkout, signal);
  const place = (all: TrackedFinding[]) => all.map((each) => placeFinding(each, scene));
  const placed = place(tracked);
  const noticed = dateEvents(await noticePutBack(placed, scene, checkout, signal));
  // If this fails, the next look notices the same again.
  if (!options.isDryRun)
    tryWrite(() => {
      saveEvents(home, workspace, [...adopted, ...noticed]);
      if (!hasAdopted && reports.length > 0) markOlderReportsAdopted(home, workspace);
    });
  return {
    checkout,
    scene,
    findings: noticed.length > 0 ? place(foldEvents([...events, ...adopted, ...noticed])) : placed,
    putBack: noticed.flatMap(({ id, kind }) => (kind === "put-back" ? id : [])),
    warnings,
  };
}

/** `report` is the review that caused them, if one did. */
export function dateEvents(events: NewEvent[], report?: Report): FindingEvent[] {
  const at = report?.created_at ?? new Date().toISOString();
  return events.map((event) => ({ ...event, at, report: report?.id ?? null }));
}

/** `tree` is the snapshot of the working tree, if there is one. */
export async function findCheckout(
  { root, inGit }: Workspace,
  tree: string | null,
  signal: AbortSignal,
): Promise<Checkout> {
  const repository = inGit ? await findRepository(root, { signal }) : undefined;
  const { branch = null, head = null } = repository?.kind === "repository" ? repository : {};
  return { root, branch, head, tree };
}

async function takeTree(
  { home, signal }: Pick<Context, "home" | "signal">,
  { root, inGit }: Workspace,
): Promise<string | null> {
  const snapshot = inGit ? await snapshotOf(home, root, signal) : undefined;
  return snapshot?.kind === "tree" ? snapshot.tree : null;
}
