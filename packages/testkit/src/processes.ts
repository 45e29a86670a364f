import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

export interface RunningProcess {
  pid: number;
  parent: number;
  command: string;
}

/** Lists the live processes that have one of `entries` (`NAME=value`) in their environment. */
export function processesWith(entries: string[]): RunningProcess[] {
  const hasEntry = (found: string | string[]) => entries.some((entry) => found.includes(entry));
  if (process.platform === "win32") return [];
  if (process.platform !== "linux") {
    return execFileSync("ps", ["-AEww", "-o", "pid=,ppid=,command="], { encoding: "utf8" })
      .split("\n")
      .filter(hasEntry)
      .map((line) => ({
        pid: Number.parseInt(line),
        parent: Number(line.trim().split(/ +/)[1]),
        command: line,
      }));
  }
  return readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name) && hasEntry(readProc(name, "environ")))
    .map((name) => ({
      pid: Number(name),
      parent: Number(/^PPid:\s+(\d+)/m.exec(readProc(name, "status").join(""))?.[1]),
      command: readProc(name, "cmdline").join(" ").trim(),
    }));
}

function readProc(pid: string, file: string): string[] {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8").split("\0");
  } catch {
    // The process ended while the list was being read, or belongs to someone else.
    return [];
  }
}
