import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

export interface RunningProcess {
  pid: number;
  command: string;
}

/** Lists the live processes that have `entry` (`NAME=value`) in their environment. */
export function processesWith(entry: string): RunningProcess[] {
  if (process.platform === "win32") return [];
  if (process.platform !== "linux") {
    return execFileSync("ps", ["-AEww", "-o", "pid=,command="], { encoding: "utf8" })
      .split("\n")
      .filter((line) => line.includes(entry))
      .map((line) => ({ pid: Number.parseInt(line), command: line }));
  }
  return readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name) && readProc(name, "environ").includes(entry))
    .map((name) => ({ pid: Number(name), command: readProc(name, "cmdline").join(" ").trim() }));
}

function readProc(pid: string, file: string): string[] {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8").split("\0");
  } catch {
    // The process ended while the list was being read, or belongs to someone else.
    return [];
  }
}
