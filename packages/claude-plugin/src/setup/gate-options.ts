import type { Options } from "../arguments/options.ts";
import { findGate, isGateOffEverywhere, type Place } from "../gate/locate.ts";
import {
  type GateSettings,
  type Limit,
  readGateSettings,
  saveGateSettings,
} from "../store/gate-settings.ts";
import { findOuterWorkspace } from "../workspace.ts";

const NAMES = [
  "enable-review-gate",
  "disable-review-gate",
  "max-blocks",
  "max-failures",
  "gate-model",
  "gate-effort",
] as const;

/** Saves the gate options of a `setup` request. Returns what to tell the user, if there were any. */
export function applyGateOptions(place: Place, options: Options): string | undefined {
  if (NAMES.every((name) => options[name] === undefined)) return undefined;
  const { home, env, cwd } = place;
  // After a `cd`, the gate that holds Claude back may be that of the workspace where it started.
  const workspace = (!options["enable-review-gate"] && findGate(place)) || findOuterWorkspace(cwd);
  const settings = changeSettings(readGateSettings(home, workspace).settings, options);
  saveGateSettings(home, workspace, settings);

  const other = settings.enabled ? undefined : findGate(place);
  return [
    `The review gate is set to ${settings.enabled ? "on" : "off"} for ${workspace.root}.`,
    options["enable-review-gate"] &&
      "Each review uses your Codex quota, and the first covers work that is already uncommitted.",
    settings.enabled && isGateOffEverywhere(env) && "It will not run while CODEX_CC_GATE is off.",
    other &&
      `It is still on for ${other.root}, where this session started; /codex:setup --disable-review-gate now turns that off.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function changeSettings(old: GateSettings, options: Options): GateSettings {
  const limit = (value: string | undefined, before: Limit) =>
    value === undefined ? before : value === "unlimited" ? value : Number(value);
  const name = (value: string | undefined, before: string | null) =>
    value === "default" ? null : (value ?? before);
  return {
    enabled: options["enable-review-gate"] ?? (old.enabled && !options["disable-review-gate"]),
    max_blocks: limit(options["max-blocks"], old.max_blocks),
    max_failures: limit(options["max-failures"], old.max_failures),
    model: name(options["gate-model"], old.model),
    effort: name(options["gate-effort"], old.effort),
  };
}
