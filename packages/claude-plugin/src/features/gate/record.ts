import * as z from "zod/mini";
import { gateStateFile } from "../../state/layout.ts";
import type { Stored } from "../../state/read.ts";
import { objectId, readRecord, writeRecord } from "../../state/record.ts";

/** The gate's memory of one session in one workspace. */
export interface GateState {
  /** The last snapshot in which every change was approved or skipped. */
  approved: string | null;
  /** `HEAD` as the gate first found it, where the session's start commit is not known. */
  first_head: { commit: string | null } | null;
  /** The snapshot on which the block limit was reached, so that Claude was let go. */
  released: string | null;
  /** The last snapshot whose change was too large to send whole, so that it is not paid for twice. */
  oversized?: string | null | undefined;
  /** Blocks for findings, in a row. */
  blocks: number;
  /** Failed reviews in this turn. */
  failures: number;
  /** The last failure was one of `PERMANENT_FAILURES`, which trying again cannot mend. */
  hopeless: boolean;
  /** The findings that the last review held a snapshot back for. `is_whole` if it left no file unread. */
  objections?: { tree: string; ids: string[]; is_whole: boolean } | null | undefined;
  /** Always empty now, but the first release takes a record without it for damaged. */
  findings: string[];
}

const count = z.int().check(z.gte(0));
const schema: z.ZodMiniType<GateState> = z.object({
  approved: z.nullable(objectId),
  first_head: z.nullable(z.object({ commit: z.nullable(objectId) })),
  released: z.nullable(objectId),
  oversized: z.nullish(objectId),
  blocks: count,
  failures: count,
  hopeless: z.boolean(),
  objections: z.nullish(
    z.object({ tree: objectId, ids: z.array(z.string()), is_whole: z.boolean() }),
  ),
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
