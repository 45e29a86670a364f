import { accessSync, constants, statSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import { GitSnapshotError } from "../errors.ts";
import type { Variables } from "./environment.ts";

/**
 * Git's path. Left to search, the system would run a `git` from the repository: through `.` or an
 * empty entry on PATH, and on Windows always.
 */
export function locateGit(env: Variables): string {
  const folders = Object.entries(env).find(([name]) => name.toUpperCase() === "PATH")?.[1];
  const path = (folders ?? "/usr/bin:/bin")
    .split(delimiter)
    .filter((folder) => isAbsolute(folder))
    .map((folder) => join(folder, process.platform === "win32" ? "git.exe" : "git"))
    .find(isRunnable);
  if (path !== undefined) return path;
  throw new GitSnapshotError("git-missing", "Git is not on PATH. Install Git 2.39 or later.");
}

function isRunnable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
