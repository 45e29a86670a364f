import type { Workspace } from "@codex-cc/git-snapshot/internal/workspace";
import type { Context } from "../runtime/context.ts";
import { readGateVariable } from "./find-gate.ts";
import {
  choicesIn,
  type GateChoices,
  type GateSettings,
  readGateSettings,
} from "./gate-settings.ts";
import type { ProjectSettings } from "./project-schema.ts";

export interface Settings extends GateSettings {
  max_parts: number;
  skip: string[];
}

export type SettingSource = "flag" | "user" | "environment" | "project" | "default";

type Layer = { [Name in keyof Settings]?: Settings[Name] | undefined };

export interface Config {
  settings: Settings;
  sources: Record<keyof Settings, SettingSource>;
  user: UserSettings;
  /** How long one of the gate's reviews may take. */
  timeoutMs: number;
}

interface UserSettings {
  choices: GateChoices;
  /** The checkout that they were saved for, if any were. */
  checkout: string | null;
  /** Why they could not be read. */
  problem: string | null;
}

const DEFAULTS: Settings = {
  enabled: false,
  mode: "background",
  block_on: "medium",
  conversation: true,
  max_blocks: 3,
  max_failures: 3,
  model: null,
  effort: null,
  max_parts: 8,
  skip: [],
};

// hooks.json gives the hook 1,500 s, and a hook that times out lets Claude stop. The rest is for Git,
// and for waiting until another review has ended.
const DEFAULT_TIMEOUT_SECONDS = 600;
const MAX_TIMEOUT_SECONDS = 900;

/** Every setting in a workspace, with where it came from. */
export function resolveConfig(
  { home, env }: Pick<Context, "home" | "env">,
  workspace: Workspace,
  { gate, ...project }: ProjectSettings = {},
  flags: Layer = {},
): Config {
  const user = findUserSettings(home, workspace);
  const variable = readGateVariable(env);
  // A later layer beats an earlier one.
  const layers: [SettingSource, Layer][] = [
    ["default", DEFAULTS],
    ["project", { ...project, ...gate, conversation: toBoolean(gate?.conversation) }],
    ["environment", { enabled: variable }],
    ["user", user.choices],
    ["environment", variable === false ? { enabled: false } : {}],
    ["flag", flags],
  ];
  const [settings, sources] = [{ ...DEFAULTS }, {} as Config["sources"]];
  for (const [source, layer] of layers) {
    for (const name of Object.keys(DEFAULTS) as (keyof Settings)[]) {
      if (layer[name] === undefined) continue;
      Object.assign(settings, { [name]: layer[name] });
      sources[name] = source;
    }
  }
  const asked = Number(env.CODEX_CC_GATE_TIMEOUT);
  const seconds = asked > 0 ? Math.min(asked, MAX_TIMEOUT_SECONDS) : DEFAULT_TIMEOUT_SECONDS;
  return { settings, sources, user, timeoutMs: seconds * 1000 };
}

export function toBoolean(value: boolean | "on" | "off" | undefined): boolean | undefined {
  return typeof value === "string" ? value === "on" : value;
}

/** A linked worktree follows its main checkout until it has settings of its own. */
function findUserSettings(home: string, { root, repository }: Workspace): UserSettings {
  for (const checkout of [root, repository]) {
    const stored = readGateSettings(home, checkout);
    if (stored.kind === "found")
      return { choices: choicesIn(stored.value), checkout, problem: null };
    if (stored.kind === "damaged") {
      const advice =
        "The gate counts as on, without the conversation, until setup's --enable-review-gate or --disable-review-gate sets it again.";
      return {
        choices: { enabled: true, conversation: false },
        checkout,
        problem: `${stored.problem} ${advice}`,
      };
    }
  }
  return { choices: {}, checkout: null, problem: null };
}
