import { type Snapshot, takeSnapshot, type Unavailable } from "@codex-cc/git-snapshot";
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
