// One review may cover commits and later edits together. A stash or a checkout then leaves a file as
// a commit has it, which is a version that no review ended at.
import {
  describeVersionChanges,
  readFilesInTree,
  readPatches,
  type VersionChange,
} from "@codex-cc/git-snapshot/internal";
import { countShared, sizeOf } from "./lines.ts";
import type { PastReviews, Receipt } from "./receipt.ts";
import { FileVersions } from "./versions.ts";

const MAX_PATCH_BYTES = 2_000_000;

interface Commit {
  id: string;
  /** Where its work began, unless that is where the reviewed changes begin. */
  base: string | undefined;
}

/** Receipts for the files of `commit` whose change is a part of one that has been `reviewed`. */
export async function coverCommittedParts(
  root: string,
  commit: Commit,
  reviewed: VersionChange[],
  { receiptsOf }: Pick<PastReviews, "receiptsOf">,
  signal: AbortSignal,
): Promise<Receipt[]> {
  const wanted = { paths: reviewed.map(({ path }) => path), toRead: new Set<string>() };
  const read = (tree: string) => readFilesInTree(root, tree, wanted, { maxBytes: 0, signal });
  const [committed, based] = await Promise.all([read(commit.id), commit.base && read(commit.base)]);
  const receipts: Receipt[] = [];
  for (const whole of reviewed) {
    const { path } = whole;
    const [from, to] = [
      based ? based.get(path)?.version : whole.from,
      committed.get(path)?.version,
    ];
    if (from === undefined || !to || to === from || to === whole.to) continue;
    // That version may have had a finding, which the later edits fixed.
    if (receiptsOf(path).some((each) => each.to === to)) continue;
    if (await isPartOf(root, { path, from, to }, whole, signal))
      receipts.push({ path, from, to, findings: [] });
  }
  return receipts;
}

async function isPartOf(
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
  if (!lines || !all || !rest || countShared(lines, all) < sizeOf(lines)) return false;

  // Counts do not show a line that the part moves. The diff to the whole would move it back.
  const changes = await describeVersionChanges(root, [{ ...whole, from: part.to }], { signal });
  const [patch] = await readPatches(root, changes, { maxBytes: MAX_PATCH_BYTES, signal });
  if (patch?.kind !== "text") return false;
  const hunks = patch.text.slice(patch.text.indexOf("\n@@"));
  return (hunks.match(/\n[+-]/g)?.length ?? 0) <= sizeOf(rest);
}
