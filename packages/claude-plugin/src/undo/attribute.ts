import { showPath } from "../render/text.ts";
import type { Contents, RestorePoint, RunChange } from "../store/runs.ts";
import type { Origin } from "./origins.ts";

/** A path that differs from before the run, and what the disk says about it. */
export interface Observed {
  path: string;
  status: RunChange["status"];
  contents: Contents;
  /** Nothing has happened to the file since the run began. */
  isUntouched: boolean;
  origin: Origin | undefined;
}

const WAS_IGNORED: Contents = {
  kind: "unknown",
  reason: "it was ignored before the run, and may have existed then",
};

/**
 * Works out what each path was before the run. A snapshot calls a file added or deleted when it
 * only stopped or started being ignored, and undo must not take either at its word.
 */
export function attributeChanges(observed: Observed[], point: RestorePoint): RunChange[] {
  const saved = new Map(point.uncommitted.map(({ path, contents }) => [path, contents]));
  const ignored = new Set(point.ignored);

  return observed.flatMap(({ path, status, contents: after, isUntouched, origin }): RunChange[] => {
    const wasHidden = status === "added" && isUnder(ignored, path);
    const isHidden = status === "deleted" && after.kind !== "missing";
    if ((wasHidden || isHidden) && isUntouched) return [];
    if (wasHidden) return [{ path, status, before: WAS_IGNORED, after }];
    const doubt = origin && describe(origin);
    if (status !== "added") {
      const before = saved.get(path) ?? { kind: "clean" };
      return [{ path, status: isHidden ? "modified" : status, before, after, doubt }];
    }
    // Not even --force deletes a file that is older than the run.
    return origin && origin.kind !== "lookalike"
      ? [{ path, status, before: { kind: "unknown", reason: describe(origin) }, after }]
      : [{ path, status, before: { kind: "missing" }, after, doubt }];
  });
}

function describe(origin: Origin): string {
  switch (origin.kind) {
    case "ignored":
      return `it was the ignored file ${showPath(origin.path)}, which the run moved here`;
    case "lookalike":
      return `it may hold what was in the ignored file ${showPath(origin.path)}, which the run removed`;
    default:
      return "it is older than the run, and may be the only copy of a file that Git did not see";
  }
}

function isUnder(entries: Set<string>, path: string): boolean {
  for (let end = path.indexOf("/"); end !== -1; end = path.indexOf("/", end + 1)) {
    if (entries.has(path.slice(0, end + 1))) return true;
  }
  return entries.has(path);
}
