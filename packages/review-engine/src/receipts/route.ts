import type { Version } from "@codex-cc/git-snapshot/internal/snapshots";
import type { Change } from "./versions.ts";

/** A change to one file that needs no review. */
export interface Step extends Change {
  /** `history` is someone else's commits. An `approval` may hold some of those too. */
  source: "history" | "approval" | "receipt";
  /** A blocking finding on its result was resolved by later work, so that work must follow it. */
  needsFollowUp?: boolean;
  /** The results of the steps of history that it makes too, with their conflicts resolved. */
  resolves?: Version[];
}

/** A version that steps lead to. Each of its lines is from the base, from others' commits or from a review. */
export interface Route {
  version: Version;
  /** Only receipts were used from this version on, so one receipt can stand for them all. */
  receiptsFrom: Version;
  hasReviewedLines: boolean;
  /** Steps of history that the work builds on, and that could not be made yet. */
  pending: Step[];
  /** The result of the step that still needs its follow-up, if one does. */
  unfinished?: { version: Version } | undefined;
  /** It holds both sides of a conflict, and how that was resolved has not been reviewed. */
  hasConflict: boolean;
}

export function startRoute(version: Version, pending: Step[]): Route {
  return { version, receiptsFrom: version, hasReviewedLines: false, pending, hasConflict: false };
}

/** `version` is what `step` made of the route's. */
export function extend(route: Route, step: Step, version: Version, isConflict = false): Route {
  const isExact = step.from === route.version;
  const isFollowUp = isExact || step.from === route.unfinished?.version;
  const unfinished = isFollowUp ? undefined : route.unfinished;
  return {
    version,
    receiptsFrom: step.source === "receipt" ? route.receiptsFrom : version,
    hasReviewedLines: route.hasReviewedLines || step.source !== "history",
    pending: route.pending.filter((each) => each !== step && !step.resolves?.includes(each.to)),
    unfinished: step.needsFollowUp ? { version: step.to } : unfinished,
    hasConflict: isConflict || (route.hasConflict && !isExact),
  };
}

/** `known`, and then every other route that steps lead to from them with no merge. */
export function followExactSteps(known: Route[], steps: Step[]): Route[] {
  const routes = new Map<string, Route>();
  const add = (route: Route) => {
    const { version, pending, unfinished, hasConflict } = route;
    const key = JSON.stringify([version, pending.length, unfinished, hasConflict]);
    if (!routes.has(key)) routes.set(key, route);
  };
  for (const route of known) add(route);
  for (const route of routes.values())
    for (const step of steps) if (step.from === route.version) add(extend(route, step, step.to));
  return [...routes.values()];
}

/** Whether a diff to the `present` version may start there. */
export function canStartAt({ version, unfinished, hasConflict }: Route, present: Version): boolean {
  return !unfinished && !(hasConflict && version === present);
}
