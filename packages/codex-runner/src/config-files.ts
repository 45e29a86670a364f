// Where Codex keeps its configuration. Reading that is much quicker than asking Codex.
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parse } from "smol-toml";
import type { CodexOptions } from "./access/access.ts";
import { listAncestors } from "./access/paths.ts";
import { findCodexHome } from "./home.ts";

export const PROFILE_ENDING = ".config.toml";

/** In each list, a file or folder beats those after it. */
interface Places {
  home: string;
  system: string;
  projects: string[];
  userFiles: string[];
}

export function locateConfiguration(options: CodexOptions): Places {
  const { cwd, profile, env = process.env } = options;
  const home = findCodexHome(options);
  const system =
    process.platform === "win32"
      ? join(env.ProgramData ?? "C:\\ProgramData", "OpenAI", "Codex")
      : "/etc/codex";
  const projects = listAncestors(resolve(cwd))
    .map((folder) => join(folder, ".codex"))
    .filter((folder) => folder !== home);
  const profiles = profile === undefined ? [] : [join(home, profile + PROFILE_ENDING)];
  return { home, system, projects, userFiles: [...profiles, ...[home, system].map(toConfigFile)] };
}

export function toConfigFile(folder: string): string {
  return join(folder, "config.toml");
}

export function parseToml(text: string): Record<string, unknown> {
  return parse(text, { integersAsBigInt: "asNeeded" });
}

export function readAs<Value>(parseText: (text: string) => Value, file: string): Value | undefined {
  try {
    return parseText(readText(file));
  } catch {
    return undefined;
  }
}

export function readText(file: string): string {
  try {
    return readFileSync(file, "utf8");
  } catch {
    // Most do not exist, and Codex reports one that it cannot read.
    return "";
  }
}
