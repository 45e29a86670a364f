import {
  CodexError,
  type CodexEvent,
  type Notice,
  type RunOptions,
  type Usage,
} from "@codex-cc/codex-runner";
import { watchSandbox } from "@codex-cc/codex-runner/internal";
import { type FindAccess, matchDeniedIn } from "../denied.ts";
import { matchRepeats } from "../findings/repeats.ts";
import type { Part, Plan } from "../plan/plan.ts";
import { askCodex } from "./ask.ts";
import { groundFindings } from "./grounding.ts";
import { failedWith, judge, type Judgement } from "./judge.ts";
import { showsReading } from "./reading.ts";
import { sourcesOf, withoutText } from "./sources.ts";

export interface PartResult {
  judgement: Judgement;
  /** `null` if Codex saved no thread. */
  threadId: string | null;
  usage: Usage | null;
  /** The reviewer's last words, as it wrote them. */
  said: string;
  notices: Notice[];
  /** The sandbox's own error, if it could start no command. */
  sandboxError?: string | undefined;
}

export interface PartSettings extends Omit<RunOptions, "cwd" | "timeoutMs"> {
  signal: AbortSignal;
  findAccess: FindAccess;
  /** Ends Codex. An answer that came in time is still checked and kept. */
  deadline: { signal: AbortSignal; error: CodexError } | undefined;
}

/** Asks, grounds the findings and judges the answer. It never throws: a failure is a result. */
export async function reviewPart(
  part: Part,
  { target, policy, earlier }: Plan,
  { deadline, findAccess, ...settings }: PartSettings,
): Promise<PartResult> {
  const sandbox = watchSandbox();
  const run: Omit<PartResult, "judgement"> = { threadId: null, usage: null, said: "", notices: [] };
  let hasSeenChange = target.kind !== "working-tree";
  const onEvent = (event: CodexEvent) => {
    if (event.type === "thread.started" && !policy.isEphemeral) run.threadId = event.thread_id;
    hasSeenChange ||= showsReading(event);
    sandbox.onEvent(event);
    return settings.onEvent?.(event);
  };
  const options = { ...settings, cwd: target.root };
  const signal = deadline ? AbortSignal.any([settings.signal, deadline.signal]) : settings.signal;

  try {
    const access = await findAccess();
    const { turn, answer } = await askCodex(part, policy, { ...options, signal, onEvent }, access);
    Object.assign(run, { usage: turn.usage, said: turn.message, notices: turn.notices });
    const claimed = answer.kind === "review" ? answer.review.findings : [];
    const sources = withoutText(
      sourcesOf(target, settings.signal),
      matchDeniedIn(target.root, access),
    );
    const checked = await groundFindings(claimed, target.root, sources);
    const claims = matchRepeats(checked, part.offers, earlier.known, policy.reviewer);
    const judgement = judge({ answer, said: turn.message, claims, hasSeenChange }, policy);
    const sandboxError = await sandbox.findStartError({
      ...options,
      ephemeral: policy.isEphemeral,
    });
    return { ...run, judgement, sandboxError };
  } catch (thrown) {
    const error = thrown instanceof Error ? thrown : new Error(String(thrown));
    if (!(error instanceof CodexError)) return { ...run, judgement: failedWith(error) };
    const isLate = error.code === "aborted" && deadline?.signal.aborted;
    const said = run.said || (error.output ?? "");
    return {
      ...run,
      said,
      notices: error.notices,
      judgement: failedWith(isLate ? deadline.error : error),
    };
  }
}
