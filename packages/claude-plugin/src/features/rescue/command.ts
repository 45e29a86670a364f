import {
  CodexError,
  type Notice,
  type TaskOptions,
  type TaskTurn,
  type Turn,
} from "@codex-cc/codex-runner";
import {
  type Access,
  readWork,
  runPreparedTask,
  type TimedItem,
  timeItem,
} from "@codex-cc/codex-runner/internal";
import { findWorkspace } from "@codex-cc/git-snapshot/internal/workspace";
import type { Report } from "@codex-cc/review-schema";
import { findResumeOptions } from "../../codex/resume.ts";
import { codexSettings } from "../../codex/settings.ts";
import { shellStyle, suggestionStyle } from "../../options/suggest-command.ts";
import type { Request } from "../../options/table.ts";
import type { Context, Outcome } from "../../runtime/context.ts";
import { blameSignal, Failure, toFailure } from "../../runtime/failure.ts";
import { isInsideClaudeCode } from "../../runtime/host.ts";
import { describeProcess } from "../../state/liveness.ts";
import { tryWrite } from "../../state/write.ts";
import {
  discardRun,
  firstLine,
  newRunId,
  registerAsWriter,
  type Registration,
  saveTask,
  type TaskRecord,
} from "../runs/index.ts";
import { saveTaskThread } from "../threads/index.ts";
import { findThread, inheritSettings } from "./follow-up.ts";
import type { RescueOptions } from "./options.ts";
import { readOutputSchema } from "./output-schema.ts";
import { readTask } from "./task.ts";
import { type ChangeList, type Tracker, trackReading, trackWriting } from "./tracker.ts";
import { renderMessages, renderRescueFooter } from "./wording.ts";

