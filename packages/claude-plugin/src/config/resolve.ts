import type { Workspace } from "@codex-cc/git-snapshot/internal";
import type { Severity } from "@codex-cc/review-schema";
import type { Context } from "../runtime/context.ts";
import { isGateOffEverywhere } from "./find-gate.ts";
import { type GateSettings, readGateSettings } from "./gate-settings.ts";

export interface GateConfig {
  settings: GateSettings;
  /** The checkout whose saved settings apply, or `null` for the defaults. */
  source: string | null;
  /** Why that checkout's settings could not be read. */
  problem: string | null;
  /** `CODEX_CC_GATE=off`, which beats `settings.enabled`. */
  isOffEverywhere: boolean;
  /** The least severe finding that blocks. */
  blockOn: Severity;
  /** How long one of the gate's reviews may take. */
  timeoutMs: number;
}

const DEFAULTS: GateSettings = {
  enabled: false,
  max_blocks: 3,
  max_failures: 3,
  model: null,
  effort: null,
};

// hooks.json gives the hook 1,500 s, and a hook that times out lets Claude stop. The rest is for Git.
const DEFAULT_TIMEOUT_SECONDS = 600;
const MAX_TIMEOUT_SECONDS = 900;

/** The gate's settings in a workspace, from the state folder and the environment. */
export function resolveGateConfig(
  { home, env }: Pick<Context, "home" | "env">,
  workspace: Workspace,
): GateConfig {
  const seconds = Number(env.CODEX_CC_GATE_TIMEOUT);
  const saved = findSavedSettings(home, workspace);
  return {
    ...saved,
    blockOn: saved.settings.block_on ?? "low",
    isOffEverywhere: isGateOffEverywhere(env),
    timeoutMs:
      (seconds > 0 ? Math.min(seconds, MAX_TIMEOUT_SECONDS) : DEFAULT_TIMEOUT_SECONDS) * 1000,
  };
}

/** A linked worktree follows its main checkout until it has settings of its own. */
function findSavedSettings(
  home: string,
  { root, repository }: Workspace,
): Pick<GateConfig, "settings" | "source" | "problem"> {
  for (const source of [root, repository]) {
    const stored = readGateSettings(home, source);
    if (stored.kind === "found") return { settings: stored.value, source, problem: null };
    if (stored.kind === "damaged") {
      const advice =
        "The gate counts as on until /codex:setup --enable-review-gate or --disable-review-gate sets it again.";
      const problem = `${stored.problem} ${advice}`;
      return { settings: { ...DEFAULTS, enabled: true }, source, problem };
    }
  }
  return { settings: DEFAULTS, source: null, problem: null };
}
