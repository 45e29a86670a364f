import type { FileChange } from "@codex-cc/git-snapshot/internal/snapshots";
import { isChanged } from "../change/edits.ts";
import { listChanges, listWorkFiles, namesOf } from "../change/files.ts";
import { gatherEarlier, type History } from "../findings/history.ts";
import type { Terms } from "../policy.ts";
import type { Store } from "../store.ts";
import type { DiffTarget } from "../target.ts";
import { type Ownership, readFacts } from "./facts.ts";
import { matchPassedFiles, type PassedFile } from "./passed.ts";
import { chooseDiffs, type FileToReview, withWholeChange } from "./choose.ts";

interface Sources {
  /** From the target's base to its head. */
  diff: FileChange[];
  history: History;
  passed: PassedFile[];
  terms: Terms;
  /** Without it, the ledger is not used. */
  ownership: Ownership | undefined;
}

/** Lists the files of the work, each with what is to be sent of it. */
export async function findFilesToReview(
  target: DiffTarget,
  { diff, history, passed: stored, terms, ownership }: Sources,
  { store, signal }: { store: Store; signal: AbortSignal },
): Promise<FileToReview[]> {
  const { root } = target;
  const { included = [], reset = [] } = ownership ?? {};
  // A file that equals its origin has changed too, if it has lost lines that had passed.
  const mayHaveLostLines = [...stored, ...(await listChanges(root, reset, signal))].flatMap(
    namesOf,
  );
  const morePaths = ownership ? mayHaveLostLines : [];
  const all = await listWorkFiles(target, { diff, included, morePaths }, signal);
  const passed = await matchPassedFiles(root, all, stored, signal);
  if (!ownership) return all.map((file) => withWholeChange(file, passed.get(file.path)));

  const watched = new Set(morePaths);
  const files = all.filter((file) => isChanged(file) || file.unmerged[0] || watched.has(file.path));
  const paths = new Set(files.map(({ path }) => path));
  // Which findings are open decides where each diff begins. The plan then places them in those diffs.
  const { known, placed } = await gatherEarlier(history, target, paths, signal);
  const open = placed.flatMap(({ status, tracked }) => (status === "open" ? tracked : []));
  const sources = { store, terms, ownership, findings: { known, open }, passed, signal };
  return chooseDiffs(await readFacts(root, files, sources));
}
