import { execFile, spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

// Codex exits within 0.2 s of SIGINT, and Claude Code follows its own SIGTERM with SIGKILL at 1.5 s.
const GRACE_MS = 800;

/** Ends a process that leads its own group, and everything below it. */
export async function terminateTree(pid: number, exited: Promise<unknown>): Promise<void> {
  if (process.platform === "win32") {
    const taskkill = join(process.env.SystemRoot ?? "C:\\Windows", "System32", "taskkill.exe");
    const args = ["/pid", String(pid), "/t", "/f"];
    await new Promise((resolve) => execFile(taskkill, args, { windowsHide: true }, resolve));
    return;
  }
  // Codex gives each command a session of its own, which a signal to the group does not reach.
  // They are listed now, because they lose their parent when Codex exits.
  const descendants = descendantsOf(pid, await readProcessTable());
  send(-pid, "SIGINT");
  await Promise.race([exited, sleep(GRACE_MS, undefined, { ref: false })]);

  const table = await readProcessTable();
  const survivors = [pid, ...descendants]
    .filter((each) => table.has(each))
    .flatMap((each) => [each, ...descendantsOf(each, table)]);
  for (const target of [-pid, ...survivors]) send(target, "SIGKILL");
  await waitUntilGone(survivors);
}

/** Ends whatever an exited process left behind in its group. */
export function killGroup(pid: number): void {
  if (process.platform !== "win32") send(-pid, "SIGKILL");
}

/**
 * Ends the group if this process dies with no chance to, as under SIGKILL. A shell reads from a pipe,
 * which closes when we die, and then signals the group. Returns the function that ends that shell.
 */
export function killGroupWhenParentDies(pid: number): () => Promise<void> {
  // On Windows, Node puts its children in a job that ends with it.
  if (process.platform === "win32") return async () => {};
  const script = `read _; kill -s INT -- -${pid} && sleep 1 && kill -s KILL -- -${pid}`;
  const guard = spawn("/bin/sh", ["-c", script], {
    cwd: "/",
    env: { PATH: "/usr/bin:/bin" },
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  const gone = new Promise((resolve) => guard.once("exit", resolve).once("error", resolve));
  return async () => {
    guard.kill("SIGKILL");
    await gone;
  };
}

async function waitUntilGone(pids: number[]): Promise<void> {
  for (let tries = 0; pids.length > 0 && tries < 20; tries++) {
    const table = await readProcessTable();
    if (!pids.some((pid) => table.has(pid))) return;
    await sleep(10);
  }
}

function send(target: number, signal: NodeJS.Signals): void {
  try {
    process.kill(target, signal);
  } catch {
    // It has already gone.
  }
}

/** Maps each live process to its parent. Not for Windows, where `taskkill` walks the tree. */
async function readProcessTable(): Promise<Map<number, number>> {
  // Small Linux images have no `ps`, and macOS has no `/proc`.
  const rows = process.platform === "linux" ? readProc() : await readPs();
  return new Map(
    rows
      .filter(([, state]) => state !== undefined && !state.startsWith("Z"))
      .map(([pid, , parent]) => [Number(pid), Number(parent)]),
  );
}

function descendantsOf(root: number, table: Map<number, number>): number[] {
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
