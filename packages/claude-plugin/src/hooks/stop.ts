import { isQuietStop } from "../gate/quiet.ts";
import type { Host } from "../host.ts";
import { snapshotOf } from "../snapshots.ts";
import type { Workspace } from "../workspace.ts";
import { fieldsOf } from "../store/read.ts";
import { type HookInput, type HookOutput, textOf } from "./protocol.ts";

/** The review gate, in a workspace where it is on. */
export async function onStop(
  input: HookInput,
  place: { workspace: Workspace; session: string },
  host: Host,
): Promise<HookOutput | undefined> {
  const { home, env } = host;
  const stop = { ...place, home, signal: host.trapSignals() };
  const isExpected = Boolean(input.session && input.cwd);
  const snapshot = place.workspace.inGit
    ? await snapshotOf(home, place.workspace.root, stop.signal)
    : undefined;
  if (isExpected && snapshot?.kind === "tree" && isQuietStop(stop, snapshot)) return undefined;

  const { runGate } = await import("../gate/run.ts");
  const messages = await runGate(stop, snapshot, {
    env,
    isExpected,
    // Without the field every stop would look like a new turn, and no limit would ever be reached.
    isContinuation: input.fields.stop_hook_active !== false,
    isStartingRescue: isStartingRescue(input),
    lastMessage: textOf(input.fields.last_assistant_message) ?? "",
  });
  if (messages?.claude)
    return { decision: "block", reason: messages.claude, systemMessage: messages.user };
  return messages?.user ? { systemMessage: messages.user } : undefined;
}

/** Claude stops right after it starts a background task, often before that has announced itself. */
function isStartingRescue({ fields }: HookInput): boolean {
  const tasks = Array.isArray(fields.background_tasks) ? fields.background_tasks.map(fieldsOf) : [];
  return tasks.some(({ status, command }) => {
    const line = textOf(command) ?? "";
    return (
      status === "running" &&
      /^codex-cc rescue .*--request \w+$/.test(line) &&
      !/ --(read-only|cwd) /.test(line)
    );
  });
}
