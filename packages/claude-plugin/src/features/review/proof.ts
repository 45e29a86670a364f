import { stripVTControlCharacters } from "node:util";
import type { CodexEvent } from "@codex-cc/codex-runner";
import * as evidence from "./evidence.ts";
import type { Source, Sources } from "./sources.ts";
import type { Target } from "./target.ts";

const MAX_FILES_PER_COMMAND = 10;
const LINES_OF_AN_UNNAMED_FILE = 3;

export interface Proof {
  watch(event: CodexEvent): Promise<void>;
  isGiven(): boolean;
  /** Those of the withheld paths that no command has read. */
  unread(): string[];
}

export interface Demand {
  needsProof: boolean;
  /** Paths whose diff did not fit into the prompt. */
  withheld: string[];
}

/** Watches a run for commands that read the change. It keeps no output, so memory stays flat. */
export function awaitProof(
  target: Target,
  sources: Sources,
  { needsProof, withheld }: Demand,
): Proof {
  let given = !needsProof;
  const unread = new Set(withheld);
  const changed = target.changes.map(({ path }) => path);
  return {
    isGiven: () => given,
    unread: () => [...unread],
    async watch(event) {
      if (given && unread.size === 0) return;
      if (event.type !== "item.completed" || event.item.type !== "command_execution") return;
      if (!evidence.succeeded(event.item)) return;
      const output = stripVTControlCharacters(event.item.aggregated_output);
      const command = { ...event.item, aggregated_output: output };
      const sections = evidence.diffSections(output);
      given ||= evidence.hasHunk(output) && (sections.length === 0 || target.head === null);
      given ||= target.head === null && output.trim() !== "" && evidence.looksLikeReading(command);

      let lines: Set<string> | undefined;
      const printed = () => (lines ??= evidence.printedLines(output));
      const paths = given ? [...unread] : changed;
      const read = [
        ...(await readAsDiff(sections, paths, sources, target.root)),
        ...(await readByName(command, printed, paths, sources, target.root)),
      ];
      given ||= read.length > 0 || (await showsAddedLines(command, printed, changed, sources));
      for (const path of read) unread.delete(path);
    },
  };
}

async function readAsDiff(
  sections: evidence.DiffSection[],
  paths: string[],
  sources: Sources,
  root: string,
): Promise<string[]> {
  const read = [];
  for (const path of paths) {
    const section = sections.find((each) => evidence.isSectionOf(each, path, root));
    // A `-diff` attribute makes Git call text binary, and show none of it.
    if (section && !(section.isBinary && (await sources.after(path))?.kind === "text"))
      read.push(path);
  }
  return read;
}

async function readByName(
  command: evidence.Command,
  printed: () => Set<string>,
  paths: string[],
  sources: Sources,
  root: string,
): Promise<string[]> {
  const output = command.aggregated_output;
  const named = paths.filter((path) => evidence.mentions(command, path));
  const read = [];
  for (const path of named.slice(0, MAX_FILES_PER_COMMAND)) {
    const after = await sources.after(path);
    const text = textOf(after ?? (await sources.before(path)));
    // Files of one name, such as package.json, share many lines, but hardly the new ones.
    const added =
      after && !evidence.namesExactly(command, path, root)
        ? addedLines(path, await sources.before(path), after)
        : [];
    const lines = added.length > 0 ? added : evidence.tellingLines(path, text);
    const isShown = text
      ? lines.some((line) => printed().has(line)) ||
        evidence.showsPiece(output, path, added.join("\n") || text)
      : evidence.passesToReader(command, path);
    if (isShown) read.push(path);
  }
  return read;
}

/** A glob or `xargs` names no file, so only lines that the change added will do. */
async function showsAddedLines(
  command: evidence.Command,
  printed: () => Set<string>,
  paths: string[],
  sources: Sources,
): Promise<boolean> {
  if (!evidence.readsUnnamed(command)) return false;
  for (const path of paths.slice(0, MAX_FILES_PER_COMMAND)) {
    const [before, after] = await Promise.all([sources.before(path), sources.after(path)]);
    const added = addedLines(path, before, after);
    const shown = added.filter((line) => printed().has(line)).length;
    if (shown > 0 && shown >= Math.min(added.length, LINES_OF_AN_UNNAMED_FILE)) return true;
  }
  return false;
}

function addedLines(path: string, before: Source | undefined, after: Source | undefined): string[] {
  return evidence.tellingLines(path, textOf(after), textOf(before));
}

function textOf(source: Source | undefined): string {
  return source?.kind === "text" ? source.text.trim() : "";
}
