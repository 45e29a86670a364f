import { inspect, isDirectory } from "../disk/inspect.ts";
import type { GitOptions } from "../git/call.ts";
import { isWorkingPath } from "../paths.ts";
import { isListed, listBlindSpots } from "./blind-spots.ts";

/**
 * Lists the ignored paths that exist, which no snapshot holds. A folder that an ignore rule
 * matches is one entry, ending in `/`.
 */
export async function listIgnored(root: string, options: GitOptions = {}): Promise<string[]> {
  return (await listBlindSpots(root, options)).ignored;
}

/** Of files that a tree lacks, those that are still on the disk, and ignored. */
export async function findIgnored(
  root: string,
  paths: string[],
  options: GitOptions,
): Promise<Set<string>> {
  const existing = paths.filter(isWorkingPath).filter((path) => {
    const seen = inspect(root, path);
    return seen.kind === "found" && !isDirectory(seen);
  });
  const ignored = new Set(existing.length > 0 ? await listIgnored(root, options) : []);
  return new Set(existing.filter((path) => isListed(ignored, path)));
}
