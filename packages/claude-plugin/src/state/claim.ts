// Lets one review at a time use a checkout's ledger, in the order of their snapshots. Each process has a
// file of its own. It says there that it holds the claim and then looks at the others', so of two that
// arrive together at least one steps back. The file of a process that has died counts for nothing.
import type { Context } from "../runtime/context.ts";
import { checkoutFile, stateFolderOf } from "./layout.ts";
import { describeProcess, isRunning, type MarkedProcess } from "./liveness.ts";
import { readAllUnchecked, writeUnchecked } from "./unchecked.ts";
import { discard } from "./write.ts";

interface Claimant extends MarkedProcess {
  /** Its place in the queue. Without one, it does not know yet whether it has anything to review. */
  since?: number;
  is_holding?: boolean;
  /** How many the gate has sent to Codex, once it has. */
  files?: number;
}

export interface Claim {
  /** Returns false if it is aborted, or if it is another's turn and `shouldWait` says no. */
  take(since: number, shouldWait: () => boolean | Promise<boolean>): Promise<boolean>;
  noteFiles(files: number): void;
  release(): void;
}

export function prepareClaim(
  context: Pick<Context, "home" | "pid" | "processExists" | "signal">,
  root: string,
): Claim {
  const file = checkoutFile(context.home, root, `claim-${context.pid}`);
  const self = describeProcess(context.pid);
  // With a state folder that cannot be written there is no ledger to share, so the review goes on.
  const say = (fields: Partial<Claimant>) => writeUnchecked(file, { ...self, ...fields });
  const isBehind = (since: number) =>
    listClaimants(context, root).some(
      (other) => other.pid !== self.pid && (other.is_holding || (other.since ?? since) < since),
    );
  say({});
  return {
    async take(since, shouldWait) {
      say({ since });
      while (!context.signal.aborted) {
        if (!isBehind(since)) {
          say({ since, is_holding: true });
          if (!isBehind(since)) return true;
          say({ since });
        } else if (!(await shouldWait())) break;
        await new Promise((resolve) => setTimeout(resolve, 50 + Math.random() * 150));
      }
      return false;
    },
    noteFiles: (files) => say({ is_holding: true, files }),
    release: () => discard(file),
  };
}

export function listClaimants(
  { home, processExists }: Pick<Context, "home" | "processExists">,
  root: string,
): Claimant[] {
  const all = readAllUnchecked<Claimant>(stateFolderOf(home, "checkouts", root), "claim-");
  return [...all.values()].filter((each) => isRunning(each, processExists));
}
