import { accessSync, constants, statSync } from "node:fs";
import { basename, delimiter, isAbsolute, join, resolve } from "node:path";
import { CodexError } from "../error.ts";
import type { ProcessOptions } from "../types.ts";

/**
 * Returns the path of the program to start. The operating system reports a missing program and a
 * missing directory with the same `ENOENT`, so both are checked here first.
 */
export function locateCodex({
  cwd,
  env = process.env,
  executable = "codex",
}: ProcessOptions): string {
  assertDirectory(cwd);
  const path = candidates(executable, env, process.platform).find(isProgram);
  if (path !== undefined) return path;
  const place = basename(executable) === executable ? "on PATH" : "a program that can be run";
  throw new CodexError(
    "codex-not-found",
    `\`${executable}\` is not ${place}. Install the Codex CLI with \`npm install --global @openai/codex\`.`,
  );
}

/** Codex runs `git` outside its sandbox, and npm's launcher `node`. Neither may come from the repository. */
export function withoutRelativePath(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(
    Object.entries(env).map(([name, value]) => [
      name,
      /^(PATH|Path)$/.test(name) && value ? listAbsoluteFolders(value).join(delimiter) : value,
    ]),
  );
}

export function assertDirectory(path: string): void {
  try {
    if (statSync(path).isDirectory()) return;
  } catch {
    // Missing, or out of reach: the message below is true of both.
  }
  throw new CodexError("invalid-input", `${path} is not a directory that can be opened.`);
}

export function candidates(
  executable: string,
  env: NodeJS.ProcessEnv,
  platform: NodeJS.Platform,
): string[] {
  const windows = platform === "win32";
  // Windows spells these names in any case, and a copy of `process.env` keeps the spelling.
  const read = (name: string) =>
    Object.entries(env).find(([key]) => (windows ? key.toUpperCase() : key) === name)?.[1];
  // npm also installs a shell script with no extension there, which Windows cannot start.
  const endings =
    windows && !/\.(exe|cmd|bat)$/i.test(executable) ? [".exe", ".cmd", ".bat"] : [""];
  const paths =
    basename(executable) === executable
      ? listAbsoluteFolders(read("PATH") ?? "").map((folder) => join(folder, executable))
      : [resolve(executable)];
  return paths.flatMap((path) => endings.map((ending) => path + ending));
}

/** A relative entry of PATH would let the repository under review supply its own programs. */
function listAbsoluteFolders(path: string): string[] {
  return path.split(delimiter).filter((folder) => isAbsolute(folder));
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
