import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, dirname, join } from "node:path";

export type Environment = Record<string, string> & { HOME: string; PATH: string; TMPDIR: string };

const windows = process.platform === "win32";

const GIT_CONFIG = `[user]
  name = Test
  email = test@example.invalid
[init]
  defaultBranch = main
[protocol "file"]
  allow = always
[gc]
  auto = 0
[maintenance]
  auto = false
`;

/** Builds an environment from nothing: a new home, and a PATH with Node, Git and the system's tools. */
export function createEnvironment(root: string): Environment {
  const [home, tmp, bin] = [join(root, "home"), join(root, "tmp"), join(root, "bin")];
  for (const folder of [home, tmp, bin]) mkdirSync(folder, { recursive: true });
  writeFileSync(join(home, ".gitconfig"), GIT_CONFIG);
  linkProgram(bin, "node", process.execPath);
  for (const name of ["git", "git-lfs"]) {
    const path = findProgram(name);
    if (path && !windows) linkProgram(bin, name, path);
  }
  return {
    HOME: home,
    TMPDIR: tmp,
    PATH: [bin, ...systemFolders()].join(delimiter),
    LANG: "C.UTF-8",
    SHELL: "/bin/bash",
    GIT_CONFIG_NOSYSTEM: "1",
    ...(windows && { USERPROFILE: home, TEMP: tmp, SystemRoot: process.env.SystemRoot ?? "" }),
  };
}

/** Looks a program up on the PATH of whoever runs the tests. */
export function findProgram(name: string): string | undefined {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, windows ? `${name}.exe` : name))
    .find((path) => existsSync(path));
}

export function linkProgram(folder: string, name: string, target: string): void {
  mkdirSync(folder, { recursive: true });
  if (!windows) return symlinkSync(target, join(folder, name));
  const command = target.endsWith(".js") ? `"${process.execPath}" "${target}"` : `"${target}"`;
  writeFileSync(join(folder, `${name}.cmd`), `@${command} %*\r\n`);
}

/** The entry points of the pinned development dependencies. */
export const programs: Record<"codex" | "oldestCodex" | "claude", string> = {
  codex: inPackage("@openai/codex", "bin/codex.js"),
  oldestCodex: inPackage("codex-oldest", "bin/codex.js"),
  claude: inPackage("@anthropic-ai/claude-code", "bin/claude.exe"),
};

/** The program that npm's launcher starts, which is all that other ways of installing Codex have. */
export function findNativeCodex(): string {
  const name = `@openai/codex-${process.platform}-${process.arch}`;
  const vendor = inPackage(name, "vendor", programs.codex);
  return join(vendor, readdirSync(vendor)[0] ?? "", "bin", windows ? "codex.exe" : "codex");
}

function inPackage(name: string, path: string, from: string = import.meta.url): string {
  return join(dirname(createRequire(from).resolve(`${name}/package.json`)), path);
}

function systemFolders(): string[] {
  if (!windows) return ["/usr/bin", "/bin"];
  return [join(process.env.SystemRoot ?? "", "System32"), dirname(findProgram("git") ?? "")];
}
