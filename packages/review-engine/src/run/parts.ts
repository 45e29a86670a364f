import { CodexError, type CodexEvent, type RunOptions } from "@codex-cc/codex-runner";
import { timedOut } from "@codex-cc/codex-runner/internal";
import pLimit from "p-limit";
import type { FindAccess } from "../denied.ts";
import type { Plan } from "../plan/plan.ts";
import { failsEveryPart, type Judgement, notReviewed } from "./judge.ts";
import { type PartResult, type PartSettings, reviewPart } from "./part.ts";

const PARTS_AT_ONCE = 4;

/** `timeoutMs` covers all parts together. Parts are numbered from 1. */
export interface ReviewSettings extends Omit<RunOptions, "cwd" | "onEvent"> {
  signal: AbortSignal;
  /** The same as the plan was made with. */
  findAccess: FindAccess;
  onEvent?(this: void, event: CodexEvent, part: number): void | Promise<void>;
  onPartEnd?(this: void, judgement: Judgement, part: number): void;
}

/** Returns a result for each part, in the plan's order. When it ends, no Codex is left running. */
export async function reviewParts(
  plan: Plan,
  { onEvent, onPartEnd, timeoutMs, ...settings }: ReviewSettings,
): Promise<PartResult[]> {
  const deadline = timeoutMs === undefined ? undefined : startDeadline(timeoutMs);
  let isHopeless = false;
  const results = await pLimit(PARTS_AT_ONCE).map(plan.parts, async (part, index) => {
    const result = isHopeless
      ? NOT_STARTED
      : await reviewPart(part, plan, {
          ...settings,
          deadline,
          onEvent: (event) => onEvent?.(event, index + 1),
        });
    isHopeless ||= failsEveryPart(result.judgement.error);
    if (!settings.signal.aborted) onPartEnd?.(result.judgement, index + 1);
    return result;
  });
  if (settings.signal.aborted) throw new CodexError("aborted", "The review was stopped.");
  return results;
}

const NOT_STARTED: PartResult = {
  judgement: notReviewed("Not started, because it would have failed in the same way."),
  threadId: null,
  usage: null,
  said: "",
  notices: [],
};

function startDeadline(ms: number): PartSettings["deadline"] {
  const { code, message } = timedOut(ms);
  return { signal: AbortSignal.timeout(Math.ceil(ms)), error: new CodexError(code, message) };
}
