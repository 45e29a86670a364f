// The review gate's hooks, in a workspace where it is on.
import type { Workspace } from "@codex-cc/git-snapshot/internal/workspace";
import { takeConversationNotice } from "../config/conversation-notice.ts";
import {
  checkStop,
  type GatedSession,
  markPrompt,
  markSessionEnd,
  noticeFile,
  reviewInBackground,
  type Stop,
  takeMessages,
  takeNotice,
} from "../features/gate/index.ts";
import { type Host, isInteractiveTerminal } from "../runtime/host.ts";
import { fieldsOf } from "../state/read.ts";
import { type HookInput, type HookOutput, type Reply, textOf } from "./protocol.ts";
import { describeSession } from "./session.ts";

export async function onGateEvent(
  event: string,
  input: HookInput,
  workspace: Workspace,
  host: Host,
): Promise<Reply> {
  const gated = describeSession(input, workspace, host);
  switch (event) {
    case "prompt":
      return onPrompt(gated, textOf(input.fields.prompt) ?? "");
    case "stop":
      return onStop(describeStop(gated, input));
    case "stop-in-background": {
      const wakeWith = await reviewInBackground(describeStop(gated, input));
      return wakeWith ? { wakeWith } : undefined;
    }
    case "notice":
      // The hook runs for the files that other plugins watch too.
      return input.fields.file_path === noticeFile(gated)
        ? { systemMessage: await takeNotice(gated) }
        : undefined;
    default:
      await markSessionEnd(gated);
      return undefined;
  }
}

async function onPrompt(gated: GatedSession, prompt: string): Promise<HookOutput | undefined> {
  // A hook answers this command by itself, so no turn follows.
  if (/^\s*\/codex:dismiss\b/.test(prompt)) return undefined;
  const typed = /^\s*\/codex:findings\b/.test(prompt) ? "listing" : "typed";
  const held = await markPrompt(
    gated,
    prompt.startsWith("<task-notification>") ? "notification" : typed,
  );
  // If one of our commands is refused, Claude Code shows nothing else.
  const messages = /^\s*\/codex:/.test(prompt)
    ? []
    : [...takeMessages(gated), takeConversationNotice(gated) ?? []].flat();
  if (!held && !messages[0]) return undefined;
  return {
    systemMessage: messages.join("\n") || undefined,
    ...(held && {
      hookSpecificOutput: { hookEventName: "UserPromptSubmit", additionalContext: held },
    }),
  };
}

async function onStop(stop: Stop): Promise<HookOutput | undefined> {
  const { user: systemMessage, claude } = await checkStop(stop);
  if (!claude) return systemMessage ? { systemMessage } : undefined;
  // Both make Claude go on. The terminal would show the second as a fault of the hook.
  return isInteractiveTerminal(stop.env)
    ? { systemMessage, hookSpecificOutput: { hookEventName: "Stop", additionalContext: claude } }
    : { systemMessage, decision: "block", reason: claude };
}

function describeStop(gated: GatedSession, { session, cwd, fields }: HookInput): Stop {
  const tasks = Array.isArray(fields.background_tasks) ? fields.background_tasks.map(fieldsOf) : [];
  const lastMessage = textOf(fields.last_assistant_message) ?? "";
  return {
    ...gated,
    key: JSON.stringify([fields.prompt_id, fields.stop_hook_active, lastMessage.slice(-200)]),
    hasExpectedInput: Boolean(session && cwd),
    // Without the field every stop would look like a new turn, and no limit would ever be reached.
    isContinuation: fields.stop_hook_active !== false,
    runningTasks: tasks
      .filter(({ status }) => status === "running")
      .map(({ type, command }) => ({ type: textOf(type) ?? "", command: textOf(command) ?? "" })),
    lastMessage,
  };
}