export async function rescue(request: Request<RescueOptions>, context: Context): Promise<Outcome> {
  const { options } = request;
  const { home, session, progress } = context;
  const schemaFile = options["output-schema"];
  const outputSchema = schemaFile ? await readOutputSchema(schemaFile, context.signal) : undefined;
  const { prompt, description, nextStep } = await readTask(request, context);
  const workspace = findWorkspace(options.cwd ?? context.cwd).root;
  const earlier = findThread(home, options, { workspace, session });
  const thread = { session, workspace, ...inheritSettings(earlier, options, context.cwd) };
  const { cwd } = thread;
  const sandbox = options["read-only"] ? "read-only" : "workspace-write";
  const [network, addDirs] = [options.network ?? false, options["add-dir"] ?? []];
  const run = { id: newRunId(home, workspace), workspace };
  const asked = { ...describeProcess(context.pid), task: description, sandbox } as const;
  // Only `runs` needs this record, so the rescue goes on if it cannot be saved.
  const recordTask = (thread_id: string, end: TaskRecord["end"]) =>
    tryWrite(() => saveTask(home, run, { ...asked, thread_id, end }));
  // In a terminal the task is on the line above. In Claude Code only a request's id is.
  if (isInsideClaudeCode(context.env)) progress.note(`Task: ${firstLine(description, 100)}`);

  let threadId: string | undefined;
  const settings = codexSettings({ ...options, ...thread }, context, (id) => {
    threadId = id;
    recordTask(id, null);
    const { problem } = tryWrite(() => saveTaskThread(home, { id, ...thread }));
    if (problem)
      progress.note(`Warning: this thread can only be continued with \`codex resume\`. ${problem}`);
  });
  let tracker: Tracker | undefined;
  let isDenied: Access["isDenied"] = () => true;
  const startTracking = async () => {
    tracker ??= await (sandbox === "read-only" ? trackReading : trackWriting)(run, context, {
      cwd,
      isDenied,
    });
  };
  let registration: Registration | undefined;
  const prepare = async ({ protectedPaths, ...access }: Access) => {
    if (sandbox === "read-only") return;
    isDenied = access.isDenied;
    registration = registerAsWriter(run, { folders: [cwd, ...addDirs], protectedPaths }, context);
    // As Codex starts, placeholders come and go at these paths, and a snapshot could catch one.
    if (protectedPaths.length > 0) await startTracking();
  };
  try {
    const access = { sandbox, network, addDirs } as const;
    const items = new Map<string, TimedItem>();
    const ended = await runToEnd(prepare, {
      ...settings,
      ...access,
      onEvent(event) {
        timeItem(items, event);
        settings.onEvent(event);
      },
      cwd,
      prompt,
      outputSchema,
      threadId: earlier?.id,
      // Otherwise the first snapshot is taken while Codex starts.
      beforePrompt: startTracking,
    });
    registration?.removeLeftovers();
    // A run that was refused its access has done nothing, and had no sandbox to report.
    if (threadId === undefined || !tracker || ended.failure?.code === "sandbox") {
      registration?.withdrawOverlaps();
      discardRun(home, run);
      throw ended.failure;
    }
    const [{ message, notices, turn }, id] = [ended, threadId];
    const changes = await tracker.end(() => readWork(id, [...items.values()], context));
    const failure = ended.failure ?? findSandboxFailure(notices, changes, items);
    const cause = failure && blameSignal(failure, context.signal);
    recordTask(threadId, {
      message,
      failure: cause ? { code: cause.code, message: cause.message } : null,
    });

    const facts = { thread_id: threadId, run_id: run.id, sandbox, cwd, workspace } as const;
    return {
      json: {
        ...facts,
        message,
        ...(outputSchema && { output: turn?.output ?? null }),
        notices: notices.map(({ text }) => text),
        network,
        add_dirs: addDirs,
        usage: usageOf(turn),
        changes: changes.kind === "known" ? changes.files : null,
        other_changes: changes.kind === "known" ? changes.others : null,
      },
      text: renderMessages(
        notices,
        message,
        turn !== undefined || failure?.code === "invalid-output",
      ),
      footer: renderRescueFooter({
        ...facts,
        ...access,
        suggest: suggestionStyle(context, cwd),
        suggestInShell: shellStyle(context, cwd),
        resumeOptions: findResumeOptions(cwd, settings.profile, context.env),
        changes,
        notices: notices.filter(({ text }) => text !== failure?.message),
        nextStep,
      }),
      failure,
    };
  } finally {
    registration?.end();
  }
}

/** A run that fails may have changed files too, so its failure is kept as a value. */
async function runToEnd(
  prepare: (access: Access) => Promise<void>,
  task: TaskOptions<unknown>,
): Promise<{ message: string; notices: Notice[]; turn?: TaskTurn<unknown>; failure?: Failure }> {
  try {
    const turn = await runPreparedTask(prepare, task);
    return { message: turn.message, notices: turn.notices, turn };
  } catch (error) {
    const { output = "", notices = [] } = error instanceof CodexError ? error : {};
    return { message: output, notices, failure: toFailure(error) };
  }
}

/** A patch may work where no command can start, and may be of a file that is not listed. */
function findSandboxFailure(
  notices: Notice[],
  changes: ChangeList,
  items: Map<string, TimedItem>,
): Failure | undefined {
  const notice = notices.find(({ kind }) => kind === "sandbox");
  const hasChanged =
    (changes.kind === "known" && changes.files.length > 0) ||
    [...items.values()].some(
      ({ item }) => item.type === "file_change" && item.status === "completed",
    );
  return notice && !hasChanged ? new Failure("sandbox", notice.text) : undefined;
}

/** A turn's tokens, with the field names of reports and of JSON output. */
function usageOf(turn: Turn | undefined): Report["usage"] {
  if (!turn?.usage) return null;
  const { inputTokens, cachedInputTokens, outputTokens } = turn.usage;
  return {
    input_tokens: inputTokens,
    cached_input_tokens: cachedInputTokens,
    output_tokens: outputTokens,
  };
}
