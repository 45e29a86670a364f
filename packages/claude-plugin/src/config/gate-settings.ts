import { severities, type Severity } from "@codex-cc/review-schema";
import * as z from "zod/mini";
import { gateSettingsFile } from "../state/layout.ts";
import type { Stored } from "../state/read.ts";
import { readRecord, writeRecord } from "../state/record.ts";

export type Limit = number | "unlimited";

export interface GateSettings {
  enabled: boolean;
  max_blocks: Limit;
  max_failures: Limit;
  model: string | null;
  effort: string | null;
  /** Left out until the user chooses one. */
  block_on?: Severity | undefined;
}

const limit = z.union([z.int().check(z.gte(0)), z.literal("unlimited")]);
const schema = z.object({
  // Only for whoever looks into the folder: the file's name is a hash.
  workspace: z.string(),
  enabled: z.boolean(),
  max_blocks: limit,
  max_failures: limit,
  model: z.nullable(z.string()),
  effort: z.nullable(z.string()),
  block_on: z.optional(z.enum(severities)),
});

/** What the user has set for the checkout at `root` itself. */
export function readGateSettings(home: string, root: string): Stored<GateSettings> {
  const stored = readRecord(gateSettingsFile(home, root), schema);
  if (stored.kind !== "found") return stored;
  const { workspace: _, ...value } = stored.value;
  return { kind: "found", value };
}

export function saveGateSettings(home: string, root: string, settings: GateSettings): void {
  writeRecord(
    gateSettingsFile(home, root),
    schema,
    { workspace: root, ...settings },
    { flush: true },
  );
}
