import { randomBytes, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Workspace } from "@codex-cc/git-snapshot/internal/workspace";
import type { Anchor, FindingEvent, StoredEvent } from "@codex-cc/review-engine";
import { findingShape, quoteShape } from "@codex-cc/review-schema/internal";
import * as z from "zod/mini";
import { FINDING_ID } from "../../state/id.ts";
import { findingsStampFile, stateFolderOf } from "../../state/layout.ts";
import { namesIn, valueOf, warnOfDamage } from "../../state/read.ts";
import { objectId, readRecord, writeRecord } from "../../state/record.ts";
import { writePrivate } from "../../state/write.ts";

const ADOPTED_MARKER = "older-reports-adopted";

const text = z.nullable(z.string());
const hashes = z.array(z.int());
const versions = z.array(z.object({ path: z.string(), version: text }));
const branch = z.object({ name: text, key: text });
export const anchorSchema: z.ZodMiniType<Anchor> = z.object({
  start: z.int(),
  lines: hashes.check(z.minLength(1)),
  above: hashes,
  below: hashes,
  neighbours_needed: z.int(),
});
const common = {
  id: z.string().check(z.regex(FINDING_ID)),
  step: z.int(),
  at: z.iso.datetime({ offset: true }),
  report: text,
};

const schema: z.ZodMiniType<StoredEvent> = z.discriminatedUnion("kind", [
  z.object({
    ...common,
    kind: z.literal("reported"),
    finding: z.object({ ...findingShape, ...quoteShape, grounded: z.boolean(), excerpt: text }),
    status: z.enum(["open", "dismissed"]),
    objection: z._default(z.nullable(findingShape.severity), null),
    branch,
    anchor: z.nullable(anchorSchema),
    score_before: z.int(),
    change: z.object({
      base: z.nullable(objectId),
      head: z.nullable(objectId),
      source: z.optional(z.enum(["index", "commit", "proposal", "history"])),
      files: z.array(
        z.object({
          path: z.string(),
          renamed_from: z.optional(z.string()),
          before: text,
          after: text,
        }),
      ),
    }),
    content: z.optional(
      z.object({
        tree: text,
        files: versions,
        checkout: z.optional(z.object({ tree: objectId, head: text, files: versions })),
      }),
    ),
  }),
  z.object({
    ...common,
    kind: z.literal("dismissed"),
    reason: z.string(),
    anchors: z.nullable(z.array(anchorSchema)),
  }),
  z.object({ ...common, kind: z.literal("came-back"), branch }),
  z.object({ ...common, kind: z.literal("renamed"), from: z.string(), to: z.string() }),
  z.object({
    ...common,
    kind: z.literal("resolved"),
    is_untraced: z.boolean(),
    fix: z.optional(
      z.object({ changed: z.nullable(z.enum(["own-files", "other-files"])), score: z.int() }),
    ),
    withdrawal_reason: z.optional(z.string()),
    is_edited: z.optional(z.boolean()),
  }),
  z.object({ ...common, kind: z.enum(["reopened", "put-back"]) }),
]);

export function saveEvents(home: string, workspace: Workspace, events: FindingEvent[]): void {
  for (const event of events) {
    const name = `${event.step}-${event.kind}-${randomBytes(4).toString("hex")}.json`;
    // The user's decisions cannot be made again by another review.
    const flush = event.kind === "dismissed" || event.kind === "reopened";
    writeRecord(join(folderOf(home, workspace), event.id, name), schema, event, { flush });
  }
  if (events.length > 0)
    writePrivate(findingsStampFile(home, workspace.repository), `"${randomUUID()}"\n`);
}

/** The events of all the repository's worktrees. */
export function readEvents(
  home: string,
  workspace: Workspace,
): { events: StoredEvent[]; warnings: string[] } {
  const folder = folderOf(home, workspace);
  const all = namesIn(folder)
    .filter((id) => FINDING_ID.test(id))
    .flatMap((id) =>
      namesIn(join(folder, id))
        .filter((name) => name.endsWith(".json"))
        .map((name) => readRecord(join(folder, id, name), schema)),
    );
  return {
    events: all.flatMap((stored) => valueOf(stored) ?? []),
    warnings: warnOfDamage(all, "Its finding may be missing, or have the wrong status."),
  };
}

export function hasFinding(home: string, workspace: Workspace, id: string): boolean {
  return FINDING_ID.test(id) && existsSync(join(folderOf(home, workspace), id));
}

export function hasOwnDismissal(home: string, workspace: Workspace, id: string): boolean {
  return namesIn(join(folderOf(home, workspace), id)).some((name) => name.includes("-dismissed-"));
}

export function hasAdoptedOlderReports(home: string, workspace: Workspace): boolean {
  return existsSync(join(folderOf(home, workspace), ADOPTED_MARKER));
}

export function markOlderReportsAdopted(home: string, workspace: Workspace): void {
  writePrivate(join(folderOf(home, workspace), ADOPTED_MARKER), "");
}

function folderOf(home: string, { repository }: Workspace): string {
  return stateFolderOf(home, "findings", repository);
}
