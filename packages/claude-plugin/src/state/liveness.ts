// A marker in the state folder names a process. A killed one leaves its marker behind, and its id may since have gone to another.
import { readFileSync } from "node:fs";
import { uptime } from "node:os";
import type { Context } from "../runtime/context.ts";

export interface MarkedProcess {
  pid: number;
  started_at: number;
  process_start: string | null;
}

export function describeProcess(pid: number): MarkedProcess {
  return { pid, started_at: Date.now(), process_start: processStart(pid) };
}

export function isRunning(
  { pid, started_at, process_start }: MarkedProcess,
  processExists: Context["processExists"],
): boolean {
  if (process_start !== null) return processStart(pid) === process_start;
  const isSinceBoot = started_at > Date.now() - uptime() * 1000;
  return isSinceBoot && processExists(pid);
}

/** When a live process started, on systems with `/proc`. */
function processStart(pid: number): string | null {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "latin1");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return fields[0] === "Z" ? null : (fields[19] ?? null);
  } catch {
    return null;
  }
}
