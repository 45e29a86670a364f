import { homedir, userInfo } from "node:os";
import { join, resolve } from "node:path";
import type { ProcessOptions } from "./types.ts";

/** The folder of Codex's configuration, login and threads. */
export function findCodexHome(
  { cwd, env = process.env }: Pick<ProcessOptions, "cwd" | "env">,
  platform: NodeJS.Platform = process.platform,
): string {
  if (env.CODEX_HOME) return resolve(cwd, env.CODEX_HOME);
  // On Windows Codex asks the system for the profile folder, whatever Git Bash has put in HOME.
  return resolve(
    cwd,
    join(platform === "win32" ? userInfo().homedir : env.HOME || homedir(), ".codex"),
  );
}
