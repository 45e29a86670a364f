import { statSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { realPath } from "@codex-cc/git-snapshot/internal/workspace";
import { refusal } from "../runtime/failure.ts";
import type { OptionSpec, Request } from "./table.ts";

/** Makes the request's paths absolute, and refuses those that should exist and do not. */
export function resolvePaths(request: Request, cwd: string): Request {
  const options = { ...request.options };
  for (const [name, { path: kind }] of Object.entries(request.command.options)) {
    const value = request.options[name];
    if (!kind || value === undefined || value === true) continue;
    if (name === "prompt-file" && value === "-") continue;
    const toAbsolute = (path: string) =>
      kind === "pathspec"
        ? expandHome(path)
        : requireExisting(name, kind, resolve(cwd, expandHome(path)));
    options[name] = Array.isArray(value) ? value.map(toAbsolute) : toAbsolute(String(value));
  }
  return { ...request, options };
}

// No shell sees a slash command, and most shells leave `--name=~/x` alone too.
function expandHome(path: string): string {
  return path.replace(/^~(?=$|[/\\])/, () => homedir());
}

function requireExisting(name: string, kind: OptionSpec["path"], path: string): string {
  if (kind === "new-file") return path;
  let isDirectory;
  try {
    isDirectory = statSync(path).isDirectory();
  } catch (error) {
    const problem =
      (error as NodeJS.ErrnoException).code === "EACCES" ? "cannot be opened" : "does not exist";
    throw refusal(`--${name}: ${path} ${problem}. Check the path.`);
  }
  if (isDirectory !== (kind === "directory"))
    throw refusal(`--${name}: ${path} is not a ${kind}. Check the path.`);
  return isDirectory ? realPath(path) : path;
}
