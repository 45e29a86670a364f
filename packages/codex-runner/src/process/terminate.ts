import { execFile, spawn } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { descendantsOf, readProcessTable } from "./table.ts";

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
export function guardGroup(pid: number): () => Promise<void> {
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
