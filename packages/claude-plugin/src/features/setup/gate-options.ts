import { findOuterWorkspace } from "@codex-cc/git-snapshot/internal/workspace";
import { describeWhatIsSent } from "../../config/conversation-notice.ts";
import { findGate, readGateVariable, type SessionContext } from "../../config/find-gate.ts";
import { type GateChoices, saveGateChoices } from "../../config/gate-settings.ts";
import { resolveConfig, toBoolean } from "../../config/resolve.ts";
import { outputOptions } from "../../options/common.ts";
import { commandPrefix } from "../../options/suggest-command.ts";
import type { SetupOptions } from "./options.ts";

/** Saves the gate options of a `setup` request. Returns what to tell the user, if there were any. */
export function applyGateOptions(
  context: SessionContext,
  options: SetupOptions,
): string | undefined {
  // Every option of setup but these is about the gate.
  if (Object.keys(options).every((name) => name in outputOptions())) return undefined;
  const { home, cwd } = context;
  // After a `cd`, the gate that holds Claude back may be that of the workspace where it started.
  const workspace =
    (!options["enable-review-gate"] && findGate(context)) || findOuterWorkspace(cwd);
  const choices = changeChoices(resolveConfig(context, workspace).user.choices, options);
  saveGateChoices(home, workspace.root, choices);

  const variable = readGateVariable(context.env);
  const isOn = choices.enabled ?? variable;
  const other = isOn ? undefined : findGate(context);
  return [
    `The review gate is set to ${isOn ? "on" : "off"} for ${workspace.root}.`,
    options["enable-review-gate"] &&
      "Each review uses your Codex quota, and the first also covers work that is already uncommitted.",
    options["enable-review-gate"] &&
      choices.conversation !== false &&
      describeWhatIsSent(commandPrefix(context.env)),
    isOn && variable === false && "It will not run while CODEX_CC_GATE is off.",
    other &&
      `It is still on for ${other.root}, where this session started; ${commandPrefix(context.env)}setup --disable-review-gate now turns that off.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** `default` takes a choice back, so that the project's setting applies if it has one. */
function changeChoices(old: GateChoices, options: SetupOptions): GateChoices {
  const choose = <Value>(given: Value | "default" | undefined, before: Value | undefined) =>
    given === "default" ? undefined : (given ?? before);
  return {
    enabled: options["disable-review-gate"]
      ? false
      : (options["enable-review-gate"] ?? old.enabled),
    mode: choose(options["gate-mode"], old.mode),
    block_on: choose(options["block-on"], old.block_on),
    conversation: toBoolean(
      choose<boolean | "on" | "off">(options["gate-conversation"], old.conversation),
    ),
    max_blocks: choose(options["max-blocks"], old.max_blocks),
    max_failures: choose(options["max-failures"], old.max_failures),
    model: choose(options["gate-model"], old.model),
    effort: choose(options["gate-effort"], old.effort),
  };
}
