import type { Report } from "@codex-cc/review-schema";
import { adoptOlderFindings } from "../older/reports.ts";
import type { Store } from "../store.ts";
import { type Checkout, noticePutBack, readCheckout } from "./checkout.ts";
import type { FindingEvent, NewEvent } from "./events.ts";
import { foldEvents, type TrackedFinding } from "./fold.ts";
import { type BranchCode, type PlacedFinding, placeFinding } from "./place.ts";
import { followRenames } from "./renames.ts";

/** All of a repository's findings, as they stand in one checkout. */
export interface FollowedFindings {
  checkout: Checkout;
  branchCode: BranchCode;
  findings: PlacedFinding[];
  /** The ids that this call resolved, because their files are put back. */
  putBack: string[];
}

/** Reads the findings, and records which of them have been renamed, put back or brought back since. */
export async function followFindings(
  store: Store,
  checkout: Checkout,
  signal: AbortSignal,
): Promise<FollowedFindings> {
  const stored = store.readEvents();
  const reports = store.readUnadoptedReports();
  const adopted = await adoptOlderFindings(reports, foldEvents(stored), checkout, signal);
  const events = [...stored, ...adopted];
  const { tracked, renames, rename } = await followRenames(foldEvents(events), checkout, signal);
  const branchCode = await readCheckout(tracked, checkout, signal);
  const place = (all: TrackedFinding[]) => all.map((each) => placeFinding(each, branchCode));
  const placed = place(tracked);
  const putBack = await noticePutBack(placed, branchCode, checkout, signal);
  const noticed = dateEvents([...renames, ...putBack]);
  // If this fails, the next call finds the same events again.
  store.save({ events: [...adopted, ...noticed], hasAdoptedReports: reports.length > 0 });
  return {
    checkout,
    branchCode,
    findings: noticed.length > 0 ? place(foldEvents([...events, ...noticed]).map(rename)) : placed,
    putBack: putBack.flatMap(({ id, kind }) => (kind === "put-back" ? id : [])),
  };
}

/** `report` is the review that caused them, if one did. */
export function dateEvents(events: NewEvent[], report?: Report): FindingEvent[] {
  const at = report?.created_at ?? new Date().toISOString();
  return events.map((event) => ({ ...event, at, report: report?.id ?? null }));
}
