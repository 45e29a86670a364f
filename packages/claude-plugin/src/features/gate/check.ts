import { snapshotOf } from "../../state/snapshots.ts";
import { isQuietStop } from "./quiet.ts";
import type { Stop } from "./stop.ts";
import type { Messages } from "./wording.ts";

/** Decides whether Claude may stop. Returns nothing if there is nothing to tell anyone. */
export async function checkStop(stop: Stop): Promise<Messages | undefined> {
  const { home, workspace, signal } = stop;
  const snapshotResult = workspace.inGit
    ? await snapshotOf(home, workspace.root, signal)
    : undefined;
  if (stop.hasExpectedInput && snapshotResult?.kind === "tree" && isQuietStop(stop, snapshotResult))
    return undefined;
  return (await import("./run.ts")).runGate(stop, snapshotResult);
}
