// Takes a slash command's raw text past Claude and the shell, by way of a saved request.
import { assertClaudeMayRun } from "../arguments/authority.ts";
import { COMMANDS, isCommand } from "../arguments/commands.ts";
import { commandHelp } from "../arguments/help.ts";
import { handOffArguments, shellLine } from "../arguments/line.ts";
import { type CommandName, formatOf } from "../arguments/options.ts";
import { parseSlash } from "../arguments/parse.ts";
import { resolvePaths } from "../arguments/paths.ts";
import { refusal, toFailure } from "../failure.ts";
import { type Host, sessionOf } from "../host.ts";
import { printable } from "../render/text.ts";
import { applyGateOptions } from "../setup/gate-options.ts";
import { prepareHome } from "../store/home.ts";
import { saveRequest } from "../store/requests.ts";
import { saveTranscriptPath } from "../store/sessions.ts";
import { attempt } from "../store/write.ts";
import { fieldsOf } from "../store/read.ts";
import { instruct } from "./instructions.ts";
import { type HookInput, type HookOutput, textOf } from "./protocol.ts";

type Reply =
  /** Help or a refusal. There is nothing to run. */
  | { kind: "answer"; text: string }
  | { kind: "hand-off"; instructions: string; notice?: string | undefined };

/** UserPromptExpansion: the user typed the command. An answer costs no model turn. */
export function onTypedCommand(name: string, input: HookInput, host: Host): HookOutput | undefined {
  if (!isCommand(name) || COMMANDS[name].slash === "nobody") return undefined;
  const reply = replyTo(name, textOf(input.fields.command_args) ?? "", true, input, host);
  const hookEventName = "UserPromptExpansion";
  if (reply.kind === "answer") return { decision: "block", reason: reply.text };
  return {
    systemMessage: reply.notice,
    hookSpecificOutput: { hookEventName, additionalContext: reply.instructions },
  };
}

/** PostToolUse on `Skill`: Claude chose the command. */
export function onSkill(name: string, input: HookInput, host: Host): HookOutput | undefined {
  if (!isCommand(name) || COMMANDS[name].slash !== "anyone") return undefined;
  const reply = replyTo(
    name,
    textOf(fieldsOf(input.fields.tool_input).args) ?? "",
    false,
    input,
    host,
  );
  const additionalContext =
    reply.kind === "answer"
      ? `There is no line to run for /codex:${name}. ${reply.text}`
      : reply.instructions;
  return { hookSpecificOutput: { hookEventName: "PostToolUse", additionalContext } };
}

function replyTo(
  command: CommandName,
  raw: string,
  typed: boolean,
  input: HookInput,
  host: Host,
): Reply {
  const { home, env } = host;
  const { transcriptPath, session = sessionOf(env), cwd = host.cwd() } = input;
  try {
    const parsed = parseSlash(command, raw);
    if (parsed.options.help) return { kind: "answer", text: commandHelp(command, "/codex:") };
    if (parsed.options["prompt-file"] === "-")
      throw refusal("A slash command has no stdin. Name a file, or write the text itself.");
    const request = resolvePaths(parsed, cwd);
    if (!typed) assertClaudeMayRun(request, cwd);
    prepareHome(home);
    // SessionStart does not fire for a plugin that is installed in the middle of a session.
    if (transcriptPath) attempt(() => saveTranscriptPath(home, session, transcriptPath));

    const canBackground = !input.fields.agent_id && !env.CLAUDE_CODE_DISABLE_BACKGROUND_TASKS;
    const handOff = (args: string[]) => instruct(shellLine(command, args), request, canBackground);
    if (command === "setup") {
      // Applied here, so that turning the gate off needs neither Claude nor its Bash tool. What is
      // left is a diagnosis, which must work even when no request can be saved.
      const notice = applyGateOptions({ home, env, cwd, session }, request.options);
      return {
        kind: "hand-off",
        notice,
        instructions: handOff(formatOf(request.options) === "json" ? ["--json"] : []),
      };
    }
    const id = saveRequest(home, { command, arguments: raw, typed_by_user: typed, session, cwd });
    return { kind: "hand-off", instructions: handOff(handOffArguments(request, id)) };
  } catch (error) {
    return { kind: "answer", text: printable(toFailure(error).message) };
  }
}
