import { chmodSync, mkdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { onDisk } from "../disk/inspect.ts";
import { readWorkingFile } from "../disk/working-file.ts";
import { abortError, systemCode } from "../errors.ts";
import { parentsOf } from "../paths.ts";
import { toSkipped } from "../restore/skipped.ts";
import { deleteFile, removeEmptiedFolders, temporaryName, writeFile } from "../restore/write.ts";
import type { UndoPlan, UndoProblem, UndoStep } from "./plan.ts";
import { type LateSave, moveUnlessTaken, putBack, releaseSetAside, setAside } from "./set-aside.ts";
import { statOf } from "./stat.ts";
import type { CheckpointOptions, RunChange } from "./types.ts";
import { isSameVersion, readVersion, saveCopy, versionOf } from "./version.ts";

/** Time for an editor that had just opened a file, when it was set aside, to write to it. */
const SAVE_GRACE_MS = 100;

/** A step that was not carried out. */
export interface FailedStep extends UndoProblem {
  cause: "saved-meanwhile" | "disk-full" | "not-writable";
}

export interface AppliedUndo {
  failed: FailedStep[];
  lateSaves: LateSave[];
}

/**
 * Copies every file that the plan will overwrite or delete. It stops at a file that has changed
 * since the plan was made, and the plan must then not be applied.
 */
export async function copyReplacedFiles(
  root: string,
  { steps }: UndoPlan,
  { copies, signal }: CheckpointOptions,
): Promise<{ kind: "copied" } | { kind: "changed"; path: string }> {
  for (const { path, current } of steps) {
    if (signal?.aborted) throw abortError(signal);
    const file = await readWorkingFile(root, path);
    if (!isSameVersion(versionOf(file), current)) return { kind: "changed", path };
    saveCopy(copies, file, current, { flush: true });
  }
  return { kind: "copied" };
}

/**
 * Carries out the steps. `startedAt` is that of the run's checkpoint. It takes no abort signal,
 * because it is short, and stopping would leave the undo half done.
 */
export async function applyUndo(
  root: string,
  { steps }: UndoPlan,
  startedAt: number,
): Promise<AppliedUndo> {
  const remakeOldFolders = rememberOldFolders(root, steps, startedAt);
  const deletions = steps.filter(({ state }) => state.kind === "missing");
  const writes = steps.filter(({ state }) => state.kind !== "missing");
  const applied: AppliedUndo = { failed: [], lateSaves: [] };
  // Deletions go first. They make room on the disk, and where a file and a folder swap places.
  for (const group of [deletions, writes].filter(({ length }) => length > 0)) {
    for (const step of group) {
      const failed = await applyStep(root, step);
      if (failed) applied.failed.push(failed);
    }
    await sleep(SAVE_GRACE_MS);
    const failedPaths = new Set(applied.failed.map(({ path }) => path));
    for (const { path, current } of group) {
      // A failed step is not recorded, so its copy could not be found. Keep the file itself.
      const save = await releaseSetAside(root, path, failedPaths.has(path) ? undefined : current);
      if (save) applied.lateSaves.push(save);
    }
  }
  await removeEmptiedFolders(
    root,
    deletions.map(({ path }) => path),
  );
  remakeOldFolders();
  return applied;
}

/** Clears away the temporary files of an undo that was killed. `changes` are those that it planned. */
export async function tidyAfterKilledUndo(root: string, changes: RunChange[]): Promise<LateSave[]> {
  const lateSaves: LateSave[] = [];
  for (const { path, before } of changes) {
    if (await deleteFile(root, temporaryName(path, "restore")))
      await removeEmptiedFolders(root, [path]);
    if (before.kind === "clean") continue;
    putBack(root, path);
    const save = await releaseSetAside(root, path, before);
    if (save) lateSaves.push(save);
  }
  return lateSaves;
}

async function applyStep(root: string, step: UndoStep): Promise<FailedStep | undefined> {
  const { path, state } = step;
  try {
    const isDone = await (state.kind === "missing"
      ? replaceIfUnchanged(root, step)
      : writeFile(root, path, state, (temporary) => replaceIfUnchanged(root, step, temporary)));
    if (isDone) return undefined;
    return {
      path,
      cause: "saved-meanwhile",
      reason: "it was changed while undo ran, and is left as it is now",
    };
  } catch (error) {
    const code = systemCode(error);
    return ["ENOSPC", "EDQUOT"].includes(code)
      ? { path, cause: "disk-full", reason: `the disk is full (${code})` }
      : { path, cause: "not-writable", reason: toSkipped(path, "not-writable", code).message };
  }
}

/** Without a `replacement`, the path is left empty. Returns false if someone else has changed it. */
async function replaceIfUnchanged(
  root: string,
  { path, current }: UndoStep,
  replacement?: string,
): Promise<boolean> {
  if (!isSameVersion(await readVersion(root, path), current)) return false;
  if (current.kind !== "missing") setAside(root, path);
  try {
    return replacement === undefined || moveUnlessTaken(root, replacement, path);
  } catch (error) {
    putBack(root, path);
    throw error;
  }
}

/**
 * A restore removes the folders that it empties, but one may have been there, empty, before the
 * run. Returns a function that makes those again.
 */
function rememberOldFolders(root: string, steps: UndoStep[], startedAt: number): () => void {
  const foldersOf = (some: UndoStep[]) => [...new Set(some.flatMap(({ path }) => parentsOf(path)))];
  const emptied = foldersOf(steps.filter(({ state }) => state.kind === "missing"));
  const written = foldersOf(steps.filter(({ state }) => state.kind !== "missing"));
  // After `mv src lib`, `lib` is older than the run too, but must go. The sign is that `src` is gone.
  const mayBeRenamed = written.some((folder) => !statOf(root, folder)?.isFolder);
  const old = (mayBeRenamed ? [] : emptied.sort()).flatMap((folder) => {
    const stat = statOf(root, folder);
    return stat && stat.createdAt < startedAt ? [{ folder, mode: stat.mode & 0o7777 }] : [];
  });
  return () => {
    for (const { folder, mode } of old.filter((each) => !statOf(root, each.folder))) {
      try {
        mkdirSync(onDisk(root, folder));
        chmodSync(onDisk(root, folder), mode);
      } catch {
        // The files are restored by now, so an empty folder that cannot be made is no failure.
      }
    }
  };
}
