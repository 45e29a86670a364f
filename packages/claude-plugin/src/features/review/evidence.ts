// Decides whether a command that Codex ran shows that it read the change. It goes by what the
// command printed, because the same file can be read by any number of programs.
import { posix } from "node:path";
import type { CodexItem } from "@codex-cc/codex-runner";

export type Command = Extract<CodexItem, { type: "command_execution" }>;

// Not straight after a pipe, where it would only be trimming another command's output.
const READER =
  /(^|['";&(\n]|-l?c |xargs|do )\s*(cat|nl|sed|head|tail|awk|bat|grep|rg|xxd|od|strings|Get-Content)\b/;

export function succeeded({ command, exit_code }: Command): boolean {
  // The usual ways to show an untracked file as a diff exit with 1 when they print one.
  return (
    exit_code === 0 || (exit_code === 1 && /\bdiff\b.* (--no-index|\/dev\/null) /.test(command))
  );
}

export interface DiffSection {
  /** The file's name, with whatever prefix Git gave it. */
  name: string;
  /** Git said only that the files differ. */
  isBinary: boolean;
}

/** The files that a diff in the output is about. */
export function diffSections(output: string): DiffSection[] {
  const isGit = /^diff --git /m.test(output);
  return output
    .split(isGit ? /^diff --git /m : /^\+\+\+ /m)
    .slice(1)
    .map((section) => {
      const header = section.slice(0, 2000);
      const line =
        /^(?:\+\+\+ (?!\/dev\/null)|rename to )(.*)/m.exec(header)?.[1] ?? newName(header, isGit);
      return {
        name: unquoteGitPath(line.split("\t")[0] ?? ""),
        isBinary: /^Binary files /m.test(header),
      };
    });
}

// Without a rename, `diff --git` gives the same name twice.
function newName(header: string, isGit: boolean): string {
  const line = header.split("\n")[0] ?? "";
  return isGit ? line.slice(Math.ceil(line.length / 2)) : line;
}

/** Whether a diff's file is this path: from the root, from a folder on the way, or as its submodule. */
export function isSectionOf({ name }: DiffSection, path: string, root: string): boolean {
  if (name.endsWith(`${root.replaceAll("\\", "/")}/${path}`)) return true;
  return [name, name.replace(/^\w\//, "")].some(
    (each) => isNameOf(each, path) || path.startsWith(`${each}/`),
  );
}

/** A slice from the middle of a diff has hunks but names no file. */
export function hasHunk(output: string): boolean {
  return /^@@ -\d+(,\d+)? \+\d+(,\d+)? @@/m.test(output);
}

/** Whether the command, or the start of its output, names this path and not just one like it. */
export function mentions({ command, aggregated_output }: Command, path: string): boolean {
  const name = bare(posix.basename(path));
  if (bare(command).includes(bare(path)) || aggregated_output.slice(0, 4000).includes(`${path}:`))
    return true;
  const before = bare(command).split(name).slice(0, -1);
  return before.some((text) =>
    isNameOf((/[^\s:=(]*$/.exec(text.slice(-500))?.[0] ?? "") + name, bare(path)),
  );
}

/** Whether the command has the path in full. A shorter or longer one may be another file of that name. */
export function namesExactly({ command }: Command, path: string, root: string): boolean {
  const words = ` ${bare(command).replaceAll(`${bare(root)}/`, "")} `.replaceAll(
    /[:=(),;|&\s]+(\.\/)?/g,
    " ",
  );
  return (
    !/\bcd\s/.test(command) && words.includes(` ${bare(path).replaceAll(/[:=(),;|&\s]+/g, " ")} `)
  );
}

function bare(text: string): string {
  return text.replaceAll(/['"\\]/g, "");
}

function isNameOf(name: string, path: string): boolean {
  return `/${path}`.endsWith(`/${name.replace(/^(\.\.?\/)+/, "")}`);
}

/** The output's lines, each also without what a diff, a blame, a search or numbering put in front. */
export function printedLines(output: string): Set<string> {
  const unnumbered = (line: string) => line.replace(/^\d+[\s:|-]+/, "");
  const unnamed = (line: string) => line.slice(line.indexOf(":") + 1).trim();
  const unmarked = (line: string) => line.replace(/^(\+|\^?[\da-f]{7,} [^)]*\))\s*/, "");
  return new Set(
    linesOf(output).flatMap((line) => [
      line,
      unmarked(line),
      unnumbered(line),
      unnumbered(unnamed(line)),
    ]),
  );
}

/** The lines by which `text` can be recognised, not counting those that are also in `except`. */
export function tellingLines(path: string, text: string, except: string = ""): string[] {
  // A listing prints the file's name, and any file may have a line like `}`.
  const dull = new Set([path, posix.basename(path), ...linesOf(except)]);
  const hasWords = /[\p{L}\p{N}]/u;
  const needsWords = hasWords.test(text);
  return [...new Set(linesOf(text))].filter(
    (line) => !dull.has(line) && (!needsWords || hasWords.test(line)),
  );
}

/** Whether the output is part of one very long line, as `head -c` prints it. */
export function showsPiece(output: string, path: string, text: string): boolean {
  const piece = output.slice(0, 200).trim();
  return piece.length >= 20 && !piece.includes(posix.basename(path)) && text.includes(piece);
}

export function looksLikeReading({ command }: Command): boolean {
  return READER.test(command);
}

/** For a file that has no text at hand to compare with: the reading program itself must name it. */
export function passesToReader(command: Command, path: string): boolean {
  return command.command
    .split(/[;&|\n]/)
    .map((part) => ({ ...command, command: part, aggregated_output: "" }))
    .some((part) => looksLikeReading(part) && mentions(part, path));
}

/** Whether the command can print a file without naming it. */
export function readsUnnamed(command: Command): boolean {
  return (
    /\bgit\b.* (diff|show|grep)\b| -exec /.test(command.command) ||
    (looksLikeReading(command) && /[*?$`]|\b(xargs|rg|grep)\b/.test(command.command))
  );
}

function linesOf(text: string): string[] {
  return text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}

/** Git quotes an unusual name, and writes its bytes beyond ASCII as octal escapes. */
function unquoteGitPath(name: string): string {
  if (!name.startsWith('"')) return name;
  const bytesOf = (run: string) =>
    Buffer.from(
      run
        .split("\\")
        .slice(1)
        .map((octal) => Number.parseInt(octal, 8)),
    );
  return name
    .slice(1, -1)
    .replaceAll(/(?:\\[0-7]{3})+/g, (run) => bytesOf(run).toString())
    .replaceAll(/\\(["\\])/g, "$1");
}
