import { findGate, readGateVariable } from "../config/find-gate.ts";
import { messageOf } from "../runtime/failure.ts";
import { type Host, isInteractiveTerminal, sessionOf } from "../runtime/host.ts";
import { fieldsOf } from "../state/read.ts";
import { type HookInput, type HookOutput, readHookInput, type Reply, textOf } from "./protocol.ts";

/** Runs one hook. It prints valid hook output or nothing, because Claude Code ignores all else. */
export async function runHook(event: string | undefined, host: Host): Promise<number> {
  const input = readHookInput(() => host.readStdin());
  let reply: Reply;
  try {
    reply = await route(event, input, host);
  } catch (error) {
    reply = replyAfterCrash(event, input, error);
    if (event === "stop-in-background") {
      // Exit code 0 would show nothing, and 2 would wake Claude.
      host.stderr.write(reply.systemMessage ?? "");
      return 1;
    }
  }
  if (reply && "wakeWith" in reply) {
    host.stderr.write(reply.wakeWith);
    return 2;
  }
  if (reply) host.stdout.write(`${JSON.stringify(reply)}\n`);
  return 0;
}

// Each case first makes sure that there is work, and only then loads the code for it.
async function route(event: string | undefined, input: HookInput, host: Host): Promise<Reply> {
  switch (event) {
    case "prompt":
    case "stop":
    case "stop-in-background":
    case "notice":
    case "session-end": {
      const { home, env } = host;
      if (readGateVariable(env) === false) return undefined;
      if (event === "stop-in-background" && !isInteractiveTerminal(env)) return undefined;
      const { cwd = host.cwd(), session = sessionOf(env) } = input;
      const workspace = findGate({ home, env, cwd, session });
      return workspace && (await import("./gate.ts")).onGateEvent(event, input, workspace, host);
    }
    case "session-start":
      return (await import("./session-start.ts")).onSessionStart(input, host);
    case "typed-command":
    case "skill": {
      const { command_name, command_args, tool_input } = input.fields;
      const isTypedByUser = event === "typed-command";
      const { skill, args } = isTypedByUser
        ? { skill: command_name, args: command_args }
        : fieldsOf(tool_input);
      const name = /^\/?codex:(.+)$/.exec(textOf(skill)?.trim() ?? "")?.[1];
      if (name === undefined) return undefined;
      const call = { name, raw: textOf(args) ?? "", isTypedByUser };
      return (await import("./command.ts")).onSlashCommand(call, input, host);
    }
    default:
      throw new Error(`there is no hook called ${event}`);
  }
}

/** The last resort. Nothing can be counted here, so the gate blocks only on a turn's first stop. */
function replyAfterCrash(
  event: string | undefined,
  { fields }: HookInput,
  error: unknown,
): HookOutput {
  const cause = JSON.stringify(messageOf(error));
  if (!event?.startsWith("stop"))
    return {
      systemMessage: `A codex-cc hook failed: ${cause}. /codex:setup checks the installation.`,
    };
  const message = `The Codex review gate failed, so the work was not reviewed: ${cause}. /codex:setup checks the installation, and /codex:setup --disable-review-gate turns the gate off.`;
  const block = fields.stop_hook_active === false && {
    decision: "block" as const,
    reason: `${message} Tell the user, then stop.`,
  };
  return { ...block, systemMessage: message };
}
