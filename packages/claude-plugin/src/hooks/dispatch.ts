import { findGate, readGateVariable } from "../config/find-gate.ts";
import { messageOf } from "../runtime/failure.ts";
import { type Host, sessionOf } from "../runtime/host.ts";
import { fieldsOf } from "../state/read.ts";
import { type HookInput, type HookOutput, readHookInput, textOf } from "./protocol.ts";

/** Runs one hook. It prints valid hook output or nothing, because Claude Code ignores all else. */
export async function runHook(event: string | undefined, host: Host): Promise<number> {
  const input = readHookInput(() => host.readStdin());
  const output = await route(event, input, host).catch((error: unknown) =>
    replyAfterCrash(event, input, error),
  );
  if (output) host.stdout.write(`${JSON.stringify(output)}\n`);
  return 0;
}

// Each case first makes sure that there is work, and only then loads the code for it.
async function route(
  event: string | undefined,
  input: HookInput,
  host: Host,
): Promise<HookOutput | undefined> {
  switch (event) {
    case "stop": {
      if (readGateVariable(host.env) === false) return undefined;
      const session = input.session ?? sessionOf(host.env);
      const workspace = findGate({
        home: host.home,
        env: host.env,
        cwd: input.cwd ?? host.cwd(),
        session,
      });
      return workspace && (await import("./stop.ts")).onStop(input, { workspace, session }, host);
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
  if (event !== "stop")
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
