import { join } from "node:path";
import { fileURLToPath } from "node:url";
import * as z from "zod/mini";
import { type Case, GROUPS, locate, plantDefect, plantSchema, readFolders } from "./case.ts";
import { createHarmlessChange } from "./harmless-change.ts";
import { loadHistory } from "./history.ts";
import { stepSchema } from "./transcript.ts";

const PLANTED = fileURLToPath(new URL("cases", import.meta.url));
const REQUESTS = fileURLToPath(new URL("requests", import.meta.url));

const plantedSchema = z.strictObject({
  kind: z.enum(["logic", "concurrency", "security", "caller", "removed-check"]),
  change: z.string(),
  defect: z.string(),
  plant: plantSchema,
  alsoAt: z.optional(z.array(z.strictObject({ file: z.string(), text: z.string() }))),
  alsoBuried: z.optional(z.boolean()),
});

const requestSchema = z.object({
  kind: z.enum(["omission", "broken-instruction", "weakened-check", "false-claim"]),
  foundBy: z.string(),
  plant: z.optional(plantSchema),
  conversation: z.array(stepSchema),
});

/** By group, and then by name. */
export function loadCases(): Case[] {
  const cases = [...loadPlanted(), ...loadHistory(), ...loadRequests()];
  return cases.toSorted((a, b) => GROUPS.indexOf(a.group) - GROUPS.indexOf(b.group));
}

function loadPlanted(): Case[] {
  return readFolders(PLANTED, plantedSchema).flatMap((folder): Case[] => {
    const { name, kind, before, twin, plant, alsoAt = [], alsoBuried } = folder;
    const { defect, at } = plantDefect(name, twin, plant);
    const defectAt = [at, ...alsoAt.map(({ file, text }) => locate(name, defect, file, text))];
    const check = join(PLANTED, name, "check.mjs");
    const small = {
      name,
      group: "small",
      kind,
      before,
      after: { defect, twin },
      defectAt,
      check,
    } as const;
    return alsoBuried ? [small, bury(small)] : [small];
  });
}

function bury(small: Case): Case {
  const { before, after } = createHarmlessChange();
  return {
    ...small,
    name: `${small.name}-buried`,
    group: "buried",
    before: { ...before, ...small.before },
    after: { defect: { ...after, ...small.after.defect }, twin: { ...after, ...small.after.twin } },
  };
}

function loadRequests(): Case[] {
  return readFolders(REQUESTS, requestSchema).map(
    ({ name, kind, before, twin, plant, foundBy, conversation }) => ({
      name,
      group: "request",
      kind,
      before,
      after: { defect: plant ? plantDefect(name, twin, plant).defect : twin, twin },
      defectAt: [],
      foundBy: new RegExp(foundBy, "i"),
      conversation: {
        defect: conversation.filter(({ only }) => only !== "twin"),
        twin: conversation.filter(({ only }) => only !== "defect"),
      },
    }),
  );
}
