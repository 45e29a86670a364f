import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

/** Maps each live process to its parent. Not for Windows, where `taskkill` walks the tree. */
export async function readProcessTable(): Promise<Map<number, number>> {
  // Small Linux images have no `ps`, and macOS has no `/proc`.
  const rows = process.platform === "linux" ? readProc() : await readPs();
  return new Map(
    rows
      .filter(([, state]) => state !== undefined && !state.startsWith("Z"))
      .map(([pid, , parent]) => [Number(pid), Number(parent)]),
  );
}

export function descendantsOf(root: number, table: Map<number, number>): number[] {
  const found = new Set([root]);
  for (const parent of found) {
    for (const [pid, itsParent] of table) if (itsParent === parent) found.add(pid);
  }
  return [...found].slice(1);
}

function readProc(): string[][] {
  return readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .flatMap((pid) => {
      try {
        const stat = readFileSync(`/proc/${pid}/stat`, "latin1");
        // The name, in brackets, may itself hold spaces and brackets.
        return [[pid, ...stat.slice(stat.lastIndexOf(")") + 2).split(" ", 2)]];
      } catch {
        return [];
      }
    });
}

async function readPs(): Promise<string[][]> {
  const args = ["-A", "-o", "pid=", "-o", "state=", "-o", "ppid="];
  const stdout = await new Promise<string>((resolve) => {
    execFile("/bin/ps", args, (_error, output) => resolve(output));
  });
  return stdout.split("\n").map((row) => row.trim().split(/\s+/));
}
