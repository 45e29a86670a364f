import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import { PassThrough, type Writable } from "node:stream";
// It quotes arguments for npm's `codex.cmd` on Windows, and loads in a fraction of execa's time.
import spawn from "cross-spawn";
import { CodexError } from "../error.ts";
import { readLines } from "../lines.ts";
import type { ProcessOptions } from "../types.ts";
import { locateCodex, withoutRelativePath } from "./locate.ts";
import { guardGroup, killGroup, terminateTree } from "./terminate.ts";

const MAX_STDERR_CHARACTERS = 16_384;
// Node fires a longer timer at once.
const MAX_TIMEOUT_MS = 2 ** 31 - 1;

export interface Exit {
  exitCode: number | undefined;
  signal: string | undefined;
  stderr: string;
  /** Set when the timeout or the abort signal ended the process. */
  interruption: { code: "timeout" | "aborted"; message: string } | undefined;
}

export interface CodexProcess {
  stdin: Writable;
  lines: AsyncIterable<string | null>;
  /** Never rejects. When it resolves, no process of the run is left. */
  exit: Promise<Exit>;
  /** Ends the process if it is still running, and waits for `exit`. */
  stop(): Promise<Exit>;
}

export function startCodex(args: string[], options: ProcessOptions): CodexProcess {
  const { signal, timeoutMs } = options;
  assertStartable(args, options);
  const child = trySpawn(locateCodex(options), args, options);
  if (child instanceof Promise) return failedStart(child);
  const { pid } = child;
  const dismissGuard = guardGroup(pid);

  // Codex may exit before it has read a long prompt. Its exit says why; the EPIPE does not.
  child.stdin.on("error", () => {});
  // Without a reader from the start, Node would discard the events of a Codex that has exited.
  const stdout = child.stdout.pipe(new PassThrough());
  child.stdout.once("close", () => stdout.end());
  let stderr = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    stderr = (stderr + text).slice(-MAX_STDERR_CHARACTERS);
  });

  let running = true;
  const exited = new Promise<void>((resolve) => {
    child.once("exit", () => {
      running = false;
      killGroup(pid);
      // A server that Codex started may have left the group with stderr still open.
      setTimeout(() => child.stderr.destroy(), 500).unref();
      resolve();
    });
  });

  let stopping: Promise<void> | undefined;
  const halt = () => {
    stopping ??= (async () => {
      if (running) await terminateTree(pid, exited);
      child.stdout.destroy();
    })();
  };
  let interruption: Exit["interruption"];
  const interrupt = (reason: NonNullable<Exit["interruption"]>) => () => {
    interruption ??= reason;
    halt();
  };
  const onAbort = interrupt(ABORTED);
  signal?.addEventListener("abort", onAbort);
  const timer =
    timeoutMs === undefined ? undefined : setTimeout(interrupt(timedOut(timeoutMs)), timeoutMs);

  const exit = (async (): Promise<Exit> => {
    await new Promise((resolve) => child.once("close", resolve).on("error", resolve));
    clearTimeout(timer);
    signal?.removeEventListener("abort", onAbort);
    await stopping;
    await dismissGuard();
    return {
      exitCode: child.exitCode ?? undefined,
      signal: child.signalCode ?? undefined,
      stderr,
      interruption,
    };
  })();

  const stop = () => {
    halt();
    return exit;
  };
  return { stdin: child.stdin, lines: readLines(stdout), exit, stop };
}

type Child = ChildProcessWithoutNullStreams & { pid: number };

/** The process, or why it could not start. Node throws some such errors, and emits the others later. */
function trySpawn(
  program: string,
  args: string[],
  options: ProcessOptions,
): Child | Promise<Error> {
  try {
    const child = spawn(program, args, {
      cwd: options.cwd,
      env: withoutRelativePath(options.env ?? process.env),
      windowsHide: true,
      // A group of its own lets one signal reach both npm's shim and the program behind it.
      detached: process.platform !== "win32",
    });
    if (child.pid !== undefined) return child as Child;
    return once(child, "error").then(([error]) => error as Error);
  } catch (error) {
    return Promise.resolve(error as Error);
  }
}

function failedStart(failure: Promise<Error>): CodexProcess {
  const exit = failure.then(({ message }) => ({
    exitCode: undefined,
    signal: undefined,
    stderr: message,
    interruption: undefined,
  }));
  const stdin = new PassThrough().resume();
  return { stdin, lines: readLines(new PassThrough().end()), exit, stop: () => exit };
}

const ABORTED = { code: "aborted", message: "Codex was stopped before it finished." } as const;

export function timedOut(ms: number): { code: "timeout"; message: string } {
  return {
    code: "timeout",
    message: `Codex did not finish within ${ms / 1000} s. Raise the timeout, or try again.`,
  };
}

function assertStartable(args: string[], { signal, timeoutMs }: ProcessOptions): void {
  if (signal?.aborted) throw new CodexError(ABORTED.code, ABORTED.message);
  if (timeoutMs !== undefined && !(timeoutMs > 0 && timeoutMs <= MAX_TIMEOUT_MS)) {
    const message = `timeoutMs must be above 0 and at most ${MAX_TIMEOUT_MS}, not ${timeoutMs}.`;
    throw new CodexError("invalid-input", message);
  }
  // No system passes on a NUL, and behind a Windows shim a line break would start a new command.
  const unsafe = args.find(
    (arg) => arg.includes("\0") || (process.platform === "win32" && /[\r\n]/.test(arg)),
  );
  if (unsafe !== undefined) {
    throw new CodexError(
      "invalid-input",
      `${JSON.stringify(unsafe)} cannot be passed to a program.`,
    );
  }
}
