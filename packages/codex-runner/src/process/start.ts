import { PassThrough, type Writable } from "node:stream";
import { CodexError, type CodexErrorCode } from "../error.ts";
import { MAX_LINE_BYTES, readLines } from "../lines.ts";
import type { ProcessOptions } from "../types.ts";
import { locateCodex, withoutRelativePath } from "./locate.ts";
import { killGroupWhenParentDies, killGroup, terminateTree } from "./terminate.ts";

const MAX_STDERR_CHARACTERS = 16_384;
// Node fires a longer timer at once.
const MAX_TIMEOUT_MS = 2 ** 31 - 1;

export interface Exit {
  exitCode: number | undefined;
  signal: string | undefined;
  /** Empty unless it comes from `runToEnd`. */
  stdout: string;
  /** The end of what Codex wrote there, or why it could not be started. */
  stderr: string;
  /** The lines of level INFO that a `LogWatch` asked for. They are not in `stderr`. */
  info: string[];
  /** Set when the timeout, the abort signal or a `LogWatch` ended the process. */
  interruption: { code: CodexErrorCode; message: string } | undefined;
}

/** `filter` is Codex's `RUST_LOG`. If it logs `pattern`, it is ended. */
export interface LogWatch {
  filter: string;
  pattern: RegExp | undefined;
  interruption: Exit["interruption"];
}

export interface CodexProcess {
  stdin: Writable;
  lines: AsyncIterable<string | null>;
  /** Never rejects. When it resolves, no process of the run is left. */
  exit: Promise<Exit>;
  /** Ends the process if it is still running, and waits for `exit`. */
  stop(this: void): Promise<Exit>;
}

/** Runs a short Codex command that takes no input, and collects its output. */
export async function runToEnd(args: string[], options: ProcessOptions): Promise<Exit> {
  const exit = await (await startCodex(args, options, { collect: true })).exit;
  if (exit.interruption?.code === "aborted") throw new CodexError(ABORTED.code, ABORTED.message);
  return exit;
}

/** With `collect`, Codex gets no input, and its output goes to `exit` in place of `lines`. */
export async function startCodex(
  args: string[],
  options: ProcessOptions,
  { collect = false, watch }: { collect?: boolean; watch?: LogWatch | undefined } = {},
): Promise<CodexProcess> {
  // Hooks import this package, and most of their runs never start Codex.
  const { execa } = await import("execa");
  const { signal, timeoutMs } = options;
  assertStartable(args, options);
  const child = execa(locateCodex(options), args, {
    cwd: options.cwd,
    env: { ...withoutRelativePath(options.env ?? process.env), RUST_LOG: watch?.filter },
    extendEnv: false,
    // A group of its own lets one signal reach both npm's shim and the program behind it.
    detached: process.platform !== "win32",
    // execa's `cleanup`, `timeout` and `cancelSignal` end only the first process of the tree.
    cleanup: false,
    // It would keep the start of stderr, and the cause of a failure is at the end.
    buffer: { stdout: collect, stderr: false },
    maxBuffer: MAX_LINE_BYTES,
    reject: false,
    // Otherwise NODE_DEBUG=execa would print the arguments and the output.
    verbose: "none",
  });
  const { pid, stdin } = child;
  const stopWatchingParent = pid === undefined ? undefined : killGroupWhenParentDies(pid);

  // Where Node refused to start the program, execa supplies a stream that is already closed.
  stdin.on("error", () => {});
  const stdout = new PassThrough();
  if (collect) stdin.end();
  // execa discards output that has no reader yet, and the caller may start reading later.
  else child.stdout.pipe(stdout);
  let stderr = "";
  const info: string[] = [];
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    stderr += text;
    if (watch?.pattern?.test(stderr)) void stop(watch.interruption);
    info.push(...(stderr.match(/^\S+ +INFO .*\n/gm) ?? []));
    stderr = stderr.replaceAll(/^\S+ +(TRACE|INFO) .*\n/gm, "").slice(-MAX_STDERR_CHARACTERS);
  });

  let isRunning = pid !== undefined;
  const exited = new Promise((resolve) => child.once("exit", resolve)).then(() => {
    isRunning = false;
    if (pid !== undefined) killGroup(pid);
    // A server that Codex started may have left the group with stderr still open.
    setTimeout(() => child.stderr.destroy(), 500).unref();
  });

  let stopping: Promise<void> | undefined;
  let interruption: Exit["interruption"];
  const stop = (reason?: Exit["interruption"]) => {
    interruption ??= reason;
    stopping ??= (async () => {
      if (pid !== undefined && isRunning) await terminateTree(pid, exited);
      child.stdout.destroy();
    })();
    return exit;
  };
  const onAbort = () => void stop(ABORTED);
  signal?.addEventListener("abort", onAbort);
  const timer = timeoutMs && setTimeout(() => void stop(timedOut(timeoutMs)), timeoutMs);

  const exit = child.then(async (result): Promise<Exit> => {
    stdout.end();
    clearTimeout(timer);
    signal?.removeEventListener("abort", onAbort);
    await stopping;
    await stopWatchingParent?.();
    return {
      exitCode: result.exitCode,
      signal: result.signal,
      stdout: result.stdout ?? "",
      stderr: pid === undefined ? (result.originalMessage ?? "") : stderr,
      info,
      interruption,
    };
  });
  return { stdin, lines: readLines(stdout), exit, stop: () => stop() };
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
