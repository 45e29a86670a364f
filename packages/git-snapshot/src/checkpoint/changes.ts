import { diffSnapshots } from "../compare/diff.ts";
import { readWorkingFile } from "../disk/working-file.ts";
import { byPath } from "../paths.ts";
import { type SnapshotOptions, takeSnapshotOrThrow } from "../snapshot/take.ts";
import { correctForAbsentFiles } from "./absent.ts";
import { attributeChanges, type ObservedChange } from "./attribute.ts";
import { findOrigins } from "./origins.ts";
import { statOf } from "./stat.ts";
import type { Checkpoint, RunChange } from "./types.ts";
import { isSameVersion, versionOf } from "./version.ts";

/** What has changed since the checkpoint, with what each file was and is. `snapshot` is of now. */
export async function findChangesSince(
  checkpoint: Checkpoint,
  options: SnapshotOptions,
): Promise<{ changes: RunChange[]; snapshot: string }> {
  const { root, snapshot } = checkpoint;
  const { tree } = await takeSnapshotOrThrow(root, options);
  const diff = tree === snapshot ? [] : await diffSnapshots(root, snapshot, tree, options);
  const changes = await correctForAbsentFiles(checkpoint, diff, options);
  const origins = await findOrigins(checkpoint, changes, options);
  const observed: ObservedChange[] = [];
  for (const { path, status } of changes) {
    observed.push({
      path,
      status,
      current: versionOf(await readWorkingFile(root, path)),
      isUntouched: isUntouched(checkpoint, path),
      origin: origins.get(path),
    });
  }
  const seenByGit = attributeChanges(observed, checkpoint);
  const others = await compareWithCopies(checkpoint, new Set(changes.map(({ path }) => path)));
  return { changes: [...seenByGit, ...others].sort(byPath), snapshot: tree };
}

/** Compares uncommitted files with their copies, which shows line ends and permissions too. */
export async function compareWithCopies(
  checkpoint: Checkpoint,
  except: Set<string> = new Set(),
): Promise<RunChange[]> {
  const changes: RunChange[] = [];
  for (const { path, contents: before } of checkpoint.uncommitted) {
    if (except.has(path) || !("sha256" in before) || isUntouched(checkpoint, path)) continue;
    const after = versionOf(await readWorkingFile(checkpoint.root, path));
    const status = after.kind === "missing" ? "deleted" : "modified";
    if (!isSameVersion(before, after)) changes.push({ path, status, before, after });
  }
  return changes;
}

function isUntouched({ root, startedAt }: Checkpoint, path: string): boolean {
  return (statOf(root, path)?.changedAt ?? Infinity) < startedAt;
}
