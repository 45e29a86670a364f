import type { GitOptions } from "../git/call.ts";
import { listBlindSpots } from "./blind-spots.ts";

/**
 * Lists the ignored paths that exist, which no snapshot holds. A folder that an ignore rule
 * matches is one entry, ending in `/`.
 */
export async function listIgnored(root: string, options: GitOptions = {}): Promise<string[]> {
  return (await listBlindSpots(root, options)).ignored;
}
