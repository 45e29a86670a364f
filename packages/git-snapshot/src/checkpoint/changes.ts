import { compareTrees } from "../compare/changes.ts";
import { diffSnapshots } from "../compare/diff.ts";
import { inspect, isDirectory } from "../disk/inspect.ts";
import { type GitOptions, withGit } from "../git/call.ts";
import { emptyTree, GITLINK } from "../git/objects.ts";
import { byPath } from "../paths.ts";
import { isListed, listIgnoredAndAbsent } from "../snapshot/ignored.ts";
import { type SnapshotOptions, takeSnapshotOrThrow } from "../snapshot/take.ts";
import { attributeChanges, type ObservedChange } from "./attribute.ts";
import { findOrigins, type TreeChange } from "./origins.ts";
import { statOf } from "./stat.ts";
import type { Checkpoint, RunChange, RunSteps } from "./types.ts";
import { isSameVersion, readVersion } from "./version.ts";

/** What has changed since the checkpoint, with what each file was and is. `snapshot` is of now. */
export async function findChangesSince(
  checkpoint: Checkpoint,
  options: SnapshotOptions,
  steps: RunSteps = { steps: [], cwd: checkpoint.root },
): Promise<{ changes: RunChange[]; snapshot: string }> {
  const { root, snapshot } = checkpoint;
  const { tree } = await takeSnapshotOrThrow(root, options);
  const diff = tree === snapshot ? [] : await diffSnapshots(root, snapshot, tree, options);
  const changes = await correctForAbsentFiles(checkpoint, diff, options);
  const origins = await findOrigins(checkpoint, changes, steps, options);
  const observed: ObservedChange[] = [];
  for (const { path, status } of changes) {
    observed.push({
      path,
      status,
      current: await readVersion(root, path),
      isUntouched: isUntouched(checkpoint, path),
      origin: origins.get(path),
    });
  }
  const seenByGit = attributeChanges(observed, checkpoint);
  const others = await compareWithCopies(checkpoint, new Set(changes.map(({ path }) => path)));
  return { changes: [...seenByGit, ...others].sort(byPath), snapshot: tree };
}

/** Compares files with their copies, which shows ignored files, line ends and permissions too. */
export async function compareWithCopies(
  checkpoint: Checkpoint,
  except: Set<string> = new Set(),
): Promise<RunChange[]> {
  const changes: RunChange[] = [];
  for (const { path, contents: before } of checkpoint.uncommitted) {
    if (except.has(path) || !("sha256" in before) || isUntouched(checkpoint, path)) continue;
    const after = await readVersion(checkpoint.root, path);
    const status = after.kind === "missing" ? "deleted" : "modified";
    const ignored = checkpoint.ignored.includes(path) || undefined;
    if (!isSameVersion(before, after)) changes.push({ path, status, before, after, ignored });
  }
  return changes;
}

function isUntouched({ root, startedAt }: Checkpoint, path: string): boolean {
  return (statOf(root, path)?.changedAt ?? Infinity) < startedAt;
}

/**
 * A snapshot holds a skip-worktree file whether or not it is on the disk. Two snapshots therefore
 * miss it when a run deletes such a file, and call it modified when a run creates one.
 */
async function correctForAbsentFiles(
  { root, snapshot, absent }: Checkpoint,
  changes: TreeChange[],
  options: GitOptions,
): Promise<TreeChange[]> {
  if (!absent) return changes;
  const before = new Set(absent);
  const now = new Set((await listIgnoredAndAbsent(root, options)).absent);
  const corrected = new Map(changes.map((change) => [change.path, change]));
  if (before.size !== now.size || absent.some((entry) => !now.has(entry))) {
    const empty = emptyTree(snapshot.length);
    const files = await withGit(root, options, (git) => compareTrees(git, empty, snapshot));
    for (const { path, after } of files) {
      if (!after || after.mode === GITLINK) continue;
      if (corrected.has(path) || isListed(before, path) === isListed(now, path)) continue;
      const { id } = after;
      corrected.set(path, { path, status: "modified", after: "file", beforeId: id, afterId: id });
    }
  }
  return [...corrected.values()].sort(byPath).flatMap((change): TreeChange[] => {
    const [wasAbsent, isAbsent] = [isListed(before, change.path), isListed(now, change.path)];
    if (!wasAbsent && !isAbsent) return [change];
    const seen = inspect(root, change.path);
    const exists = seen.kind === "found" && !isDirectory(seen);
    if (wasAbsent) return exists ? [{ ...change, status: "added", beforeId: null }] : [];
    if (change.status === "added") return [];
    return [{ ...change, status: "deleted", after: null, afterId: null }];
  });
}
