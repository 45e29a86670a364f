import { isDeepStrictEqual } from "node:util";
import type { Snapshot, Unavailable } from "@codex-cc/git-snapshot";
import { messageOf, toFailure } from "../failure.ts";
import type { Environment } from "../host.ts";
import { type GateSettings, readGateSettings } from "../store/gate-settings.ts";
import {
  type GateState,
  NEW_GATE_STATE,
  readGateState,
  saveGateState,
} from "../store/gate-state.ts";
import { valueOf } from "../store/read.ts";
import { attempt } from "../store/write.ts";
import { describeStop, type Messages, type ReviewDetails } from "./messages.ts";
import { hasLiveRescue, observe, type Stop } from "./observe.ts";
import { planStop } from "./plan.ts";
import { type Result, settleStop, withoutCount } from "./settle.ts";

/** What Claude Code says about the stop. */
export interface Circumstances {
  env: Environment;
  /** Its input had the fields that it always has. */
  isExpected: boolean;
  /** The stop follows a block in the same turn. */
  isContinuation: boolean;
  isStartingRescue: boolean;
  lastMessage: string;
}

/** `undefined` outside Git. */
type Taken = Snapshot | Unavailable | undefined;

/** Observes, plans, reviews, settles and saves. Returns nothing if the user pressed Esc meanwhile. */
export async function runGate(
  stop: Stop,
  taken: Taken,
  circumstances: Circumstances,
): Promise<Messages | undefined> {
  const { home, session, workspace } = stop;
  const { isContinuation } = circumstances;
  const { settings, problem } = readGateSettings(home, workspace);
  const stored = readGateState(home, session, workspace.root);
  const earlier = valueOf(stored) ?? NEW_GATE_STATE;

  const { result, state, details, notes } = await examine(
    stop,
    taken,
    earlier,
    settings,
    circumstances,
  );
  if (stop.signal.aborted) return undefined;
  const settled = settleStop(result, state, settings, isContinuation);
  const isSaved = stored.kind !== "damaged" && isDeepStrictEqual(settled.state, earlier);
  const unsaved = isSaved
    ? undefined
    : attempt(() => saveGateState(home, session, workspace.root, settled.state));
  const blocks = unsaved ? withoutCount(settled, isContinuation) : settled.blocks;

  const troubles = [
    problem,
    stored.kind === "damaged" && `${stored.problem} The gate has started afresh.`,
    unsaved && `The gate cannot save its progress, so it blocks at most once in a turn. ${unsaved}`,
  ].filter((trouble) => typeof trouble === "string");
  return describeStop(result, blocks, details, [...notes, ...troubles]);
}

interface Examination {
  result: Result;
  /** With what was learnt about the baseline. */
  state: GateState;
  details?: ReviewDetails;
  notes: string[];
}

/** Whatever goes wrong here becomes a result, so that the gate cannot fail open. */
async function examine(
  stop: Stop,
  taken: Taken,
  earlier: GateState,
  settings: GateSettings,
  { env, isExpected, isStartingRescue, lastMessage }: Circumstances,
): Promise<Examination> {
  let known = { state: earlier, notes: [] as string[] };
  try {
    if (!isExpected)
      throw new Error("Claude Code sent the hook unexpected input, with no session_id or cwd.");
    const observation = await observe(stop, taken, earlier);
    const { snapshot, baseline, notes } = observation;
    known = { state: baseline?.state ?? earlier, notes };

    const isRescuing = isStartingRescue || hasLiveRescue(stop);
    const skip = planStop(
      { tree: snapshot?.tree ?? null, baselineTree: baseline?.tree ?? null, isRescuing },
      known.state,
    );
    if (skip) return { ...known, result: { kind: skip } };

    const { reviewStop } = await import("./review.ts");
    const brief = { kind: "gate", lastMessage, earlierFindings: earlier.findings } as const;
    return { ...known, ...(await reviewStop(stop, observation, { brief, settings, env })) };
  } catch (error) {
    const { code } = toFailure(error);
    return {
      ...known,
      result:
        code === "codex-not-found"
          ? { kind: "no-codex" }
          : { kind: "failed", code, cause: messageOf(error) },
    };
  }
}
