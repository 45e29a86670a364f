// Lets one review at a time use a checkout's ledger. Each process writes a file of its own and then
// looks for others', so of two that arrive together at least one sees the other and steps back.
// The file of a process that has died counts for nothing, so a claim cannot be left behind.
import type { Context } from "../runtime/context.ts";
import { checkoutFile, stateFolderOf } from "./layout.ts";
import { describeProcess, isRunning, type MarkedProcess } from "./liveness.ts";
import { readAllUnchecked, writeUnchecked } from "./unchecked.ts";
import { discard } from "./write.ts";

export interface Claimant extends MarkedProcess {
  /** How many the gate has sent to Codex, once it has. */
  files?: number;
}

export interface Claim {
  noteFiles(files: number): void;
  release(): void;
}

/** Returns nothing if it is aborted, or if another process has the claim and `shouldWait` says no. */
export async function claimCheckout(
  context: Pick<Context, "home" | "pid" | "processExists" | "signal">,
  root: string,
  shouldWait: () => boolean,
): Promise<Claim | undefined> {
  const file = checkoutFile(context.home, root, `claim-${context.pid}`);
  const self = describeProcess(context.pid);
  const isTaken = () => listClaimants(context, root).some(({ pid }) => pid !== self.pid);
  while (!context.signal.aborted) {
    if (isTaken()) {
      if (!shouldWait()) return undefined;
    } else {
      // With a state folder that cannot be written there is no ledger to share, so the review goes on.
      writeUnchecked(file, self);
      const noteFiles = (files: number) => void writeUnchecked(file, { ...self, files });
      if (!isTaken()) return { noteFiles, release: () => discard(file) };
      discard(file);
    }
    await new Promise((resolve) => setTimeout(resolve, 50 + Math.random() * 150));
  }
  return undefined;
}

export function listClaimants(
  { home, processExists }: Pick<Context, "home" | "processExists">,
  root: string,
): Claimant[] {
  const all = readAllUnchecked<Claimant>(stateFolderOf(home, "checkouts", root), "claim-");
  return [...all.values()].filter((each) => isRunning(each, processExists));
}
