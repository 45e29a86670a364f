import { isUtf8 } from "node:buffer";
import { posix } from "node:path";
import { readFilesInTree, type Version } from "@codex-cc/git-snapshot/internal/snapshots";
import type { Rules } from "@codex-cc/review-engine";
import type { ProjectSettings } from "./project-schema.ts";

export const SETTINGS_FILE = ".codex-cc.json";
export const INSTRUCTIONS_FILE = "REVIEW.md";

const MAX_BYTES = 100_000;
/** Four links, and the file that they lead to. */
const MAX_CHAIN_PATHS = 5;

/** What a project's two files say in one commit. One that cannot be read says nothing. */
export interface Project {
  settings: ProjectSettings;
  rules: Rules;
  /** Why a file cannot be read. These and the warnings start with its name. */
  problems: string[];
  warnings: string[];
}

interface ProjectFile {
  /** Its own, and those that its symbolic links lead to. */
  paths: string[];
  version: Version;
  text?: string;
  problem?: string;
}

/** `id` is a commit or a tree, and `null` where there is none. The working tree is never read. */
export async function readProject(
  root: string,
  id: string | null,
  signal: AbortSignal,
): Promise<Project> {
  const names = [SETTINGS_FILE, INSTRUCTIONS_FILE];
  const chains = names.map((name) => [name]);
  const files = id === null ? [] : await readFiles(root, id, chains, signal);
  const [json, instructions] = files;
  const parsed =
    json?.text === undefined
      ? undefined
      : (await import("./project-parse.ts")).parseSettings(json.text);
  const { settings = {}, warnings = [] } = parsed?.kind === "settings" ? parsed : {};
  return {
    settings,
    rules: {
      instructions: instructions?.text?.trim() ?? "",
      skip: settings.skip ?? [],
      files: files.flatMap(({ paths }) => paths),
      stamp: id === null ? undefined : { version: instructions?.version ?? null, commit: id },
    },
    problems: [
      ...(parsed?.kind === "mistake" ? [`${SETTINGS_FILE}, ${parsed.message}`] : []),
      ...files.flatMap(({ paths: [name], problem }) => (problem ? `${name} ${problem}` : [])),
    ],
    warnings: warnings.map((warning) => `${SETTINGS_FILE}, ${warning}`),
  };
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
    const path = paths.at(-1) ?? "";
    const { version = null, bytes } = found.get(path) ?? {};
    if (version?.startsWith("120000") && bytes && paths.length <= MAX_CHAIN_PATHS) {
      const next = posix.join(posix.dirname(path), bytes.toString());
      files.push(...(await readFiles(root, id, [[...paths, next]], signal)));
    } else if (paths.length > MAX_CHAIN_PATHS || (version === null && paths.length > 1)) {
      files.push({ paths, version, problem: "is a link that leads to no committed file." });
    } else files.push({ paths, version, ...(version !== null && decode(bytes)) });
  }
  return files;
}

function decode(bytes: Buffer | undefined): Pick<ProjectFile, "text" | "problem"> {
  if (!bytes)
    return { problem: "is over 100,000 bytes, in Git LFS or missing from this partial clone." };
  if (!isUtf8(bytes)) return { problem: "is not UTF-8 text. Save it as UTF-8." };
  return { text: new TextDecoder().decode(bytes).replaceAll("\r\n", "\n") };
}
