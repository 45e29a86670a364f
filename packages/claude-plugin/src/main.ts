// The only file that touches `process`. Everything else gets a Host.
import { readFileSync, writeSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { formatStatus } from "./cli/status.ts";
import { runHook } from "./hooks/dispatch.ts";
import type { Host, Output } from "./runtime/host.ts";

const [name, ...args] = process.argv.slice(2);

// Every member is lazy: a hook with nothing to do must cost no more than starting Node.
const host: Host = {
  env: process.env,
  pid: process.pid,
  parentPid: () => process.ppid,
  mainFile: __filename,
  processExists,
  nodeVersion: process.versions.node,
  home: resolve(process.env.CODEX_CC_HOME || defaultHome()),
  cwd: () => process.cwd(),
  readStdin: () => readFileSync(0, "utf8"),
  stdin: () => process.stdin,
  stdout: output(() => process.stdout),
  stderr: output(() => process.stderr),
  trapSignals,
};

// Nothing is left to do or write by then, and Node would go on to take its heap apart piece by piece.
// oxlint-disable-next-line unicorn/no-process-exit
process.once("beforeExit", () => process.exit());

void run().then((exitCode) => {
  process.exitCode ||= exitCode;
});

async function run(): Promise<number> {
  if (name === "hook") return runHook(args[0], host);
  // A status line runs this every few seconds, so its usual forms skip the parser and the table of commands.
  if (name === "status" && args.every((arg) => arg === "--json"))
    return printAtOnce(await formatStatus(args.length > 0, host));
  return (await import("./cli/run.ts")).runCli(name, args, host);
}

/** For a short text. Setting up `process.stdout` takes a sixth as long as starting Node. */
function printAtOnce(text: string): number {
  try {
    writeSync(1, text);
    return 0;
  } catch {
    return 1;
  }
}

function defaultHome(): string {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  if (process.platform === "darwin")
    return join(homedir(), "Library", "Application Support", "codex-cc");
  if (process.platform === "win32" && LOCALAPPDATA) return join(LOCALAPPDATA, "codex-cc");
  return join(XDG_STATE_HOME || join(homedir(), ".local", "state"), "codex-cc");
}

function processExists(pid: number): boolean {
  try {
    // Signal 0 is only a check, and sends nothing.
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

function output(open: () => NodeJS.WriteStream): Output {
  let stream: NodeJS.WriteStream | undefined;
  const get = () =>
    (stream ??= open().on("error", (error: NodeJS.ErrnoException) => {
      // A reader that has seen enough, such as `head`, is no failure. A full disk is.
      if (error.code !== "EPIPE") process.exitCode ||= 1;
    }));
  return {
    write: (data) => void get().write(data),
    terminal: () =>
      get().isTTY ? { columns: get().columns || 80, colors: get().hasColors() } : undefined,
  };
}

function trapSignals(): AbortSignal {
  const controller = new AbortController();
  for (const [signal, number] of Object.entries({ SIGHUP: 1, SIGINT: 2, SIGTERM: 15 })) {
    process.on(signal, () => {
      process.exitCode ||= 128 + number;
      controller.abort(signal);
    });
  }
  return controller.signal;
}
