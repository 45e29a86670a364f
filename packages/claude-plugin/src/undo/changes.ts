import { diffSnapshots, readWorkingFile } from "@codex-cc/git-snapshot";
import { requireSnapshot } from "../snapshots.ts";
import type { OpenRun, RunChange } from "../store/runs.ts";
import { attributeChanges, type Observed } from "./attribute.ts";
import { contentsOf, isSame } from "./contents.ts";
import { findOrigins } from "./origins.ts";
import { statOf } from "./stat.ts";

/** What has changed since the run began, with what each file was and what it is now. */
export async function findRunChanges(home: string, run: OpenRun): Promise<RunChange[]> {
  const { workspace, point } = run;
  const now = await requireSnapshot(home, workspace);
  const changes =
    now.tree === run.snapshot ? [] : await diffSnapshots(workspace, run.snapshot, now.tree);
  const origins = await findOrigins(run, changes);
  const observed: Observed[] = [];
  for (const { path, status } of changes) {
    const contents = contentsOf(await readWorkingFile(workspace, path));
    observed.push({
      path,
      status,
      contents,
      isUntouched: isUntouched(run, path),
      origin: origins.get(path),
    });
  }
  const seen = attributeChanges(observed, point);
  const unseen = await compareCopies(run, new Set(changes.map(({ path }) => path)));
  return [...seen, ...unseen].sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** Compares uncommitted files with their copies, which shows line ends and permissions too. */
export async function compareCopies(
  run: OpenRun,
  except: Set<string> = new Set(),
): Promise<RunChange[]> {
  const { workspace, point } = run;
  const changes: RunChange[] = [];
  for (const { path, contents: before } of point.uncommitted) {
    if (except.has(path) || !("sha256" in before)) continue;
    if (isUntouched(run, path)) continue;
    const after = contentsOf(await readWorkingFile(workspace, path));
    if (!isSame(before, after))
      changes.push({
        path,
        status: after.kind === "missing" ? "deleted" : "modified",
        before,
        after,
      });
  }
  return changes;
}

function isUntouched({ workspace, started_at }: OpenRun, path: string): boolean {
  return (statOf(workspace, path)?.touched ?? Infinity) < started_at;
}
