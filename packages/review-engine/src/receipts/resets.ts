import {
  listVersionChanges,
  readFilesInTree,
  type VersionChange,
} from "@codex-cc/git-snapshot/internal";
import type { DiffTarget } from "../target.ts";
import { countShared, sizeOf } from "./lines.ts";
import type { SessionWork } from "./receipt.ts";
import { FileVersions } from "./versions.ts";

const MAX_FILES_TESTED = 20;

/**
 * The changes of others' commits that were reset and kept, as in a squash. The reflog does not say
 * whether a reset was soft or hard, so it counts as soft if one file's change is still all there.
 */
export async function listKeptChanges(
  target: DiffTarget,
  { reset, headTree }: SessionWork,
  signal: AbortSignal,
): Promise<Awaited<ReturnType<typeof listVersionChanges>>> {
  const kept = [];
  for (const range of reset) {
    const changes = await listVersionChanges(target.root, [range], { signal });
    const tested = changes.slice(0, MAX_FILES_TESTED);
    for (const tree of new Set([target.head, headTree])) {
      if (!(await hasWholeChange(tested, { ...target, head: tree }, signal))) continue;
      kept.push(...changes);
      break;
    }
  }
  return kept;
}

async function hasWholeChange(
  changes: VersionChange[],
  { root, base, head }: DiffTarget,
  signal: AbortSignal,
): Promise<boolean> {
  const wanted = { paths: changes.map(({ path }) => path), toRead: new Set<string>() };
  const read = (tree: string) => readFilesInTree(root, tree, wanted, { maxBytes: 0, signal });
  const [before, after] = await Promise.all([read(base), read(head)]);
  for (const change of changes) {
    const [from = null, to = null] = [before, after].map((each) => each.get(change.path)?.version);
    if (from === to) continue;
    if (to === change.to) return true;
    const file = new FileVersions(root, change.path, to, signal);
    await file.load([from, change.from, change.to]);
    const [lines, work] = [file.linesOf(change), file.toPresent(from)];
    if (lines?.size && work && countShared(lines, work) === sizeOf(lines)) return true;
  }
  return false;
}
