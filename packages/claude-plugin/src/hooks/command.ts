// Takes a slash command's raw text past Claude and the shell, by way of a saved request.
import { DISMISS, findCommand } from "../features/commands.ts";
import {
  handOffArguments,
  instructClaude,
  saveRequest,
  shellLine,
} from "../features/hand-off/index.ts";
import { applyGateOptions, SETUP } from "../features/setup/index.ts";
import { saveTranscriptPath } from "../features/transfer/index.ts";
import { assertClaudeMayRun } from "../options/authority.ts";
import { commandHelp } from "../options/help.ts";
import { parseSlash } from "../options/parse.ts";
import { resolvePaths } from "../options/paths.ts";
import { type CommandSpec, formatOf, isRequestFor } from "../options/table.ts";
import { refusal, toFailure } from "../runtime/failure.ts";
import { type Host, sessionOf } from "../runtime/host.ts";
import { prepareHome } from "../state/home.ts";
import { fieldsOf } from "../state/read.ts";
import { tryWrite } from "../state/write.ts";
import { printable, printableJson } from "../text/escape.ts";
import { type HookInput, type HookOutput, textOf } from "./protocol.ts";

type Reply =
  /** Help or a refusal. There is nothing to run. */
  | { kind: "answer"; text: string }
  /** The hook did the work itself. */
  | { kind: "done"; text: string }
  | { kind: "hand-off"; instructions: string; notice?: string | undefined };

/** UserPromptExpansion: the user typed the command. An answer costs no model turn. */
export async function onTypedCommand(
  name: string,
  input: HookInput,
  host: Host,
): Promise<HookOutput | undefined> {
  const command = findCommand(name);
  if (!command || command.slash === "nobody") return undefined;
  const reply = await replyTo(command, textOf(input.fields.command_args) ?? "", true, input, host);
  const hookEventName = "UserPromptExpansion";
  if (reply.kind === "answer") return { decision: "block", reason: reply.text };
  // Claude reads a `stopReason` on its next turn, and so learns what the user decided.
  if (reply.kind === "done")
    return { decision: "block", reason: reply.text, continue: false, stopReason: reply.text };
  return {
    systemMessage: reply.notice,
    hookSpecificOutput: { hookEventName, additionalContext: reply.instructions },
  };
}

/** PostToolUse on `Skill`: Claude chose the command. */
export async function onSkill(
  name: string,
  input: HookInput,
  host: Host,
): Promise<HookOutput | undefined> {
  const command = findCommand(name);
  if (command?.slash !== "anyone") return undefined;
  const reply = await replyTo(
    command,
    textOf(fieldsOf(input.fields.tool_input).args) ?? "",
    false,
    input,
    host,
  );
  const additionalContext =
    reply.kind === "hand-off"
      ? reply.instructions
      : `There is no line to run for /codex:${name}. ${reply.text}`;
  return { hookSpecificOutput: { hookEventName: "PostToolUse", additionalContext } };
}

async function replyTo(
  command: CommandSpec,
  raw: string,
  isTypedByUser: boolean,
  input: HookInput,
  host: Host,
): Promise<Reply> {
  const { home, env } = host;
  const { transcriptPath, session = sessionOf(env), cwd = host.cwd() } = input;
  try {
    const parsed = parseSlash(command, raw);
    if (parsed.options.help) return { kind: "answer", text: commandHelp(command, "/codex:") };
    if (parsed.options["prompt-file"] === "-")
      throw refusal("A slash command has no stdin. Name a file, or write the text itself.");
    const request = resolvePaths(parsed, cwd);
    if (!isTypedByUser) assertClaudeMayRun(request, cwd);
    prepareHome(home);
    // SessionStart does not fire for a plugin that is installed in the middle of a session.
    if (transcriptPath) tryWrite(() => saveTranscriptPath(home, session, transcriptPath));

    if (isRequestFor(DISMISS, request)) {
      // Applied here, so that the decision never passes through Claude.
      const { dismissFindings } = await import("../features/findings/index.ts");
      const context = { home, env, cwd, session, signal: host.trapSignals() };
      const { json, text } = await dismissFindings(request, context);
      const asJson = formatOf(request.options) === "json";
      return { kind: "done", text: asJson ? printableJson(json, 2) : printable(text) };
    }

    const canBackground = !input.fields.agent_id && !env.CLAUDE_CODE_DISABLE_BACKGROUND_TASKS;
    const handOff = (args: string[]) =>
      instructClaude(shellLine(command.name, args), request, canBackground);
    if (isRequestFor(SETUP, request)) {
      // Applied here, so that turning the gate off needs neither Claude nor its Bash tool. What is
      // left is a diagnosis, which must work even when no request can be saved.
      const notice = applyGateOptions({ home, env, cwd, session }, request.options);
      return {
        kind: "hand-off",
        notice,
        instructions: handOff(formatOf(request.options) === "json" ? ["--json"] : []),
      };
    }
    const id = saveRequest(home, {
      command: command.name,
      arguments: raw,
      typed_by_user: isTypedByUser,
      session,
      cwd,
    });
    return { kind: "hand-off", instructions: handOff(handOffArguments(request, id)) };
  } catch (error) {
    return { kind: "answer", text: printable(toFailure(error).message) };
  }
}
