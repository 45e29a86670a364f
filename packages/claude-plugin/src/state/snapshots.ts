// Snapshots that use the state folder's cache.
import {
  type Snapshot,
  type SnapshotOptions,
  takeSnapshot,
  type Unavailable,
} from "@codex-cc/git-snapshot";
import { takeSnapshotOrThrow } from "@codex-cc/git-snapshot/internal/snapshots";
import { type Context, noteWarnings } from "../runtime/context.ts";
import { areaFolder } from "./layout.ts";

export function snapshotOptions(home: string, signal?: AbortSignal): SnapshotOptions {
  return { cacheDir: areaFolder(home, "cache"), signal };
}

export function snapshotOf(
  home: string,
  root: string,
  signal?: AbortSignal,
): Promise<Snapshot | Unavailable> {
  return takeSnapshot(root, snapshotOptions(home, signal));
}

/** The snapshot that a command starts from. The user is told what it could not see. */
export async function startingSnapshot(
  directory: string,
  { home, signal, progress }: Context,
): Promise<Snapshot> {
  const snapshot = await takeSnapshotOrThrow(directory, snapshotOptions(home, signal));
  noteWarnings(snapshot.warnings, progress);
  return snapshot;
}
