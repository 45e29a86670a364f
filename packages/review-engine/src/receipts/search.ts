import { additionsOf, countShared, isPartOf, sizeOf, type Surplus } from "./lines.ts";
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
  const { nearest, starts } = await search(file, origin, steps);
  // Without others' lines in it, the diff would show them as new, and hide it if they were removed.
  const complete = await makePendingSteps(file, nearest);
  const next =
    complete.pending.length < nearest.pending.length
      ? complete
      : await restoreOthersLines(file, nearest, starts);
  return next ? findNearest(file, next, steps) : nearest;
}

/** Others' lines that sit among the session's own cannot be merged alone. If they have gone, this finds a route that has them. */
async function restoreOthersLines(
  file: FileVersions,
  route: Route,
  starts: Route[],
): Promise<Route | undefined> {
  for (const step of route.pending) {
    await file.load([route.version, step.from, step.to]);
    const [lines, work] = [file.linesOf(step), file.toPresent(route.version)];
    if (!lines || !work || isPartOf(additionsOf(lines), work)) continue;
    const withStep = starts.filter(
      ({ pending }) => !pending.includes(step) && pending.length < route.pending.length,
    );
    await file.load(withStep.map(({ version }) => version));
    // The version before the step has own lines that may be unreviewed. That is harmless if none is left.
    const own = file.linesOf({ from: route.version, to: step.from });
    const canSkipOwn = own && countShared(own, work) === 0;
    const next = pickNearest(file, withStep) ?? (canSkipOwn && extend(route, step, step.to));
    if (next) return next;
  }
  return undefined;
}

export async function makePendingSteps(file: FileVersions, from: Route): Promise<Route> {
  let route = from;
  for (const step of from.pending) route = (await makeStep(file, route, step)) ?? route;
  return route;
}

/** Returns nothing unless the step passes through the route's version, or merges cleanly with it. */
export async function makeStep(
  file: FileVersions,
  route: Route,
  step: Step,
): Promise<Route | undefined> {
  if (route.version === step.from || route.version === step.to) return extend(route, step, step.to);
  const merged = await file.merge(step, route.version, false);
  if (merged !== undefined) return extend(route, step, merged);
  await file.load([route.version, step.from, step.to]);
  return file.isPartWay(route.version, step) ? extend(route, step, step.to) : undefined;
}

async function search(
  file: FileVersions,
  origin: Route,
  steps: Step[],
): Promise<{ nearest: Route; starts: Route[] }> {
  if (steps.length === 0) return { nearest: origin, starts: [] };
  const tried = new Set<string>();
  let routes = [origin];
  for (;;) {
    routes = followExactSteps(routes, steps);
    const starts = routes.filter((route) => canStartAt(route, file.present));
    const exact = starts.filter(({ version }) => version === file.present);
    if (exact.length > 0)
      return {
        nearest: exact.reduce((a, b) => (b.pending.length < a.pending.length ? b : a)),
        starts,
      };

    await file.load([origin.version, ...steps.toReversed().flatMap(({ from, to }) => [to, from])]);
    const nearest = pickNearest(file, starts) ?? origin;
    const merge = pickMerge(file, routes, steps, file.toPresent(nearest.version), tried);
    if (!merge || tried.size === MAX_MERGES_PER_FILE) return { nearest, starts };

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
      const rest = file.isPartWay(route.version, step)
        ? (file.linesOf({ from: route.version, to: step.to }) ?? lines)
        : lines;
      const gain = 2 * countShared(rest, needed) - sizeOf(rest);
      const distance = sizeOf(needed) - gain;
      const isWorthTrying = gain >= 0 && (mayHelp || distance < sizeOf(missing));
      if (isWorthTrying && distance <= (best?.distance ?? Infinity))
        best = { route, step, key, distance };
    }
  }
  return best;
}
