import { isUtf8 } from "node:buffer";
import { posix } from "node:path";
import {
  listMatchingFiles,
  readFilesInTree,
  sha256,
  showPath,
  type Version,
} from "@codex-cc/git-snapshot/internal/snapshots";
import { INSTRUCTION_NAMES, type Rules } from "@codex-cc/review-engine/rules";
import type { ProjectSettings } from "./project-schema.ts";

export const SETTINGS_FILE = ".codex-cc.json";
export const ROOT_INSTRUCTIONS = "REVIEW.md";
const MAX_BYTES = 100_000;
/** Four links, and the file that they lead to. */
const MAX_CHAIN_PATHS = 5;

/** What a project's files say in one commit. One that cannot be read says nothing. */
export interface Project {
  settings: ProjectSettings;
  rules: Rules;
  /** Why the settings or the root's `REVIEW.md` cannot be read. These and the warnings start with the file's name. */
  problems: string[];
  warnings: string[];
}

interface ProjectFile {
  path: string;
  /** The paths that its symbolic links lead to. */
  links: string[];
  version: Version;
  text?: string;
  /** It starts with `path`. */
  problem?: string;
}

/** `id` is a commit or a tree, and `null` where there is none. The working tree is never read. */
export async function readProject(
  root: string,
  id: string | null,
  signal: AbortSignal,
): Promise<Project> {
  const globs = INSTRUCTION_NAMES.map((name) => `**/${name}`);
  const found = id === null ? [] : await listMatchingFiles(root, id, globs, { signal });
  const names = [...new Set([SETTINGS_FILE, ROOT_INSTRUCTIONS, ...found])];
  const files = id === null ? [] : await readProjectFiles(root, id, names, signal);
  const [json, main, ...others] = files;
  const parsed = await parseSettingsFile(json);
  const { settings = {}, warnings = [] } = parsed?.kind === "settings" ? parsed : {};
  const versions = others.map(({ path, version }) => `${version} ${path}`).join("\0");
  const stamp = { version: main?.version ?? null, others: versions ? sha256(versions) : undefined };
  return {
    settings,
    rules: {
      instructions: [main?.text ? main : [], others]
        .flat()
        .map(({ path, links, text = "", problem }) => ({
          path,
          links,
          text: text.trim(),
          problem,
        })),
      skip: settings.skip ?? [],
      files: files.flatMap(({ path, links }) => [path, ...links]),
      stamp: id === null ? undefined : { ...stamp, commit: id },
    },
    problems: [
      ...(parsed?.kind === "mistake" ? [`${SETTINGS_FILE}, ${parsed.message}`] : []),
      ...[json, main].flatMap((file) => file?.problem ?? []),
    ],
    warnings: warnings.map((warning) => `${SETTINGS_FILE}, ${warning}`),
  };
}

/** The settings alone, which are quicker to read. A mistake in them is reported by the review. */
export async function readSettings(
  root: string,
  id: string,
  signal: AbortSignal,
): Promise<ProjectSettings> {
  const [file] = await readProjectFiles(root, id, [SETTINGS_FILE], signal);
  const parsed = await parseSettingsFile(file);
  return parsed?.kind === "settings" ? parsed.settings : {};
}

async function parseSettingsFile(file: ProjectFile | undefined) {
  if (file?.text === undefined) return undefined;
  return (await import("./project-parse.ts")).parseSettings(file.text);
}

/** Reads committed text files, through their symbolic links. */
export function readProjectFiles(
  root: string,
  id: string,
  paths: string[],
  signal: AbortSignal,
): Promise<ProjectFile[]> {
  return readFiles(
    root,
    id,
    paths.map((path) => [path]),
    signal,
  );
}

/** Each chain is the paths that have led to a file so far. They are looked up together, in one process. */
async function readFiles(
  root: string,
  id: string,
  chains: string[][],
  signal: AbortSignal,
): Promise<ProjectFile[]> {
  const ends = chains.flatMap((paths) => paths.slice(-1));
  const wanted = { paths: ends, toRead: new Set(ends) };
  const found = await readFilesInTree(root, id, wanted, { maxBytes: MAX_BYTES, signal });
  const files: ProjectFile[] = [];
  for (const paths of chains) {
    const [own = "", ...links] = paths;
    const path = paths.at(-1) ?? "";
    const { version = null, bytes } = found.get(path) ?? {};
    const file = { path: own, links, version };
    if (version?.startsWith("120000") && bytes && paths.length <= MAX_CHAIN_PATHS) {
      const next = posix.join(posix.dirname(path), bytes.toString());
      files.push(...(await readFiles(root, id, [[...paths, next]], signal)));
    } else if (paths.length > MAX_CHAIN_PATHS || (version === null && paths.length > 1)) {
      files.push({
        ...file,
        problem: `${showPath(own)} is a link that leads to no committed file.`,
      });
    } else files.push({ ...file, ...(version !== null && decode(showPath(own), bytes)) });
  }
  return files;
}

function decode(name: string, bytes: Buffer | undefined): Pick<ProjectFile, "text" | "problem"> {
  if (!bytes)
    return {
      problem: `${name} is over 100,000 bytes, in Git LFS or missing from this partial clone.`,
    };
  if (!isUtf8(bytes)) return { problem: `${name} is not UTF-8 text. Save it as UTF-8.` };
  return { text: new TextDecoder().decode(bytes).replaceAll("\r\n", "\n") };
}
