import { mkdtempSync, rmdirSync, statSync } from "node:fs";
import { join } from "node:path";

/**
 * The time that a file made in `folder` now would get, in milliseconds. On a network share or in a
 * virtual machine that is not this computer's time. It is read from an empty folder, which Git
 * does not see.
 */
export function readDiskClock(folder: string): number {
  try {
    const probe = mkdtempSync(join(folder, ".codex-cc-clock-"));
    const { mtimeMs } = statSync(probe, { bigint: true });
    rmdirSync(probe);
    return Number(mtimeMs);
  } catch {
    return Date.now();
  }
}
