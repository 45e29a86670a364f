import { relative, resolve, sep } from "node:path";
import { isWithin, realPath } from "@codex-cc/git-snapshot/internal";
import type { Finding, ReportFinding } from "@codex-cc/review-schema";
import { clip } from "../text.ts";
import type { Source, Sources } from "./sources.ts";

const MAX_EXCERPT_LINES = 20;
const MAX_EXCERPT_LINE_CHARACTERS = 400;

type Grounding = Pick<ReportFinding, "grounded" | "excerpt">;

export type CheckedFinding = Finding & Grounding;

const UNGROUNDED: Grounding = { grounded: false, excerpt: null };

/** Checks each finding against the reviewed code. */
export async function groundFindings(
  findings: Finding[],
  root: string,
  sources: Sources,
): Promise<CheckedFinding[]> {
  const located = findings.map((finding) => ({ finding, file: workspacePath(root, finding.file) }));
  const checked = [];
  for (const path of new Set(located.map(({ file }) => file))) {
    const [before, after] = path
      ? await Promise.all([sources.before(path), sources.after(path)])
      : [];
    for (const { finding } of located.filter(({ file }) => file === path)) {
      checked.push({ ...finding, file: path ?? finding.file, ...ground(finding, before, after) });
    }
  }
  return checked;
}

/** The lines must exist after the change, or be among those that it deleted. */
function ground(
  finding: Finding,
  before: Source | undefined,
  after: Source | undefined,
): Grounding {
  const { line_start: start, line_end: end } = finding;
  if (start < 1 || end < start) return UNGROUNDED;
  if (after?.kind === "opaque") return { grounded: end <= after.lineCount, excerpt: null };
  const lines = linesOf(after);
  if (end <= lines.length) return quoted(lines.slice(start - 1, end));

  if (before?.kind === "opaque") return { grounded: !after, excerpt: null };
  const oldLines = linesOf(before);
  if (end > oldLines.length) return UNGROUNDED;
  const range = oldLines.slice(start - 1, end);
  // Lines that only moved up were not deleted.
  const countIn = (all: string[]) => {
    const wanted = new Set(range);
    return all.filter((line) => wanted.has(line)).length;
  };
  return countIn(lines) < countIn(oldLines) ? quoted(range) : UNGROUNDED;
}

function quoted(lines: string[]): Grounding {
  const shown = lines
    .slice(0, MAX_EXCERPT_LINES)
    .map((line) => clip(line, MAX_EXCERPT_LINE_CHARACTERS));
  return { grounded: true, excerpt: shown.join("\n") };
}

function linesOf(source: Source | undefined): string[] {
  if (source?.kind !== "text" || source.text === "") return [];
  return source.text.replace(/\r?\n$/, "").split(/\r?\n/);
}

/** A model's path, relative to the workspace, or `undefined` if it leads outside. */
function workspacePath(root: string, file: string): string | undefined {
  const path = resolve(root, file);
  const inside = [path, realPath(path)].find((each) => isWithin(root, each));
  return inside && (relative(root, inside).replaceAll(sep, "/") || undefined);
}
