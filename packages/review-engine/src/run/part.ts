import {
  CodexError,
  type CodexEvent,
  type Notice,
  type RunOptions,
  type Usage,
} from "@codex-cc/codex-runner";
import { watchSandbox } from "@codex-cc/codex-runner/internal";
import { isSecretName } from "@codex-cc/git-snapshot/internal/snapshots";
import { type FindAccess, matchDeniedIn } from "../denied.ts";
import { matchRepeats } from "../findings/repeats.ts";
import { maskAll, maskSecrets } from "../mask.ts";
import type { Part, Plan } from "../plan/plan.ts";
import { askCodex } from "./ask.ts";
import { readReportedContent } from "./content.ts";
import { groundFindings } from "./grounding.ts";
import { failedWith, judge, type Judgement } from "./judge.ts";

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

/**
 * Asks, grounds the findings and judges the answer. It never throws: a failure is a result. What
 * comes back is masked like the prompt, since the reviewer can read the files for itself.
 */
export async function reviewPart(
  part: Part,
  { target, policy, earlier, coverage }: Plan,
  { deadline, findAccess, ...settings }: PartSettings,
): Promise<PartResult> {
  const sandbox = watchSandbox();
  const run: Omit<PartResult, "judgement"> = { threadId: null, usage: null, said: "", notices: [] };
  const onEvent = async (event: CodexEvent) => {
    if (event.type === "thread.started" && !policy.isEphemeral) run.threadId = event.thread_id;
    sandbox.onEvent(event);
    await settings.onEvent?.(await maskCommand(event));
  };
  const options = { ...settings, cwd: target.root };
  const signal = deadline ? AbortSignal.any([settings.signal, deadline.signal]) : settings.signal;

  try {
    const access = await findAccess();
    const masked = { ...part, prompt: await maskSecrets(part.prompt) };
    const asked = await askCodex(masked, policy, { ...options, signal, onEvent }, access);
    const { usage, message, notices } = asked.turn;
    const { answer, ...words } = await maskAll({ answer: asked.answer, said: message, notices });
    Object.assign(run, { usage, ...words });
    const isDenied = matchDeniedIn(target.root, access);
    const isPrivate = (path: string) =>
      isDenied(path) ||
      isSecretName(path) ||
      ["secret", "ignored"].includes(coverage?.find((file) => file.path === path)?.reason ?? "");
    const claimed = answer.kind === "review" ? answer.review.findings : [];
    const checked = await groundFindings(claimed, target, { isPrivate, signal: settings.signal });
    const claims = matchRepeats(checked, part.offers, earlier.known, policy.reviewer);
    const content = await readReportedContent(claims, part.files, earlier, settings.signal);
    const judgement = { ...judge({ answer, said: run.said, claims }, policy), content };
    const sandboxError = await sandbox.findStartError({
      ...options,
      ephemeral: policy.isEphemeral,
    });
    return { ...run, judgement, sandboxError };
  } catch (thrown) {
    const error = thrown instanceof Error ? thrown : new Error(String(thrown));
    if (!(error instanceof CodexError)) return { ...run, judgement: failedWith(error) };
    const isLate = error.code === "aborted" && deadline?.signal.aborted;
    error.message = await maskSecrets(error.message);
    const words = await maskAll({ said: run.said || (error.output ?? ""), notices: error.notices });
    return { ...run, ...words, judgement: failedWith(isLate ? deadline.error : error) };
  }
}

/** Progress shows the reviewer's commands. */
async function maskCommand(event: CodexEvent): Promise<CodexEvent> {
  if (!("item" in event) || event.item.type !== "command_execution") return event;
  return { ...event, item: { ...event.item, command: await maskSecrets(event.item.command) } };
}
