// Codex as a reviewer. It is asked in one of two ways, and both yield the same kind of answer.
import {
  CodexError,
  type CodexEvent,
  type ReviewFinding,
  type RunOptions,
  type Turn,
} from "@codex-cc/codex-runner";
import {
  type Access,
  findContextWindow,
  findJsonBlock,
  resolveAccess,
  runReviewWithInstructions,
  runTaskWithAccess,
  timedOut,
  watchSandbox,
  withoutNotify,
  withoutProjectInstructions,
  withoutRemoteTools,
} from "@codex-cc/codex-runner/internal";
import {
  type Finding,
  parseReview,
  type Review,
  ReviewSchemaError,
  severities,
} from "@codex-cc/review-schema";
import { answerSchema, toOutputSchema } from "@codex-cc/review-schema/internal";
import { maskSecrets } from "../change/mask.ts";
import { isAutomatic } from "../policy.ts";
import type { Answer } from "./judge.ts";
import type { PartNumber, Question, Reply, Reviewer } from "./reviewer.ts";

const ANY_ANSWER = answerSchema({ repeat: true, withdraw: true, quote: true });

/** `timeoutMs` covers all parts together. */
export interface CodexReviewerOptions extends Omit<RunOptions, "onEvent"> {
  signal: AbortSignal;
  onEvent?(this: void, event: CodexEvent, part: PartNumber): void | Promise<void>;
}

/** Serves one review. */
export function codexReviewer({ timeoutMs, onEvent, ...options }: CodexReviewerOptions): Reviewer {
  const { cwd, profile, env } = options;
  let access: Promise<Access> | undefined;
  const findAccess = () =>
    (access ??= resolveAccess({ cwd, sandbox: "read-only", profile, env, signal: options.signal }));
  let deadline: AbortSignal | undefined;
  // Codex renews an expired login before it starts a thread, with a token that works only once.
  let firstStart: Promise<void> | undefined;

  const ask = async (question: Question): Promise<Reply> => {
    const { prompt, policy, part } = question;
    const ephemeral = isAutomatic(policy);
    const sandbox = watchSandbox();
    let threadId: string | undefined;
    if (timeoutMs !== undefined) deadline ??= AbortSignal.timeout(Math.ceil(timeoutMs));
    let noteStart = () => {};
    if (firstStart) await firstStart;
    else firstStart = new Promise((resolve) => (noteStart = resolve));
    const run = {
      ...options,
      signal: deadline ? AbortSignal.any([options.signal, deadline]) : options.signal,
      async onEvent(event: CodexEvent) {
        noteStart();
        if (event.type === "thread.started" && !ephemeral) threadId = event.thread_id;
        sandbox.onEvent(event);
        await onEvent?.(await maskCommand(event), part);
      },
    };
    try {
      const granted = withoutProjectInstructions(await findAccess(), cwd);
      const { turn, answer } = await (policy.reviewer === "built-in"
        ? askBuiltIn(prompt, run, granted)
        : askStructured(question, ephemeral, run, granted));
      const { usage, model = options.model, message: said, notices } = turn;
      const sandboxError = await sandbox.findStartError({ ...options, ephemeral });
      return { answer, said, threadId, usage, model, notices, sandboxError };
    } catch (thrown) {
      if (!(thrown instanceof CodexError)) throw thrown;
      const late = thrown.code === "aborted" && deadline?.aborted && timedOut(timeoutMs ?? 0);
      const error = late ? new CodexError(late.code, late.message) : thrown;
      const { output: said, notices } = thrown;
      return { answer: { kind: "failed", error }, said, threadId, model: options.model, notices };
    } finally {
      noteStart();
    }
  };
  return {
    ask,
    findDenied: async () => (await findAccess()).isDenied,
    findContextWindow: () => findContextWindow(options),
  };
}

/** Progress shows the reviewer's commands. */
async function maskCommand(event: CodexEvent): Promise<CodexEvent> {
  if (!("item" in event) || event.item.type !== "command_execution") return event;
  return { ...event, item: { ...event.item, command: await maskSecrets(event.item.command) } };
}

async function askBuiltIn(
  prompt: string,
  options: RunOptions,
  access: Access,
): Promise<{ turn: Turn; answer: Answer }> {
  const { review: result, ...turn } = await runReviewWithInstructions(
    { ...options, prompt },
    access,
  );
  if (result.kind !== "structured")
    return { turn, answer: { kind: result.kind === "text" ? "prose" : "incomplete" } };
  const review: Review = {
    verdict: result.correct ? "approve" : "needs-attention",
    summary: result.explanation,
    findings: result.findings.map(toFinding),
    next_steps: [],
  };
  return { turn, answer: { kind: "review", review } };
}

async function askStructured(
  { prompt, offers, hasRequest }: Question,
  ephemeral: boolean,
  options: RunOptions,
  access: Access,
): Promise<{ turn: Turn; answer: Answer }> {
  const schema = answerSchema({
    repeat: offers.length > 0,
    withdraw: offers.some(({ canWithdraw }) => canWithdraw),
    quote: hasRequest,
  });
  const { output: answer, ...turn } = await runTaskWithAccess(
    {
      ...options,
      sandbox: "read-only",
      prompt,
      ephemeral,
      outputSchema: toOutputSchema(schema),
      parseOutput: readAnswer,
    },
    // A notification is for a thread that the user could go to.
    withoutRemoteTools(ephemeral ? withoutNotify(access) : access),
    { needsWholePrompt: true },
  );
  return { turn, answer };
}

/** It does not throw for a wrong shape, because the turn and its usage would be lost. */
function readAnswer(message: string): Answer {
  if (message.trim() === "") return { kind: "incomplete" };
  try {
    return {
      kind: "review",
      review: findJsonBlock(message, ANY_ANSWER) ?? parseReview(message),
    };
  } catch (error) {
    if (!(error instanceof ReviewSchemaError)) throw error;
    return { kind: "wrong-shape", problem: error.message };
  }
}

function toFinding({
  title,
  body,
  priority,
  confidence,
  path,
  lineStart,
  lineEnd,
}: ReviewFinding): Finding {
  return {
    severity: severities[Math.max(priority, 0)] ?? "low",
    // The severity says the same.
    title: title.replace(/^\[P\d\]\s*/, ""),
    body,
    file: path,
    line_start: lineStart,
    line_end: lineEnd,
    // Codex keeps it as a 32-bit float, and does not check its range.
    confidence: Math.min(Math.max(Math.round(confidence * 100) / 100, 0), 1),
    recommendation: "",
  };
}
