import {
  CodexError,
  type Notice,
  runTask,
  type TaskOptions,
  type Turn,
} from "@codex-cc/codex-runner";
import { findWorkspace } from "@codex-cc/git-snapshot/internal";
import { usageOf } from "../../codex/results.ts";
import { findResumeOptions } from "../../codex/resume.ts";
import { codexSettings } from "../../codex/settings.ts";
import type { Request } from "../../options/table.ts";
import type { Context, Outcome } from "../../runtime/context.ts";
import type { Failure } from "../../runtime/failure.ts";
import { toFailure } from "../../runtime/failure.ts";
import { newId } from "../../state/id.ts";
import { tryWrite } from "../../state/write.ts";
import { cwdArgument } from "../../text/slash-command.ts";
import { saveTaskThread } from "../threads/index.ts";
import { findThread, inheritSettings } from "./follow-up.ts";
import type { RescueOptions } from "./options.ts";
import { readTask } from "./task.ts";
import type { Tracker } from "./tracker.ts";
import { renderMessages, renderRescueFooter, type RescueSummary } from "./wording.ts";
import { registerAsWriter } from "./writing.ts";

export async function rescue(request: Request<RescueOptions>, context: Context): Promise<Outcome> {
  const { options } = request;
  const { home, session, progress } = context;
  const { prompt, afterword } = await readTask(request, context);
  const workspace = findWorkspace(options.cwd ?? context.cwd).root;
  const earlier = findThread(home, options, { workspace, session });
  const thread = { session, workspace, ...inheritSettings(earlier, options, context.cwd) };
  const { cwd } = thread;
  const sandbox = options["read-only"] ? "read-only" : "workspace-write";
  const [network, addDirs] = [options.network ?? false, options["add-dir"] ?? []];
  const run = { id: newId(), workspace };

  let threadId: string | undefined;
  const settings = codexSettings({ ...options, ...thread }, context, (id) => {
    threadId = id;
    const { problem } = tryWrite(() => saveTaskThread(home, { id, ...thread }));
    if (problem)
      progress.note(`Warning: this thread can only be continued with \`codex resume\`. ${problem}`);
  });
  let tracker: Tracker | undefined;
  // Git's code is loaded, and the first snapshot taken, while Codex starts.
  const beforePrompt = async () => {
    const { trackReading, trackWriting } = await import("./tracker.ts");
    tracker = await (sandbox === "read-only" ? trackReading : trackWriting)(run, context);
  };
  const registration =
    sandbox === "read-only" ? undefined : registerAsWriter(run, [cwd, ...addDirs], context);
  try {
    const access = { sandbox, network, addDirs } as const;
    const result = await runToEnd({
      ...settings,
      ...access,
      cwd,
      prompt,
      threadId: earlier?.id,
      beforePrompt,
    });
    if (result.failure) registration?.removeLeftovers();
    // A run that was refused its access has done nothing, and had no sandbox to report.
    if (threadId === undefined || !tracker || result.failure?.code === "sandbox") {
      tracker?.abandon();
      throw result.failure;
    }
    const changes = await tracker.end();

    const cwdSuffix = cwdArgument(cwd, workspace !== findWorkspace(context.cwd).root);
    const overlaps = registration?.listOverlaps() ?? [];
    return toOutcome(result, {
      runId: run.id,
      threadId,
      sandbox,
      cwd,
      workspace,
      cwdSuffix,
      resumeOptions: findResumeOptions(cwd, settings.profile, context.env),
      network,
      addDirs,
      changes,
      overlaps,
      notices: result.notices,
      afterword,
    });
  } finally {
    registration?.end();
  }
}

type TaskResult = { message: string; notices: Notice[]; turn?: Turn; failure?: Failure };

/** A run that fails may have changed files too, so its failure is kept as a value. */
async function runToEnd(task: TaskOptions): Promise<TaskResult> {
  try {
    const turn = await runTask(task);
    return { message: turn.message, notices: turn.notices, turn };
  } catch (error) {
    const { output = "", notices = [] } = error instanceof CodexError ? error : {};
    return { message: output, notices, failure: toFailure(error) };
  }
}

function toOutcome(
  { message, notices, turn, failure }: TaskResult,
  summary: RescueSummary,
): Outcome {
  const { threadId, runId, sandbox, cwd, workspace, network, addDirs, changes } = summary;
  return {
    json: {
      thread_id: threadId,
      run_id: runId,
      message,
      notices: notices.map(({ text }) => text),
      sandbox,
      network,
      add_dirs: addDirs,
      cwd,
      workspace,
      usage: usageOf(turn),
      changes: changes.kind === "known" ? changes.files : null,
    },
    text: renderMessages(notices, message, !failure),
    footer: renderRescueFooter(summary),
    failure,
  };
}
