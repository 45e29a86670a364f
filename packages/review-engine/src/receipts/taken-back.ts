// Approved lines that have gone again. An older version would cover such a file, but the rest of the
// approved work may depend on those lines, so their removal is reviewed.
import { countShared, sizeOf } from "./lines.ts";
import type { Approval } from "./receipt.ts";
import type { Route, Step } from "./route.ts";
import { makeStep } from "./search.ts";
import type { FileVersions } from "./versions.ts";

/** What has become of a file's last approved change. */
export interface Fate {
  /** Some of it is still there. */
  isKept: boolean;
  /** The file with all of it, if some has gone. */
  beforeLoss: Route | undefined;
  /** Git no longer has the approved content, so it cannot be compared with. */
  isPruned?: boolean | undefined;
}

export const NO_APPROVAL: Fate = { isKept: false, beforeLoss: undefined };

/** The approval as a step, if it counts here. It is one of `receipts` if one says as much. */
export function findApprovalStep(
  approval: Approval | undefined,
  origin: Route,
  receipts: Step[],
): Step | undefined {
  if (!approval) return undefined;
  const { from, to, isThisSessions, unmerged } = approval;
  const receipt = receipts.find((step) => step.from === from && step.to === to);
  // If another session's has been committed since, what became of it then is not this one's doing.
  if (!isThisSessions) return from === origin.version ? receipt : undefined;
  const step = receipt ?? { from, to, source: "approval" };
  return unmerged?.length ? { ...step, resolves: unmerged } : step;
}

export async function findFate(
  file: FileVersions,
  origin: Route,
  approval: Step,
  isThisSessions: boolean,
): Promise<Fate> {
  if (approval.to === file.present)
    return { isKept: origin.version !== file.present, beforeLoss: undefined };
  await file.load([origin.version, approval.to]);
  if (!file.toPresent(approval.to)) return { ...NO_APPROVAL, isPruned: true };
  const approved = await makeStep(file, origin, approval);
  if (!approved || approved.unfinished) return NO_APPROVAL;
  const lines = file.linesOf({ from: origin.version, to: approved.version });
  const present = file.toPresent(origin.version);
  if (!lines || !present) return NO_APPROVAL;

  const kept = countShared(lines, present);
  const isUndone = file.present === origin.version && approved.version !== origin.version;
  const isReordered =
    approved.version !== file.present && file.toPresent(approved.version)?.size === 0;
  // Between sessions the work may have been thrown away, and new work can share a line by chance.
  const isKept = kept > 0 && (isThisSessions || 2 * kept >= sizeOf(lines));
  const hasLoss = isUndone || isReordered || kept < sizeOf(lines);
  return { isKept, beforeLoss: hasLoss ? approved : undefined };
}
