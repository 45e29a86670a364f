import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import * as z from "zod/mini";
import type { Sources } from "./harmless-change.ts";
import type { Step } from "./transcript.ts";

export const VARIANTS = ["defect", "twin"] as const;
export type Variant = (typeof VARIANTS)[number];

export const GROUPS = ["small", "buried", "history", "request"] as const;

export interface Lines {
  file: string;
  start: number;
  end: number;
}

export interface Case {
  name: string;
  group: (typeof GROUPS)[number];
  kind: string;
  /** A commit of this repository, which has the project's other files. */
  commit?: string;
  /** The project at its base commit. */
  before: Sources;
  /** The project after each variant of the change. A real defect has no twin. */
  after: { defect: Sources; twin?: Sources };
  /** Where a finding about the defect may point. */
  defectAt: Lines[];
  /** Or what it must say, since code that was never written has no place. */
  foundBy?: RegExp;
  conversation?: Record<Variant, Step[]>;
  /** The script that proves the labels. It is never copied into a project. */
  check?: string;
}

export interface Plant {
  file: string;
  correct: string;
  faulty: string;
}

export const plantSchema: z.ZodMiniType<Plant> = z.strictObject({
  file: z.string(),
  correct: z.string(),
  faulty: z.string(),
});

/** Reads each folder in `parent`, in order of name. `twin` is the whole project after the change. */
export function readFolders<Described>(
  parent: string,
  schema: z.ZodMiniType<Described>,
): (Described & { name: string; before: Sources; twin: Sources })[] {
  const folders = readdirSync(parent, { withFileTypes: true }).filter((entry) =>
    entry.isDirectory(),
  );
  return folders
    .map(({ name }) => name)
    .toSorted()
    .map((name) => {
      const described = schema.safeParse(JSON.parse(readText(join(parent, name, "case.json"))));
      if (!described.success) throw new Error(`${name}: ${z.prettifyError(described.error)}`);
      const before = readSources(join(parent, name, "before"));
      return {
        ...described.data,
        name,
        before,
        twin: { ...before, ...readSources(join(parent, name, "after")) },
      };
    });
}

export function locate(name: string, sources: Sources, file: string, text: string): Lines {
  const [above = "", ...below] = (sources[file] ?? "").split(text);
  if (below.length !== 1)
    throw new Error(`${name}: ${file} must contain ${JSON.stringify(text)} exactly once.`);
  return linesOf(file, above.split("\n").length, text);
}

export function plantDefect(
  name: string,
  twin: Sources,
  { file, correct, faulty }: Plant,
): { defect: Sources; at: Lines } {
  const { start } = locate(name, twin, file, correct);
  const defect = { ...twin, [file]: (twin[file] ?? "").replace(correct, () => faulty) };
  return { defect, at: linesOf(file, start, faulty) };
}

function linesOf(file: string, start: number, text: string): Lines {
  return { file, start, end: start + text.trimEnd().split("\n").length - 1 };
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

export function readText(path: string): string {
  return new TextDecoder().decode(readFileSync(path)).replaceAll("\r\n", "\n");
}
