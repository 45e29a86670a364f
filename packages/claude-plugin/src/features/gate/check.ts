import { snapshotOf } from "../../state/snapshots.ts";
import { noticeEditsElsewhere } from "./elsewhere.ts";
import { describeSituation, isQuietStop } from "./quiet.ts";
import type { Stop } from "./stop.ts";
import type { Messages } from "./wording.ts";

/** Decides whether Claude may stop. Returns nothing if there is nothing to tell anyone. */
export async function checkStop(stop: Stop): Promise<Messages | undefined> {
  const { home, workspace, signal } = stop;
  const snapshotResult = workspace.inGit
    ? await snapshotOf(home, workspace.root, signal)
    : undefined;
  const snapshot = snapshotResult?.kind === "tree" ? snapshotResult : undefined;
  // Before the gate reads anything, so that whatever changes meanwhile makes the next stop a full one.
  const situation = snapshot && stop.hasExpectedInput ? describeSituation(stop, snapshot) : null;
  const messages =
    snapshot && isQuietStop(stop, snapshot, situation)
      ? undefined
      : await (await import("./run.ts")).runGate(stop, snapshotResult, situation);
  if (signal.aborted) return undefined;

  const notice = noticeEditsElsewhere(stop);
  if (!notice) return messages;
  return { claude: messages?.claude, user: [messages?.user, notice].filter(Boolean).join("\n") };
}
