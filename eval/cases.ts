import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import * as z from "zod/mini";
import { createHarmlessChange, type Sources } from "./harmless-change.ts";

export const VARIANTS = ["defect", "twin"] as const;
export type Variant = (typeof VARIANTS)[number];

export interface Lines {
  file: string;
  start: number;
  end: number;
}

export interface Case {
  name: string;
  kind: z.infer<typeof caseSchema>["kind"];
  isBuried: boolean;
  /** The project at its base commit. */
  before: Sources;
  /** The whole project after each variant of the change. */
  after: Record<Variant, Sources>;
  /** Where a finding about the defect may point. */
  defectAt: Lines[];
  /** The script that proves the labels. It is never copied into a project. */
  check: string;
}

const CASES = fileURLToPath(new URL("cases", import.meta.url));

const caseSchema = z.strictObject({
  kind: z.enum(["logic", "concurrency", "security", "caller", "removed-check"]),
  change: z.string(),
  defect: z.string(),
  plant: z.strictObject({ file: z.string(), correct: z.string(), faulty: z.string() }),
  alsoAt: z.optional(z.array(z.strictObject({ file: z.string(), text: z.string() }))),
  alsoBuried: z.optional(z.boolean()),
});

/** The small cases in order of name, then the buried ones. */
export function loadCases(): Case[] {
  const cases = readdirSync(CASES, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .toSorted()
    .flatMap(loadCase);
  return cases.toSorted((a, b) => Number(a.isBuried) - Number(b.isBuried));
}

function loadCase(name: string): Case[] {
  const folder = join(CASES, name);
  const described = caseSchema.safeParse(JSON.parse(readText(join(folder, "case.json"))));
  if (!described.success) throw new Error(`${name}: ${z.prettifyError(described.error)}`);
  const { kind, plant, alsoAt = [], alsoBuried } = described.data;
  const before = readSources(join(folder, "before"));
  const twin = { ...before, ...readSources(join(folder, "after")) };

  const locate = (sources: Sources, file: string, text: string): Lines => {
    const [above = "", ...below] = (sources[file] ?? "").split(text);
    if (below.length !== 1)
      throw new Error(`${name}: ${file} must contain ${JSON.stringify(text)} exactly once.`);
    const start = above.split("\n").length;
    return { file, start, end: start + countLineBreaks(text) };
  };
  const { file, start } = locate(twin, plant.file, plant.correct);
  const defect = { ...twin, [file]: (twin[file] ?? "").replace(plant.correct, () => plant.faulty) };
  const small: Case = {
    name,
    kind,
    isBuried: false,
    before,
    after: { defect, twin },
    defectAt: [
      { file, start, end: start + countLineBreaks(plant.faulty) },
      ...alsoAt.map((place) => locate(defect, place.file, place.text)),
    ],
    check: join(folder, "check.mjs"),
  };
  return alsoBuried ? [small, bury(small)] : [small];
}

function bury(small: Case): Case {
  const { before, after } = createHarmlessChange();
  return {
    ...small,
    name: `${small.name}-buried`,
    isBuried: true,
    before: { ...before, ...small.before },
    after: { defect: { ...after, ...small.after.defect }, twin: { ...after, ...small.after.twin } },
  };
}

function countLineBreaks(text: string): number {
  return text.trimEnd().split("\n").length - 1;
}

function readSources(folder: string): Sources {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .toSorted();
  return Object.fromEntries(
    paths.map((path) => [relative(folder, path).replaceAll(sep, "/"), readText(path)]),
  );
}

function readText(path: string): string {
  return new TextDecoder().decode(readFileSync(path)).replaceAll("\r\n", "\n");
}
