import { countShared, sizeOf, type Surplus } from "./lines.ts";
import { canStartAt, extend, followExactSteps, type Route, type Step } from "./route.ts";
import type { FileVersions } from "./versions.ts";

const MAX_MERGES_PER_FILE = 8;

/**
 * Finds the version nearest to the present one that `steps` lead to from `origin`. A poor choice
 * only makes the diff longer. Nearly every file is settled by equal ids, with nothing read.
 */
export async function findNearest(
  file: FileVersions,
  origin: Route,
  steps: Step[],
): Promise<Route> {
  const nearest = await search(file, origin, steps);
  // Without others' lines in it, the diff would show them as new, and hide it if they were removed.
  const complete = await makePendingSteps(file, nearest);
  return complete.pending.length < nearest.pending.length
    ? findNearest(file, complete, steps)
    : nearest;
}

export async function makePendingSteps(file: FileVersions, from: Route): Promise<Route> {
  let route = from;
  for (const step of from.pending) route = (await makeStep(file, route, step)) ?? route;
  return route;
}

/** Returns nothing unless the step starts at the route's version, or merges cleanly with it. */
export async function makeStep(
  file: FileVersions,
  route: Route,
  step: Step,
): Promise<Route | undefined> {
  if (route.version === step.from || route.version === step.to) return extend(route, step, step.to);
  const merged = await file.merge(step, route.version, false);
  return merged === undefined ? undefined : extend(route, step, merged);
}

async function search(file: FileVersions, origin: Route, steps: Step[]): Promise<Route> {
  if (steps.length === 0) return origin;
  const tried = new Set<string>();
  let routes = [origin];
  for (;;) {
    routes = followExactSteps(routes, steps);
    const starts = routes.filter((route) => canStartAt(route, file.present));
    const exact = starts.filter(({ version }) => version === file.present);
    if (exact.length > 0)
      return exact.reduce((a, b) => (b.pending.length < a.pending.length ? b : a));

    await file.load([origin.version, ...steps.toReversed().flatMap(({ from, to }) => [to, from])]);
    const nearest = pickNearest(file, starts) ?? origin;
    const merge = pickMerge(file, routes, steps, file.toPresent(nearest.version), tried);
    if (!merge || tried.size === MAX_MERGES_PER_FILE) return nearest;

    const { route, step, key } = merge;
    tried.add(key);
    const next = (await makeStep(file, route, step)) ?? (await keepBothSides(file, route, step));
    if (next) routes.push(next);
  }
}

/** A diff from there shows just how the conflict was resolved. */
async function keepBothSides(
  file: FileVersions,
  route: Route,
  step: Step,
): Promise<Route | undefined> {
  const merged = await file.merge(step, route.version, true);
  return merged === undefined ? undefined : extend(route, step, merged, true);
}

/** Of two that are equally near, the later has more reviewed lines, and so shows more removals. */
function pickNearest(file: FileVersions, routes: Route[]): Route | undefined {
  let [nearest, least]: [Route | undefined, number] = [undefined, Infinity];
  for (const route of routes) {
    const missing = file.toPresent(route.version);
    if (missing && sizeOf(missing) <= least) [nearest, least] = [route, sizeOf(missing)];
  }
  return nearest;
}

/** The merge that should come nearest. It must beat what is still `missing` now, or supply some of it. */
function pickMerge(
  file: FileVersions,
  routes: Route[],
  steps: Step[],
  missing: Surplus | undefined,
  tried: Set<string>,
): { route: Route; step: Step; key: string } | undefined {
  let best: { route: Route; step: Step; key: string; distance: number } | undefined;
  for (const [stepNumber, step] of steps.entries()) {
    const lines = file.linesOf(step);
    if (!lines || !missing) continue;
    // A step that only moves lines changes no count, so only a merge can tell whether it helps.
    const mayHelp = lines.size === 0 || countShared(lines, missing) > 0;
    for (const [routeNumber, route] of routes.entries()) {
      const [key, needed] = [`${stepNumber} ${routeNumber}`, file.toPresent(route.version)];
      if (!needed || tried.has(key) || [step.from, step.to].includes(route.version)) continue;
      const gain = 2 * countShared(lines, needed) - sizeOf(lines);
      const distance = sizeOf(needed) - gain;
      const isWorthTrying = gain >= 0 && (mayHelp || distance < sizeOf(missing));
      if (isWorthTrying && distance <= (best?.distance ?? Infinity))
        best = { route, step, key, distance };
    }
  }
  return best;
}
