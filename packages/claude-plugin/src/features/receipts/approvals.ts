// The work that has passed in one working tree, so that the gate can tell when some of it is taken back.
import { join } from "node:path";
import type { Bookmark, Holder } from "@codex-cc/git-snapshot/internal/history";
import type { Version, VersionChange } from "@codex-cc/git-snapshot/internal/snapshots";
import { type Conclusion, isBlocking, type Plan, type RulesStamp } from "@codex-cc/review-engine";
import type { Severity } from "@codex-cc/review-schema";
import * as z from "zod/mini";
import { areaFolder, fileNameFor } from "../../state/layout.ts";
import { valueOf } from "../../state/read.ts";
import { fileVersion, objectId, readRecord, rulesStamp, writeRecord } from "../../state/record.ts";
import { tryWrite } from "../../state/write.ts";

export interface ApprovedFile extends VersionChange {
  session: string;
  /** The results of others' changes that `from` lacks, and whose conflicts `to` resolves. */
  unmerged?: Version[] | undefined;
  /** Set while it is in a stash, or on a branch that is not checked out. */
  holder?: Holder | undefined;
  /** Set if a review other than the gate's passed it. */
  rules?: RulesStamp | undefined;
}

export interface Approvals {
  bookmark: Bookmark;
  files: ApprovedFile[];
}

const schema: z.ZodMiniType<Approvals> = z.object({
  bookmark: z.object({ reflog: z.nullable(z.string()), stashes: z.array(z.string()) }),
  files: z.array(
    z.object({
      path: z.string(),
      from: fileVersion,
      to: fileVersion,
      session: z.string(),
      unmerged: z.optional(z.array(fileVersion)),
      holder: z.optional(z.object({ kind: z.enum(["stash", "commit"]), id: objectId })),
      rules: z.optional(rulesStamp),
    }),
  ),
});

export function readApprovals(home: string, workspace: string): Approvals | undefined {
  return valueOf(readRecord(fileOf(home, workspace), schema));
}

/** If this fails so does saving the gate's state or the report, and the user hears of that. */
export function saveApprovals(home: string, workspace: string, approvals: Approvals): void {
  tryWrite(() => writeRecord(fileOf(home, workspace), schema, approvals));
}

/** The files of a plan as they have now passed. One that has not keeps its `earlier` approval. */
export function listApprovedFiles(
  { starts }: Plan,
  { receipts, objections }: Pick<Conclusion, "receipts" | "objections">,
  { earlier, session, blockOn }: { earlier: ApprovedFile[]; session: string; blockOn: Severity },
): ApprovedFile[] {
  const reviewed = new Set(receipts.map(({ path }) => path));
  const blocked = new Set(
    objections.flatMap((each) => (isBlocking(each, blockOn) ? each.files : [])),
  );
  const earlierByPath = new Map(earlier.map((each) => [each.path, each]));
  return [...starts].flatMap(([path, { origin, unmerged, version, present, isSuspended }]) => {
    const hasPassed = version === present ? !isSuspended : reviewed.has(path) && !blocked.has(path);
    if (!hasPassed) return earlierByPath.get(path) ?? [];
    return origin === present ? [] : { path, from: origin, to: present, session, unmerged };
  });
}

function fileOf(home: string, workspace: string): string {
  return join(areaFolder(home, "approvals"), `${fileNameFor(workspace)}.json`);
}
