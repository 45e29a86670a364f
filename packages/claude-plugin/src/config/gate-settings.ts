import { severities, type Severity } from "@codex-cc/review-schema";
import * as z from "zod/mini";
import { gateSettingsFile } from "../state/layout.ts";
import type { Stored } from "../state/read.ts";
import { readRecord, writeRecord } from "../state/record.ts";

export type Limit = number | "unlimited";

export type GateMode = "background" | "wait";

export interface GateSettings {
  enabled: boolean;
  /** `background` applies only in Claude Code's terminal. */
  mode: GateMode;
  /** The least severe finding that blocks. */
  block_on: Severity;
  /** Whether the gate sends what the user wrote, and the commands that Claude ran. */
  conversation: boolean;
  max_blocks: Limit;
  max_failures: Limit;
  /** `null` leaves the choice to Codex. */
  model: string | null;
  effort: string | null;
}

/** The settings that someone has set. */
export type GateChoices = { [Name in keyof GateSettings]?: GateSettings[Name] | undefined };

/** The first release stored every setting, and no `only_chosen`. */
type GateRecord = GateChoices & { only_chosen?: true | undefined };

const FIRST_RELEASE_DEFAULTS: GateChoices = {
  max_blocks: 3,
  max_failures: 3,
  model: null,
  effort: null,
};

export const limitSchema: z.ZodMiniType<Limit> = z.union([
  z.int().check(z.gte(0)),
  z.literal("unlimited"),
]);
export const modeSchema: z.ZodMiniType<GateMode> = z.enum(["background", "wait"]);
const always = {
  mode: z.optional(modeSchema),
  block_on: z.optional(z.enum(severities)),
  conversation: z.optional(z.boolean()),
};
const settings = z.object({
  enabled: z.boolean(),
  max_blocks: limitSchema,
  max_failures: limitSchema,
  model: z.nullable(z.string()),
  effort: z.nullable(z.string()),
});
const schema: z.ZodMiniType<GateRecord> = z.discriminatedUnion("only_chosen", [
  z.object({ ...always, ...z.partial(settings).shape, only_chosen: z.literal(true) }),
  z.object({ ...always, ...settings.shape, only_chosen: z.optional(z.undefined()) }),
]);

/** What is stored for the checkout at `root` itself. */
export function readGateSettings(home: string, root: string): Stored<GateRecord> {
  return readRecord(gateSettingsFile(home, root), schema);
}

/** A default that the first release stored is nobody's choice, so it must not beat the project's setting. */
export function choicesIn({ only_chosen, ...stored }: GateRecord): GateChoices {
  if (only_chosen) return stored;
  const isChosen = ([name, value]: [string, unknown]) =>
    FIRST_RELEASE_DEFAULTS[name as keyof GateChoices] !== value;
  return Object.fromEntries(Object.entries(stored).filter(isChosen));
}

export function saveGateChoices(home: string, root: string, choices: GateChoices): void {
  const record = { only_chosen: true as const, ...choices };
  writeRecord(gateSettingsFile(home, root), schema, record, { flush: true });
}
