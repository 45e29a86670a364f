import { PassThrough, type Writable } from "node:stream";
import { execa } from "execa";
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
  const child = execa(locateCodex(options), args, {
    cwd: options.cwd,
    env: withoutRelativePath(options.env ?? process.env),
    extendEnv: false,
    buffer: false,
    reject: false,
    // A group of its own lets one signal reach both npm's shim and the program behind it.
    detached: process.platform !== "win32",
  });
  const { pid } = child;
  const dismissGuard = pid === undefined ? undefined : guardGroup(pid);

  // Codex may exit before it has read a long prompt. Its exit says why; the EPIPE does not.
  child.stdin.on("error", () => {});
  // Without a reader from the start, execa would discard the first events.
  const stdout = child.stdout.pipe(new PassThrough());
  child.stdout.once("close", () => stdout.end());
  let stderr = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    stderr = (stderr + text).slice(-MAX_STDERR_CHARACTERS);
  });

  let running = pid !== undefined;
  const exited = new Promise<void>((resolve) => {
    child.once("exit", () => {
      running = false;
      if (pid !== undefined) killGroup(pid);
      // A server that Codex started may have left the group with stderr still open.
      setTimeout(() => child.stderr.destroy(), 500).unref();
      resolve();
    });
  });

  let stopping: Promise<void> | undefined;
  const halt = () => {
    stopping ??= (async () => {
      if (running && pid !== undefined) await terminateTree(pid, exited);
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
    const result = await child;
    clearTimeout(timer);
    signal?.removeEventListener("abort", onAbort);
    await stopping;
    await dismissGuard?.();
    return {
      exitCode: result.exitCode,
      signal: result.signal,
      stderr: pid === undefined ? (result.originalMessage ?? "") : stderr,
      interruption,
    };
  })();

  const stop = () => {
    halt();
    return exit;
  };
  return { stdin: child.stdin, lines: readLines(stdout), exit, stop };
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
