import * as z from "zod/mini";
import type { Workspace } from "../workspace.ts";
import { gateSettingsFile } from "./layout.ts";
import { readRecord, writeRecord } from "./record.ts";

export type Limit = number | "unlimited";

export interface GateSettings {
  enabled: boolean;
  max_blocks: Limit;
  max_failures: Limit;
  model: string | null;
  effort: string | null;
}

export interface EffectiveSettings {
  settings: GateSettings;
  /** The checkout whose setting applies, or `null` if none has one. */
  source: string | null;
  problem: string | null;
}

const DEFAULTS: GateSettings = {
  enabled: false,
  max_blocks: 3,
  max_failures: 3,
  model: null,
  effort: null,
};

const limit = z.union([z.int().check(z.gte(0)), z.literal("unlimited")]);
const schema = z.object({
  // Only for whoever looks into the folder: the file's name is a hash.
  workspace: z.string(),
  enabled: z.boolean(),
  max_blocks: limit,
  max_failures: limit,
  model: z.nullable(z.string()),
  effort: z.nullable(z.string()),
});

/** A linked worktree follows its main checkout until it has a setting of its own. */
export function readGateSettings(home: string, { root, repository }: Workspace): EffectiveSettings {
  for (const source of [root, repository]) {
    const stored = readRecord(gateSettingsFile(home, source), schema);
    if (stored.kind === "found") {
      const { workspace: _, ...settings } = stored.value;
      return { settings, source, problem: null };
    }
    if (stored.kind === "damaged") {
      const advice =
        "The gate counts as on until /codex:setup --enable-review-gate or --disable-review-gate sets it again.";
      return {
        settings: { ...DEFAULTS, enabled: true },
        source,
        problem: `${stored.problem} ${advice}`,
      };
    }
  }
  return { settings: DEFAULTS, source: null, problem: null };
}

export function saveGateSettings(home: string, { root }: Workspace, settings: GateSettings): void {
  writeRecord(
    gateSettingsFile(home, root),
    schema,
    { workspace: root, ...settings },
    { flush: true },
  );
}
