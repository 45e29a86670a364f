// One review may cover commits and later edits together. A stash or a checkout then leaves a file as
// a commit has it, which is a version that no review ended at.
import {
  describeVersionChanges,
  findVersionsInTree,
  readPatches,
  type VersionChange,
} from "@codex-cc/git-snapshot/internal/snapshots";
import { isPartOf, sizeOf } from "./lines.ts";
import type { PastReviews, Receipt } from "./receipt.ts";
import { FileVersions } from "./versions.ts";

const MAX_PATCH_BYTES = 2_000_000;

interface Commit {
  id: string;
  /** Where its own work began, if that may be elsewhere than where the reviewed changes begin. */
  base: string | null;
}

/** Receipts for the files of `commit` whose change is a part of one that has been `reviewed`. */
export async function coverCommittedParts(
  root: string,
  commit: Commit,
  reviewed: VersionChange[],
  { receiptsOf }: Pick<PastReviews, "receiptsOf">,
  signal: AbortSignal,
): Promise<Receipt[]> {
  const paths = reviewed.map(({ path }) => path);
  const read = (tree: string) => findVersionsInTree(root, tree, paths, { signal });
  const [committed, based] = await Promise.all([
    read(commit.id),
    commit.base === null ? undefined : read(commit.base),
  ]);
  const receipts: Receipt[] = [];
  for (const whole of reviewed) {
    const { path } = whole;
    const version = committed.get(path);
    if (!version || version === whole.from || version === whole.to) continue;
    const known = receiptsOf(path);
    const blocked = known.findLast(({ to }) => to === version)?.findings.length;
    // The review of the fix began at the base. A session that starts on this commit needs the rest alone.
    if (blocked && !known.some(({ from, to }) => from === version && to === whole.to))
      receipts.push({ path, from: version, to: whole.to, findings: [] });
    if (blocked !== undefined) continue;

    for (const from of new Set([whole.from, based?.get(path) ?? whole.from])) {
      const part = { path, from, to: version };
      if (from === version || !(await isWithin(root, part, whole, signal))) continue;
      receipts.push({ ...part, findings: [] });
      break;
    }
  }
  return receipts;
}

async function isWithin(
  root: string,
  part: VersionChange,
  whole: VersionChange,
  signal: AbortSignal,
): Promise<boolean> {
  const file = new FileVersions(root, whole.path, whole.to, signal);
  await file.load([whole.from, part.from, part.to]);
  const [lines, all, rest] = [
    file.linesOf(part),
    file.toPresent(whole.from),
    file.toPresent(part.to),
  ];
  if (!lines || !all || !rest || !isPartOf(lines, all)) return false;

  // Counts do not show a line that the part moves. The diff to the whole would move it back.
  const changes = await describeVersionChanges(root, [{ ...whole, from: part.to }], { signal });
  const [patch] = await readPatches(root, changes, { maxBytes: MAX_PATCH_BYTES, signal });
  if (patch?.kind !== "text") return false;
  const hunks = patch.text.slice(patch.text.indexOf("\n@@"));
  return (hunks.match(/\n[+-]/g)?.length ?? 0) <= sizeOf(rest);
}
