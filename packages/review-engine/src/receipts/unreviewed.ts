import { listFileChanges } from "@codex-cc/git-snapshot/internal/snapshots";
import type { TrackedFinding } from "../findings/fold.ts";
import type { Rules } from "../rules.ts";
import type { DiffTarget } from "../target.ts";
import { gatherFileHistories } from "./gather.ts";
import { isPartOf } from "./lines.ts";
import type { PastReviews } from "./receipt.ts";
import { type FileStart, findStarts } from "./starts.ts";
import { FileVersions } from "./versions.ts";

/**
 * Whether a commit has a line that no review was sent. What it shares with `workHere`, the files of
 * the work in the working tree, is that work's to answer for, as after a squash.
 */
export async function hasUnreviewedLines(
  target: DiffTarget,
  past: PastReviews & { rules: Rules },
  { known, workHere }: { known: TrackedFinding[]; workHere: Map<string, FileStart> },
  signal: AbortSignal,
): Promise<boolean> {
  const { root, base, head } = target;
  const changes = await listFileChanges(root, base, head, { signal });
  const files = await gatherFileHistories(changes, target, past.session, signal);
  const context = { ...past, root, known, suspended: new Map(), signal };
  for (const [path, { version, present }] of await findStarts(files, context)) {
    if (version === present) continue;
    const here = workHere.get(path);
    if (!here) return true;
    const file = new FileVersions(root, path, here.present, signal);
    await file.load([version, present, here.origin]);
    const [lines, work] = [
      file.linesOf({ from: version, to: present }),
      file.toPresent(here.origin),
    ];
    if (!lines || !work || !isPartOf(lines, work)) return true;
  }
  return false;
}
