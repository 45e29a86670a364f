import { type Snapshot, takeSnapshot, type Unavailable } from "@codex-cc/git-snapshot";
import type { Context } from "./context.ts";
import { fromLibrary } from "./failure.ts";
import { area } from "./store/layout.ts";

export function snapshotOf(
  home: string,
  root: string,
  signal?: AbortSignal,
): Promise<Snapshot | Unavailable> {
  return takeSnapshot(root, { cacheDir: area(home, "cache"), signal });
}

export async function requireSnapshot(
  home: string,
  root: string,
  signal?: AbortSignal,
): Promise<Snapshot> {
  const snapshot = await snapshotOf(home, root, signal);
  if (snapshot.kind === "unavailable") throw fromLibrary(snapshot.reason, snapshot.message);
  return snapshot;
}

/** The snapshot that a command starts from. The user is told what it could not see. */
export async function startingSnapshot(
  root: string,
  { home, signal, progress }: Context,
): Promise<Snapshot> {
  const snapshot = await requireSnapshot(home, root, signal);
  for (const warning of snapshot.warnings.slice(0, 5)) progress.note(`Warning: ${warning}`);
  return snapshot;
}
