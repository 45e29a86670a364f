import { severities } from "@codex-cc/review-schema";
import * as z from "zod/mini";
import { type GateChoices, limitSchema, modeSchema } from "./gate-settings.ts";

/** What `.codex-cc.json` may hold. */
export interface ProjectSettings {
  $schema?: string | undefined;
  skip?: string[] | undefined;
  max_parts?: number | undefined;
  gate?:
    | (Omit<GateChoices, "enabled" | "conversation"> & {
        conversation?: boolean | "on" | "off" | undefined;
      })
    | undefined;
}

/** For each key, what an editor says of it, and what completes the error "… must be". */
export const PROJECT_KEYS: Record<string, { description: string; expected: string }> = {
  $schema: {
    description: "Where an editor finds this schema.",
    expected: "a path or a URL in quotes",
  },
  skip: {
    description: "Files that are not reviewed, in the syntax of .gitignore.",
    expected: 'a list of patterns, such as ["docs/", "*.snap"]',
  },
  max_parts: {
    description: "How many runs of Codex a large change may be split into.",
    expected: "a whole number from 1 to 1000",
  },
  gate: {
    description: "Defaults for the review gate. A user's own settings beat them.",
    expected: 'an object, such as { "block_on": "high" }',
  },
  "gate.mode": {
    description: "Whether Claude's turn ends at once, or waits for the review.",
    expected: '"background" or "wait"',
  },
  "gate.block_on": {
    description: "The least severe finding that blocks.",
    expected: '"critical", "high", "medium" or "low"',
  },
  "gate.conversation": {
    description: "Whether the gate sends what the user wrote, and the commands that Claude ran.",
    expected: 'true, false, "on" or "off"',
  },
  "gate.max_blocks": {
    description: "Blocks in a row before Claude may stop.",
    expected: 'a whole number or "unlimited"',
  },
  "gate.max_failures": {
    description: "Failed reviews in a turn before Claude may stop.",
    expected: 'a whole number or "unlimited"',
  },
  "gate.model": {
    description: "The model of the gate and of pre-push.",
    expected: "a model's name in quotes",
  },
  "gate.effort": { description: "Its reasoning effort.", expected: 'a level, such as "high"' },
};

const name = z.optional(z.string().check(z.regex(/^[!-~]+$/)));

// In "docs\temp" JSON reads a tab, and the pattern would match nothing.
const pattern = z.string().check(z.regex(/^[^\b\t\n\f\r]*$/));

/** It drops the keys that it does not know. */
export const projectSchema: z.ZodMiniType<ProjectSettings> = z.object({
  $schema: z.optional(z.string()),
  skip: z.optional(z.array(pattern)),
  max_parts: z.optional(z.int().check(z.gte(1), z.lte(1000))),
  gate: z.optional(
    z.object({
      mode: z.optional(modeSchema),
      block_on: z.optional(z.enum(severities)),
      conversation: z.optional(z.union([z.boolean(), z.enum(["on", "off"])])),
      max_blocks: z.optional(limitSchema),
      max_failures: z.optional(limitSchema),
      model: name,
      effort: name,
    }),
  ),
});
