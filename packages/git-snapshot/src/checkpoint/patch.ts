import { inBatches } from "../compare/batches.ts";
import { type ChangedFile, describeChanges, sidesOf, sizeOfSides } from "../compare/changes.ts";
import { type LineCounts, renderAppliablePatch } from "../compare/render.ts";
import { awaitAll } from "../concurrency.ts";
import { type GitOptions, withGit } from "../git/call.ts";
import { findEntries } from "../git/lookup.ts";
import { readContents } from "../git/objects.ts";
import { MAX_RUN_PATCH_BYTES } from "../limits.ts";
import { isSecretName } from "../secret-names.ts";
import type { RunChange } from "./types.ts";

/** What a run's patch has of one file. `lines` is `null` for a binary one. */
export type PatchedFile = { path: string } & (
  | { kind: "included"; lines: LineCounts | null }
  | { kind: "left-out"; reason: string }
);

/** The patch of a run's changes that `git apply` takes, from the snapshots before and after it. */
export function buildRunPatch(
  root: string,
  { from, to, changes }: { from: string; to: string; changes: RunChange[] },
  options: GitOptions,
): Promise<{ patch: Buffer; files: PatchedFile[] }> {
  return withGit(root, options, async (git) => {
    const paths = changes.map(({ path }) => path);
    const [before, after] = await awaitAll([
      findEntries(git, from, paths),
      findEntries(git, to, paths),
    ]);
    const described = await describeChanges(
      changes.map(({ path, status }) => ({
        path,
        before: (status !== "added" && before.get(path)) || null,
        after: (status !== "deleted" && after.get(path)) || null,
        submodule: null,
      })),
    );

    const changeOf = new Map(changes.map((change) => [change.path, change]));
    const files: PatchedFile[] = [];
    const included: ChangedFile[] = [];
    let room = MAX_RUN_PATCH_BYTES;
    for (const file of described) {
      const reason = findReasonToLeaveOut(file, changeOf.get(file.path), room);
      if (reason) {
        files.push({ path: file.path, kind: "left-out", reason });
        continue;
      }
      included.push(file);
      room -= sizeOfSides(file);
    }

    const parts: Buffer[] = [];
    for (const batch of inBatches(included, sizeOfSides)) {
      const contents = await readContents(batch.flatMap(sidesOf));
      for (const { path, patch, lines } of await renderAppliablePatch(git, batch, contents)) {
        parts.push(patch);
        files.push({ path, kind: "included", lines });
      }
    }
    return { patch: Buffer.concat(parts), files };
  });
}

function findReasonToLeaveOut(
  file: ChangedFile,
  change: RunChange | undefined,
  room: number,
): string | undefined {
  const sides = sidesOf(file);
  if (sides.some(({ kind }) => kind === "submodule")) return "it is a nested repository";
  if (isSecretName(file.path)) return "its name says that it holds credentials";
  if (sides.some(({ kind }) => kind === "stand-in" || kind === "lfs-pointer"))
    return "it is large or filtered";
  if (change?.secretOrigin) return change.secretOrigin;
  // Reversing the patch would delete what the run did not make, and perhaps its only copy.
  if (change?.doubt) return change.doubt;
  if (change?.status === "added" && change.before.kind === "unknown") return change.before.reason;
  if (sides.length < (change?.status === "modified" ? 2 : 1)) return "Git ignores it";
  if (file.before?.id === file.after?.id && file.before?.mode === file.after?.mode)
    return "only line ends or permissions changed, which Git does not see";
  if (sides.some(({ size }) => size === undefined)) return "its content is not in the repository";
  return sizeOfSides(file) > room ? "the patch has reached its size limit" : undefined;
}
