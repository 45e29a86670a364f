import { placeBookmark } from "@codex-cc/git-snapshot/internal/history";
import { findVersionsInTree } from "@codex-cc/git-snapshot/internal/snapshots";
import type { Plan } from "@codex-cc/review-engine";
import type { Config } from "../../config/resolve.ts";
import type { Context } from "../../runtime/context.ts";
import { listApprovedFiles, readApprovals, saveApprovals } from "../receipts/index.ts";
import type { Reviewed } from "./conduct.ts";

/** A review of the whole working tree has seen it without whatever was taken back, so the gate goes on from there. */
export async function passOnToGate(
  plan: Plan,
  reviewed: Reviewed,
  { settings: { enabled, block_on: blockOn } }: Config,
  { home, session, signal }: Context,
): Promise<void> {
  const { target, starts } = plan;
  if (!enabled || target.kind !== "snapshot" || target.only || reviewed.receipts.length === 0)
    return;
  const { root, head } = target;
  const earlier = readApprovals(home, root)?.files ?? [];
  const others = earlier.filter(({ path }) => !starts.has(path));
  const paths = others.map(({ path }) => path);
  // The review is paid for, so it is shown even if Git fails now. The gate then only reviews more.
  const found = await Promise.all([
    placeBookmark(root, { signal }),
    findVersionsInTree(root, head, paths, { signal }),
  ]).catch(() => undefined);
  if (!found) return;
  const [bookmark, present] = found;
  // Approved work that is committed was not in this review, and may depend on what has gone.
  const hasUnseenRest = others.some(({ path, to }) => present.get(path) === to);
  const files = [
    ...others.filter(({ holder }) => hasUnseenRest || holder),
    ...listApprovedFiles(plan, reviewed, { earlier, session, blockOn }).map((file) =>
      earlier.includes(file) ? file : { ...file, rules: plan.policy.rules.stamp },
    ),
  ];
  saveApprovals(home, root, { bookmark, files });
}
