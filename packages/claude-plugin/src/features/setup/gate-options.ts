import { findOuterWorkspace } from "@codex-cc/git-snapshot/internal";
import { findGate, type SessionContext } from "../../config/find-gate.ts";
import { type GateSettings, saveGateSettings } from "../../config/gate-settings.ts";
import { resolveGateConfig } from "../../config/resolve.ts";
import type { SetupOptions } from "./options.ts";

const GATE_OPTIONS = [
  "enable-review-gate",
  "disable-review-gate",
  "block-on",
  "max-blocks",
  "max-failures",
  "gate-model",
  "gate-effort",
] as const;

/** Saves the gate options of a `setup` request. Returns what to tell the user, if there were any. */
export function applyGateOptions(
  context: SessionContext,
  options: SetupOptions,
): string | undefined {
  if (GATE_OPTIONS.every((name) => options[name] === undefined)) return undefined;
  const { home, cwd } = context;
  // After a `cd`, the gate that holds Claude back may be that of the workspace where it started.
  const workspace =
    (!options["enable-review-gate"] && findGate(context)) || findOuterWorkspace(cwd);
  const resolved = resolveGateConfig(context, workspace);
  const settings = changeSettings(resolved.settings, options);
  saveGateSettings(home, workspace.root, settings);

  const other = settings.enabled ? undefined : findGate(context);
  return [
    `The review gate is set to ${settings.enabled ? "on" : "off"} for ${workspace.root}.`,
    options["enable-review-gate"] &&
      "Each review uses your Codex quota, and the first covers work that is already uncommitted.",
    settings.enabled && resolved.isOffEverywhere && "It will not run while CODEX_CC_GATE is off.",
    other &&
      `It is still on for ${other.root}, where this session started; /codex:setup --disable-review-gate now turns that off.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function changeSettings(old: GateSettings, options: SetupOptions): GateSettings {
  const name = (value: string | undefined, before: string | null) =>
    value === "default" ? null : (value ?? before);
  return {
    enabled: options["enable-review-gate"] ?? (old.enabled && !options["disable-review-gate"]),
    max_blocks: options["max-blocks"] ?? old.max_blocks,
    max_failures: options["max-failures"] ?? old.max_failures,
    model: name(options["gate-model"], old.model),
    effort: name(options["gate-effort"], old.effort),
    block_on: options["block-on"] ?? old.block_on,
  };
}
