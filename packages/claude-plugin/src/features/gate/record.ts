import type { HistoryMark, WorkStart } from "@codex-cc/git-snapshot/internal/history";
import type { StoredGateState } from "@codex-cc/review-engine";
import * as z from "zod/mini";
import { gateStateFile } from "../../state/layout.ts";
import type { Stored } from "../../state/read.ts";
import { fileVersion, objectId, readRecord, writeRecord } from "../../state/record.ts";
import { historyMarkSchema } from "./session-start.ts";

/** The engine's state, with what the hook keeps for itself. */
export interface GateRecord extends StoredGateState {
  /** The history as the gate first found it, where the session's start is not known. */
  first_head?: { commit: string | null; history?: HistoryMark | undefined } | null | undefined;
  /** The situation in which the last stop left nothing to do or say: see `quiet.ts`. */
  quiet_in?: string | null | undefined;
  /** The session's changes up to this mark are in `owed`, or have passed. */
  taken_mark?: number | undefined;
  /** Where the work that it has taken over from earlier sessions began. */
  inherited_start?: WorkStart | undefined;
  /** Some of `owed` has had no review. */
  is_unreviewed?: boolean | undefined;
  /** How many prompts the user had typed when `blocks` was counted. */
  typed_then?: number | undefined;
  /** The same at the stop itself, which a review in the background ends long after. */
  typed_at_stop?: number | undefined;
  /** The time of the last stop whose review passed. The turns since are under review. */
  passed_at?: number | undefined;
  /** The findings that Claude gets with the user's next message. */
  held?: { ids: string[]; text: string } | undefined;
  /** The stops up to this mark came before Claude could answer the last review, and are not reviewed. */
  stale_until?: number | undefined;
}

const count = z.int().check(z.gte(0));
const ids = z._default(z.array(z.string()), []);
const unsentFile = z.object({
  path: z.string(),
  version: fileVersion,
  reason: z.nullable(z.string()),
});
const objections = z.object({
  tree: z.nullable(objectId),
  ids,
  is_rebutted: z.optional(z.boolean()),
});

const schema: z.ZodMiniType<GateRecord> = z.object({
  first_head: z.nullish(
    z.object({ commit: z.nullable(objectId), history: z.optional(historyMarkSchema) }),
  ),
  quiet_in: z.nullish(z.string()),
  taken_mark: z.optional(count),
  inherited_start: z.optional(
    z.intersection(historyMarkSchema, z.object({ commit: z.nullable(objectId) })),
  ),
  is_unreviewed: z.optional(z.boolean()),
  typed_then: z.optional(count),
  typed_at_stop: z.optional(count),
  passed_at: z.optional(count),
  held: z.optional(z.object({ ids, text: z.string() })),
  stale_until: z.optional(count),
  blocks: count,
  failures: count,
  is_failure_permanent: z._default(z.boolean(), false),
  has_waited_for_writes: z._default(z.boolean(), false),
  objections: z._default(z.nullable(objections), null),
  owed: ids,
  own_findings: ids,
  handed_over: ids,
  unrepeated: ids,
  unsent: z._default(z.array(unsentFile), []),
  settled_commits: ids,
  trusted_trees: z._default(z.array(objectId), []),
  approved: z.nullish(objectId),
  released: z.nullish(objectId),
});

export function readGateState(
  home: string,
  session: string,
  workspace: string,
): Stored<GateRecord> {
  return readRecord(gateStateFile(home, session, workspace), schema);
}

export function saveGateState(
  home: string,
  session: string,
  workspace: string,
  state: GateRecord,
): void {
  writeRecord(gateStateFile(home, session, workspace), schema, state);
}
