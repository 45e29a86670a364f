import { join } from "node:path";
import { inspect } from "../disk/inspect.ts";
import { hasCode } from "../errors.ts";
import { hasEscapedBytes, isWorkingPath } from "../paths.ts";
import { SAFE_CONFIG } from "./environment.ts";
import type { Git } from "./run.ts";

export function holdsRepository(root: string, path: string): boolean {
  return inspect(root, `${path}/.git`).kind === "found";
}

/** Does `work` in the repository nested at `path`, or returns undefined if that cannot be read. */
export async function inNestedRepository<Result>(
  parent: Git,
  path: string,
  work: (git: Git) => Promise<Result>,
): Promise<Result | undefined> {
  if (!isWorkingPath(path) || hasEscapedBytes(path) || !holdsRepository(parent.cwd, path)) {
    return undefined;
  }
  try {
    return await work({ ...parent, cwd: join(parent.cwd, path), config: SAFE_CONFIG });
  } catch (error) {
    if (hasCode(error, "missing-object", "not-a-repository", "dubious-ownership")) return undefined;
    throw error;
  }
}
