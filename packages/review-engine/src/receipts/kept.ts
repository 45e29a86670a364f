// Others' changes that now live in own commits or in the working tree, as after a squash. The
// history does not show that, so the content has to. Unless it is known, removing them goes unseen.
import {
  findVersionsInTree,
  listVersionChanges,
  type VersionChange,
} from "@codex-cc/git-snapshot/internal/snapshots";
import type { DiffTarget } from "../target.ts";
import { countShared, sizeOf } from "./lines.ts";
import type { SessionWork } from "./receipt.ts";
import { FileVersions } from "./versions.ts";

const MAX_FILES_TESTED = 20;
const FAIR_SHARE = 0.3;

/** The reflog does not say whether a reset was soft or hard. It was soft if a fair share of one file's change is there. */
export async function listKeptByReset(
  target: DiffTarget,
  { reset, headTree }: SessionWork,
  signal: AbortSignal,
): Promise<VersionChange[]> {
  const kept: VersionChange[] = [];
  for (const range of reset) {
    const changes = await listVersionChanges(target.root, [range], { signal });
    const tested = changes.slice(0, MAX_FILES_TESTED);
    const isIn = async (head: string) =>
      (await listContained(tested, { ...target, head }, FAIR_SHARE, signal)).length > 0;
    if ((await isIn(target.head)) || (await isIn(headTree))) kept.push(...changes);
  }
  return kept;
}

/** Of `changes`, those that `HEAD` has, in files that have been edited since. */
export async function listKeptInHead(
  changes: VersionChange[],
  target: DiffTarget,
  { headTree }: SessionWork,
  signal: AbortSignal,
): Promise<VersionChange[]> {
  if (changes.length === 0 || headTree === target.head) return [];
  const edits = await listVersionChanges(target.root, [{ from: headTree, to: target.head }], {
    signal,
  });
  const edited = new Set(edits.map(({ path }) => path));
  const tested = changes.filter(({ path }) => edited.has(path));
  return listContained(tested, { ...target, head: headTree }, 1, signal);
}

/** The changes of whose lines the target's change has at least this `share`. */
async function listContained(
  changes: VersionChange[],
  { root, base, head }: DiffTarget,
  share: number,
  signal: AbortSignal,
): Promise<VersionChange[]> {
  if (changes.length === 0) return [];
  const paths = changes.map(({ path }) => path);
  const read = (tree: string) => findVersionsInTree(root, tree, paths, { signal });
  const sides = await Promise.all([read(base), read(head)]);
  const isContained = async (change: VersionChange) => {
    const [from = null, to = null] = sides.map((side) => side.get(change.path));
    if (from === to || to === change.to) return from !== to;
    const file = new FileVersions(root, change.path, to, signal);
    await file.load([from, change.from, change.to]);
    const [lines, work] = [file.linesOf(change), file.toPresent(from)];
    return lines?.size && work && countShared(lines, work) >= share * sizeOf(lines);
  };
  const contained: VersionChange[] = [];
  for (const change of changes) if (await isContained(change)) contained.push(change);
  return contained;
}
