import { CodexError, type Notice, type TaskOptions, type TaskTurn } from "@codex-cc/codex-runner";
import { type Access, runPreparedTask } from "@codex-cc/codex-runner/internal";
import { findWorkspace } from "@codex-cc/git-snapshot/internal/workspace";
import { usageOf } from "../../codex/results.ts";
import { findResumeOptions } from "../../codex/resume.ts";
import { codexSettings } from "../../codex/settings.ts";
import { shellStyle, suggestionStyle } from "../../options/suggest-command.ts";
import type { Request } from "../../options/table.ts";
import type { Context, Outcome } from "../../runtime/context.ts";
import type { Failure } from "../../runtime/failure.ts";
import { toFailure } from "../../runtime/failure.ts";
import { isInsideClaudeCode } from "../../runtime/host.ts";
import { tryWrite } from "../../state/write.ts";
import { discardRun, firstLine, newRunId, readOverlaps, unmarkUnrecorded } from "../runs/index.ts";
import { saveTaskThread } from "../threads/index.ts";
import { findThread, inheritSettings } from "./follow-up.ts";
import type { RescueOptions } from "./options.ts";
import { readOutputSchema } from "./output-schema.ts";
import { recordTask } from "./record.ts";
import { readTask } from "./task.ts";
import { type Tracker, trackReading, trackWriting } from "./tracker.ts";
import { renderMessages, renderRescueFooter, type RescueSummary } from "./wording.ts";
import { registerAsWriter, type Registration } from "./writing.ts";

export async function rescue(request: Request<RescueOptions>, context: Context): Promise<Outcome> {
  const { options } = request;
  const { home, session, progress } = context;
  const schemaFile = options["output-schema"];
  const outputSchema = schemaFile ? await readOutputSchema(schemaFile, context.signal) : undefined;
  const { prompt, description, afterword } = await readTask(request, context);
  const workspace = findWorkspace(options.cwd ?? context.cwd).root;
  const earlier = findThread(home, options, { workspace, session });
  const thread = { session, workspace, ...inheritSettings(earlier, options, context.cwd) };
  const { cwd } = thread;
  const sandbox = options["read-only"] ? "read-only" : "workspace-write";
  const [network, addDirs] = [options.network ?? false, options["add-dir"] ?? []];
  const run = { id: newRunId(home, workspace), workspace };
  const recorder = recordTask(run, { task: description, sandbox }, context);
  // In a terminal the task is on the line above. In Claude Code only a request's id is.
  if (isInsideClaudeCode(context.env)) progress.note(`Task: ${firstLine(description, 100)}`);

  let threadId: string | undefined;
  const settings = codexSettings({ ...options, ...thread }, context, (id) => {
    threadId = id;
    recorder.start(id);
    const { problem } = tryWrite(() => saveTaskThread(home, { id, ...thread }));
    if (problem)
      progress.note(`Warning: this thread can only be continued with \`codex resume\`. ${problem}`);
  });
  let tracker: Tracker | undefined;
  const startTracking = async () => {
    tracker ??= await (sandbox === "read-only" ? trackReading : trackWriting)(run, context);
  };
  let registration: Registration | undefined;
  const prepare = async ({ protectedPaths }: Access) => {
    if (sandbox === "read-only") return;
    registration = registerAsWriter(run, { folders: [cwd, ...addDirs], protectedPaths }, context);
    // As Codex starts, placeholders come and go at these paths, and a snapshot could catch one.
    if (protectedPaths.length > 0) await startTracking();
  };
  try {
    const access = { sandbox, network, addDirs } as const;
    const result = await runToEnd(prepare, {
      ...settings,
      ...access,
      cwd,
      prompt,
      outputSchema,
      threadId: earlier?.id,
      // Otherwise the first snapshot is taken while Codex starts.
      beforePrompt: startTracking,
    });
    registration?.removeLeftovers();
    // A run that was refused its access has done nothing, and had no sandbox to report.
    if (threadId === undefined || !tracker || result.failure?.code === "sandbox") {
      registration?.withdrawOverlaps();
      discardRun(home, run);
      unmarkUnrecorded(home, run);
      throw result.failure;
    }
    const changes = await tracker.end();
    recorder.end(threadId, result);

    return toOutcome(result, outputSchema !== undefined, {
      runId: run.id,
      threadId,
      sandbox,
      cwd,
      workspace,
      suggest: suggestionStyle(context, cwd),
      suggestInShell: shellStyle(context, cwd),
      resumeOptions: findResumeOptions(cwd, settings.profile, context.env),
      network,
      addDirs,
      changes,
      overlaps: readOverlaps(home, run),
      notices: result.notices,
      afterword,
    });
  } finally {
    registration?.end();
  }
}

type TaskResult = {
  message: string;
  notices: Notice[];
  turn?: TaskTurn<unknown>;
  failure?: Failure;
};

/** A run that fails may have changed files too, so its failure is kept as a value. */
async function runToEnd(
  prepare: (access: Access) => Promise<void>,
  task: TaskOptions<unknown>,
): Promise<TaskResult> {
  try {
    const turn = await runPreparedTask(prepare, task);
    return { message: turn.message, notices: turn.notices, turn };
  } catch (error) {
    const { output = "", notices = [] } = error instanceof CodexError ? error : {};
    return { message: output, notices, failure: toFailure(error) };
  }
}

function toOutcome(
  { message, notices, turn, failure }: TaskResult,
  hasSchema: boolean,
  summary: RescueSummary,
): Outcome {
  const { threadId, runId, sandbox, cwd, workspace, network, addDirs, changes } = summary;
  return {
    json: {
      thread_id: threadId,
      run_id: runId,
      message,
      ...(hasSchema && { output: turn?.output ?? null }),
      notices: notices.map(({ text }) => text),
      sandbox,
      network,
      add_dirs: addDirs,
      cwd,
      workspace,
      usage: usageOf(turn),
      changes: changes.kind === "known" ? changes.files : null,
    },
    text: renderMessages(notices, message, !failure || failure.code === "invalid-output"),
    footer: renderRescueFooter(summary),
    failure,
  };
}
