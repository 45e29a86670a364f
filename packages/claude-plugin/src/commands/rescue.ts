import { existsSync } from "node:fs";
import { runTask, type TaskOptions, type Turn } from "@codex-cc/codex-runner";
import type { Options, Request } from "../arguments/options.ts";
import { readPrompt } from "../arguments/prompt.ts";
import { codexSettings, lastWordsOf, usageOf } from "../codex.ts";
import type { Context, Outcome } from "../context.ts";
import { type Failure, toFailure } from "../failure.ts";
import { cwdOption } from "../render/changes.ts";
import { renderRescueFooter, type RescueSummary } from "../render/rescue.ts";
import { joinWriters } from "../rescue/presence.ts";
import { findThread } from "../rescue/thread.ts";
import type { Tracker } from "../rescue/tracker.ts";
import { newId } from "../store/id.ts";
import { saveTaskThread, type Thread } from "../store/threads.ts";
import { attempt } from "../store/write.ts";
import { findWorkspace } from "../workspace.ts";

export async function rescue(request: Request, context: Context): Promise<Outcome> {
  const { options } = request;
  const { home, session, progress } = context;
  const prompt = await readPrompt(request, context.stdin, context.signal);
  const workspace = findWorkspace(options.cwd ?? context.cwd).root;
  const earlier = findThread(home, options, { workspace, session });
  const thread = { session, workspace, ...carryOver(earlier, options, context.cwd) };
  const { cwd } = thread;
  const sandbox = options["read-only"] ? "read-only" : "workspace-write";
  const [network, addDirs] = [options.network ?? false, options["add-dir"] ?? []];
  const run = { id: newId(), workspace };

  let threadId: string | undefined;
  const settings = codexSettings({ ...options, ...thread }, context, (id) => {
    threadId = id;
    const problem = attempt(() => saveTaskThread(home, { id, ...thread }));
    if (problem)
      progress.note(`Warning: this thread can only be continued with \`codex resume\`. ${problem}`);
  });
  let tracker: Tracker | undefined;
  // Git's code is loaded, and the first snapshot taken, while Codex starts.
  const beforePrompt = async () => {
    const { trackReading, trackWriting } = await import("../rescue/tracker.ts");
    tracker = await (sandbox === "read-only" ? trackReading : trackWriting)(run, context);
  };
  const presence =
    sandbox === "read-only" ? undefined : joinWriters(run, [cwd, ...addDirs], context);
  try {
    const access = { sandbox, network, addDirs } as const;
    const ending = await finish({
      ...settings,
      ...access,
      cwd,
      prompt,
      threadId: earlier?.id,
      beforePrompt,
    });
    if (ending.failure) presence?.tidy();
    if (threadId === undefined || !tracker) {
      tracker?.abandon();
      throw ending.failure;
    }
    const changes = await tracker.end();

    const where = cwdOption(cwd, workspace !== findWorkspace(context.cwd).root);
    const overlaps = presence?.overlaps() ?? [];
    return toOutcome(ending, {
      runId: run.id,
      threadId,
      sandbox,
      cwd,
      workspace,
      where,
      network,
      addDirs,
      changes,
      overlaps,
    });
  } finally {
    presence?.leave();
  }
}

/** A follow-up keeps its thread's directory, model, effort and profile, but never its access. */
function carryOver(earlier: Thread | undefined, options: Options, cwd: string) {
  return {
    cwd: options.cwd ?? (earlier && existsSync(earlier.cwd) ? earlier.cwd : cwd),
    model: options.model ?? earlier?.model,
    effort: options.effort ?? earlier?.effort,
    profile: options.profile ?? earlier?.profile,
  };
}

type Ending = { message: string; turn?: Turn; failure?: Failure };

/** A run that fails may have changed files too, so its failure is kept as a value. */
async function finish(task: TaskOptions): Promise<Ending> {
  try {
    const turn = await runTask(task);
    return { message: turn.message, turn };
  } catch (error) {
    return { message: lastWordsOf(error), failure: toFailure(error) };
  }
}

function toOutcome({ message, turn, failure }: Ending, summary: RescueSummary): Outcome {
  const { threadId, runId, sandbox, cwd, workspace, network, addDirs, changes } = summary;
  const said = message.trim() !== "";
  const unfinished = said
    ? `Codex did not finish. Its last message was:\n\n${message}`
    : "Codex did not finish.";
  return {
    json: {
      thread_id: threadId,
      run_id: runId,
      message,
      sandbox,
      network,
      add_dirs: addDirs,
      cwd,
      workspace,
      usage: usageOf(turn),
      changes: changes.kind === "known" ? changes.files : null,
    },
    text: failure ? unfinished : said ? message : "Codex ended its turn without a final message.",
    footer: renderRescueFooter(summary),
    failure,
  };
}
