import { diffSnapshots } from "../compare/diff.ts";
import { readDiskClock } from "../disk/clock.ts";
import { readWorkingFile } from "../disk/working-file.ts";
import { abortError } from "../errors.ts";
import { MAX_FILE_BYTES } from "../limits.ts";
import { isSecretName } from "../secret-names.ts";
import { listIgnoredAndAbsent } from "../snapshot/ignored.ts";
import { takeSnapshotOrThrow } from "../snapshot/take.ts";
import { chooseIgnoredToCopy, readIgnoredTraits } from "./ignored.ts";
import { statOf } from "./stat.ts";
import type { Checkpoint, CheckpointOptions, CopyStore, FileVersion } from "./types.ts";
import { saveCopy, versionOf } from "./version.ts";

const STAND_IN: FileVersion = {
  kind: "unknown",
  reason: "it is large or filtered, so the snapshot holds only a stand-in for it",
};

/**
 * Takes a snapshot, lists the ignored files, and copies small ones and those with uncommitted work.
 * An ignored file that `isHidden` from the run is not copied, as the run could read the copy.
 * `warnings` are the snapshot's.
 */
export async function takeCheckpoint(
  root: string,
  options: CheckpointOptions,
  isHidden: (path: string) => boolean = () => false,
): Promise<{ checkpoint: Checkpoint; warnings: string[] }> {
  const listing = listIgnoredAndAbsent(root, options);
  // If the snapshot fails too, its reason is the better one.
  listing.catch(() => {});
  const { headTree, tree, warnings } = await takeSnapshotOrThrow(root, options);
  const startedAt = readDiskClock(root);

  const dirty = tree === headTree ? [] : await diffSnapshots(root, headTree, tree, options);
  const { ignored, absent } = await listing;
  const small = chooseIgnoredToCopy(
    root,
    ignored.filter((path) => !isHidden(path)),
  ).map((path) => ({ path, after: "file" }));
  const uncommitted = [];
  for (const { path, after } of [...dirty, ...small]) {
    if (options.signal?.aborted) throw abortError(options.signal);
    if (after === null || after === "submodule") continue;
    const hasNoCopy = after === "stand-in" && !isSecretName(path);
    uncommitted.push({
      path,
      contents: hasNoCopy ? STAND_IN : await copyFile(root, path, options.copies),
      inode: statOf(root, path)?.inode,
    });
  }
  const traits = readIgnoredTraits(root, ignored);
  const checkpoint = { root, startedAt, snapshot: tree, uncommitted, ignored, ...traits, absent };
  return { checkpoint, warnings };
}

async function copyFile(root: string, path: string, copies: CopyStore): Promise<FileVersion> {
  const file = await readWorkingFile(root, path, { maxBytes: MAX_FILE_BYTES });
  const version = versionOf(file);
  try {
    saveCopy(copies, file, version, { flush: false });
    return version;
  } catch {
    return { kind: "unknown", reason: "its copy could not be saved" };
  }
}
