// Saves a slash command's raw text as a request, so that neither Claude nor a shell can alter it.
import { findGate } from "../config/find-gate.ts";
import { DISMISS, findCommand } from "../features/commands.ts";
import { markPrompt } from "../features/gate/index.ts";
import {
  handOffArguments,
  instructClaude,
  saveRequest,
  shellLine,
} from "../features/hand-off/index.ts";
import { applyGateOptions, SETUP } from "../features/setup/index.ts";
import { assertClaudeMayRun } from "../options/authority.ts";
import { commandHelp } from "../options/help.ts";
import { parseSlash } from "../options/parse.ts";
import { resolvePaths } from "../options/paths.ts";
import { type CommandSpec, formatOf, isRequestFor } from "../options/table.ts";
import { refusal, toFailure } from "../runtime/failure.ts";
import { type Host, sessionOf } from "../runtime/host.ts";
import { prepareHome } from "../state/home.ts";
import { saveTranscriptPath } from "../state/transcript-path.ts";
import { tryWrite } from "../state/write.ts";
import { printable, printableJson } from "../text/escape.ts";
import type { HookInput, HookOutput } from "./protocol.ts";
import { describeSession } from "./session.ts";

type Reply = { text: string; notice?: string | undefined } &
  /** Help or a refusal. There is nothing to run. */
  (
    | { kind: "answer" }
    /** The hook did the work itself. */
    | { kind: "done" }
    /** The text tells Claude what to run. */
    | { kind: "hand-off" }
  );

interface SlashCall {
  name: string;
  raw: string;
  /** The hook is UserPromptExpansion if so, and PostToolUse on `Skill` if Claude chose the command. */
  isTypedByUser: boolean;
}

export async function onSlashCommand(
  call: SlashCall,
  input: HookInput,
  host: Host,
): Promise<HookOutput | undefined> {
  const command = findCommand(call.name);
  if (!command || command.slash === "nobody") return undefined;
  if (command.slash === "user" && !call.isTypedByUser) return undefined;
  const { kind, text, notice } = await replyTo(command, call, input, host);
  if (!call.isTypedByUser) {
    const additionalContext =
      kind === "hand-off" ? text : `There is no line to run for /codex:${call.name}. ${text}`;
    return { hookSpecificOutput: { hookEventName: "PostToolUse", additionalContext } };
  }
  // Blocking shows the text to the user, and costs no model turn.
  if (kind === "answer") return { decision: "block", reason: text };
  // Claude reads a `stopReason` on its next turn, and so learns what the user decided.
  if (kind === "done")
    return { decision: "block", reason: text, continue: false, stopReason: text };
  return {
    systemMessage: notice,
    hookSpecificOutput: { hookEventName: "UserPromptExpansion", additionalContext: text },
  };
}

async function replyTo(
  command: CommandSpec,
  { raw, isTypedByUser }: SlashCall,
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
      // The gate was off when the prompt's own hook ran.
      const workspace =
        request.options["enable-review-gate"] && findGate({ home, env, cwd, session });
      if (workspace) await markPrompt(describeSession(input, workspace, host), "typed");
      const args = formatOf(request.options) === "json" ? ["--json"] : [];
      return { kind: "hand-off", text: handOff(args), notice };
    }
    const id = saveRequest(home, {
      command: command.name,
      arguments: raw,
      typed_by_user: isTypedByUser,
      session,
      cwd,
    });
    return { kind: "hand-off", text: handOff(handOffArguments(request, id)) };
  } catch (error) {
    return { kind: "answer", text: printable(toFailure(error).message) };
  }
}
