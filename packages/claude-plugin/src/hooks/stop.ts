import type { Workspace } from "@codex-cc/git-snapshot/internal/workspace";
import { checkStop } from "../features/gate/index.ts";
import type { Host } from "../runtime/host.ts";
import { fieldsOf } from "../state/read.ts";
import { type HookInput, type HookOutput, textOf } from "./protocol.ts";

/** The review gate, in a workspace where it is on. */
export async function onStop(
  input: HookInput,
  { workspace, session }: { workspace: Workspace; session: string },
  host: Host,
): Promise<HookOutput | undefined> {
  const { home, env, processExists } = host;
  const messages = await checkStop({
    workspace,
    session,
    home,
    env,
    processExists,
    signal: host.trapSignals(),
    hasExpectedInput: Boolean(input.session && input.cwd),
    // Without the field every stop would look like a new turn, and no limit would ever be reached.
    isContinuation: input.fields.stop_hook_active !== false,
    runningCommands: listRunningCommands(input),
    transcriptPath: input.transcriptPath,
    lastMessage: textOf(input.fields.last_assistant_message) ?? "",
  });
  if (messages?.claude)
    return { decision: "block", reason: messages.claude, systemMessage: messages.user };
  return messages?.user ? { systemMessage: messages.user } : undefined;
}

function listRunningCommands({ fields }: HookInput): string[] {
  const tasks = Array.isArray(fields.background_tasks) ? fields.background_tasks.map(fieldsOf) : [];
  return tasks.flatMap(({ status, command }) => (status === "running" && textOf(command)) || []);
}
