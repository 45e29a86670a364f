// What a stop teaches the gate about files, findings and commits. `settle.ts` has the counts.
import { filesOf, isBlocking, type PlacedFinding, type Plan } from "@codex-cc/review-engine";
import type { Severity } from "@codex-cc/review-schema";
import { listUnsent } from "./plan.ts";
import type { GateState } from "./record.ts";

/** What a review made of the earlier findings. */
export interface Answered {
  objected: string[];
  resolved: string[];
}

/** After a review in which no part failed. */
export function rememberReview(
  state: GateState,
  plan: Plan,
  { objected, resolved }: Answered,
  blockOn: Severity,
): GateState {
  const offered = plan.parts.flatMap(({ offers }) =>
    offers.flatMap(({ tracked, status }) =>
      status === "open" && isBlocking(tracked, blockOn) ? tracked.id : [],
    ),
  );
  const unrepeated = [...new Set([...(state.unrepeated ?? []), ...offered])].filter(
    (id) => !objected.includes(id) && !resolved.includes(id),
  );
  // Files that are away for now, as in a stash, are kept.
  const away = state.unsent?.filter(({ path }) => !plan.starts.has(path)) ?? [];
  return { ...state, unrepeated, unsent: [...away, ...listUnsent(plan)] };
}

export function rememberCommits(state: GateState, commits: string[]): GateState {
  return {
    ...state,
    settled_commits: [...new Set([...(state.settled_commits ?? []), ...commits])],
  };
}

/** The findings of the last block that are still open, although no review was shown them at this stop. */
export function listEvaded(
  { objections, blocks }: GateState,
  findings: PlacedFinding[],
  { parts }: Plan,
): string[] {
  const offered = new Set(parts.flatMap(({ offers }) => offers.map(({ tracked }) => tracked.id)));
  return findings.flatMap(({ tracked: { id }, status }) =>
    blocks > 0 && status === "open" && objections?.ids.includes(id) && !offered.has(id) ? id : [],
  );
}

/** The findings that went to the user, and are still open on the session's work. */
export function listStanding(
  { handed_over = [] }: GateState,
  { earlier, starts }: Plan,
  { resolved }: Answered,
): string[] {
  return earlier.placed
    .filter(
      ({ tracked, status }) =>
        status === "open" && filesOf(tracked).some((path) => starts.has(path)),
    )
    .map(({ tracked }) => tracked.id)
    .filter((id) => handed_over.includes(id) && !resolved.includes(id));
}
