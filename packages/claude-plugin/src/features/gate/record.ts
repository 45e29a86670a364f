import type { HistoryMark } from "@codex-cc/git-snapshot/internal/history";
import type { Version } from "@codex-cc/git-snapshot/internal/snapshots";
import * as z from "zod/mini";
import { gateStateFile } from "../../state/layout.ts";
import type { Stored } from "../../state/read.ts";
import { fileVersion, objectId, readRecord, writeRecord } from "../../state/record.ts";
import { historyMarkSchema } from "./session-start.ts";

/** The findings that a review held a snapshot back for. */
export interface Objections {
  tree: string | null;
  ids: string[];
  /** Codex has heard Claude's answer to them, with no file changed. */
  is_rebutted?: boolean | undefined;
}

/** A skipped or unread file that the user has been told of. */
export interface UnsentFile {
  path: string;
  version: Version;
  reason: string | null;
}

/** The gate's memory of one session in one workspace. The first release wrote no optional field. */
export interface GateState {
  /** The history as the gate first found it, where the session's start is not known. */
  first_head: { commit: string | null; history?: HistoryMark | undefined } | null;
  /** Blocks for findings, in a row. */
  blocks: number;
  /** Failed reviews in this turn. */
  failures: number;
  /** The last failure was one of `PERMANENT_FAILURES`, which trying again cannot mend. */
  hopeless: boolean;
  objections?: Objections | null | undefined;
  /** The findings that went to the user at the block limit. They do not block again. */
  handed_over?: string[] | undefined;
  /** Blocking findings that a review neither repeated nor could resolve, as when they are about older code. */
  unrepeated?: string[] | undefined;
  unsent?: UnsentFile[] | undefined;
  /** The session's commits that have passed, or that it has left behind and been checked for. */
  settled_commits?: string[] | undefined;
  /** The situation in which the last stop left nothing to do or say: see `quiet.ts`. */
  quiet_in?: string | null | undefined;

  // The fields of the first release's gate, which would take a record without them for damaged.
  /** The last snapshot that it approved. */
  approved: string | null;
  /** The snapshot on which it reached the block limit. */
  released: string | null;
  findings: string[];
}

const count = z.int().check(z.gte(0));
const ids = z.array(z.string());
const schema: z.ZodMiniType<GateState> = z.object({
  first_head: z.nullable(
    z.object({ commit: z.nullable(objectId), history: z.optional(historyMarkSchema) }),
  ),
  blocks: count,
  failures: count,
  hopeless: z.boolean(),
  objections: z.nullish(
    z.object({ tree: z.nullable(objectId), ids, is_rebutted: z.optional(z.boolean()) }),
  ),
  handed_over: z.optional(ids),
  unrepeated: z.optional(ids),
  unsent: z.optional(
    z.array(z.object({ path: z.string(), version: fileVersion, reason: z.nullable(z.string()) })),
  ),
  settled_commits: z.optional(ids),
  quiet_in: z.nullish(z.string()),
  approved: z.nullable(objectId),
  released: z.nullable(objectId),
  findings: z.array(z.string()),
});

export const NEW_GATE_STATE: GateState = {
  approved: null,
  first_head: null,
  released: null,
  blocks: 0,
  failures: 0,
  hopeless: false,
  findings: [],
};

export function readGateState(home: string, session: string, workspace: string): Stored<GateState> {
  return readRecord(gateStateFile(home, session, workspace), schema);
}

export function saveGateState(
  home: string,
  session: string,
  workspace: string,
  state: GateState,
): void {
  writeRecord(gateStateFile(home, session, workspace), schema, state);
}
