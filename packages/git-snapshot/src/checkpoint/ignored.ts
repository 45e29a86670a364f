// No snapshot holds an ignored file. A checkpoint copies the small ones that are not in an ignored
// folder, such as `.env`. If the run moves any other to a name that is not ignored, it looks like a
// new file, and deleting that would destroy the only copy.
import { closeSync, openSync, readdirSync, readSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import { onDisk } from "../disk/inspect.ts";
import { readFlags } from "../disk/working-file.ts";
import { fromBytes } from "../paths.ts";
import { isSecretName } from "../secret-names.ts";
import { isListed } from "../snapshot/ignored.ts";
import { linkByName, listMovedWords } from "./moves.ts";
import { statOf } from "./stat.ts";
import type { Checkpoint, FileTraits, RunSteps } from "./types.ts";

const MAX_COPIES = 500;
const MAX_COPY_BYTES = 1024 * 1024;
/** Any other that is moved and rewritten is recognised only if Codex's patch or `mv` command names it. */
const MAX_FILES_WITH_TRAITS = 2000;
const MAX_FOLDER_ENTRIES = 1000;

/** Credentials come first and then the smallest, so that build products do not crowd them out. */
export function chooseIgnoredToCopy(root: string, ignored: string[]): string[] {
  return ignored
    .filter(isFile)
    .map((path) => ({ path, size: statOf(root, path)?.size ?? Infinity }))
    .filter(({ size }) => size <= MAX_COPY_BYTES)
    .sort((a, b) => Number(isSecretName(b.path)) - Number(isSecretName(a.path)) || a.size - b.size)
    .slice(0, MAX_COPIES)
    .map(({ path }) => path);
}

/** Small folders come first: a large one is seldom written by hand. */
export function readIgnoredTraits(
  root: string,
  ignored: string[],
): Pick<Checkpoint, "marks" | "unlisted"> {
  const folders = ignored.filter((path) => !isFile(path)).map((path) => listFolder(root, path));
  const [paths, unlisted]: [string[], string[]] = [ignored.filter(isFile), []];
  for (const { folder, files, isWhole } of folders.sort(
    (a, b) => a.files.length - b.files.length,
  )) {
    if (paths.length < MAX_FILES_WITH_TRAITS) paths.push(...files.slice(0, MAX_FILES_WITH_TRAITS));
    if (!isWhole || paths.length >= MAX_FILES_WITH_TRAITS) unlisted.push(folder);
  }
  const marks = paths.slice(0, MAX_FILES_WITH_TRAITS).map((path) => readTraits(root, path));
  return { marks, unlisted };
}

/**
 * Returns a function for new files. Given one, it names an ignored file that has since vanished,
 * and of which the new one may be an edited copy. One of which there is no copy comes first.
 */
export function matchVanishedFiles(
  { root, ignored, uncommitted, marks = [], unlisted }: Checkpoint,
  { steps, cwd }: RunSteps,
): (path: string) => string | undefined {
  const traits = new Map(marks.map((each) => [each.path, each]));
  const [loose, large] = [new Set(ignored), new Set(unlisted)];
  const copied = new Set(uncommitted.map(({ path }) => path));
  const named = listMovedWords(steps)
    .map((word) => relative(root, resolve(cwd, word)).replaceAll(sep, "/"))
    .filter((path) => isListed(large, path));
  const vanished = [...new Set([...named, ...ignored, ...traits.keys()])]
    .filter((path) => isFile(path) && !statOf(root, path))
    .sort((a, b) => Number(copied.has(a)) - Number(copied.has(b)));
  const isLinked = linkByName(steps);
  return (path) => {
    if (vanished.length === 0) return undefined;
    const current = readTraits(root, path);
    // A build removes many files from its folder, and one of them is bound to be of a like size.
    const isLike = (source: string) =>
      (loose.has(source) || steps.length === 0) && mayBeCopyOf(traits.get(source), current);
    return vanished.find((source) => isLike(source) || isLinked(source, path));
  };
}

/**
 * Most ignored files that vanish are caches and swap files, so one that differs in being binary, or
 * much in size, is ruled out. One whose traits were not recorded cannot be.
 */
function mayBeCopyOf(vanished: FileTraits | undefined, current: FileTraits): boolean {
  if (!vanished) return true;
  const { size, binary } = vanished;
  const hasSimilarSize = current.size >= size / 2 && current.size <= size * 2 + 100;
  return size > 0 && binary === current.binary && hasSimilarSize;
}

function isFile(entry: string): boolean {
  return !entry.endsWith("/");
}

/** The files nearest to the top of a folder. */
function listFolder(
  root: string,
  top: string,
): { folder: string; files: string[]; isWhole: boolean } {
  const entries = [top];
  for (const folder of entries) {
    if (isFile(folder) || entries.length > MAX_FOLDER_ENTRIES) continue;
    try {
      for (const entry of readdirSync(onDisk(root, folder), {
        encoding: "buffer",
        withFileTypes: true,
      }))
        entries.push(`${folder}${fromBytes(entry.name)}${entry.isDirectory() ? "/" : ""}`);
    } catch {
      // What cannot be listed cannot be moved either.
    }
  }
  return {
    folder: top,
    files: entries.filter(isFile),
    isWhole: entries.length <= MAX_FOLDER_ENTRIES,
  };
}

function readTraits(root: string, path: string): FileTraits {
  const { inode = 0, size = 0 } = statOf(root, path) ?? {};
  return { path, inode, size, binary: size > 0 && readFirstBytes(onDisk(root, path)).includes(0) };
}

function readFirstBytes(file: Buffer): Uint8Array {
  const start = new Uint8Array(1024);
  let descriptor;
  try {
    descriptor = openSync(file, readFlags());
    return start.subarray(0, readSync(descriptor, start));
  } catch {
    return new Uint8Array();
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
