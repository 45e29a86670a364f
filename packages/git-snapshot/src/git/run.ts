import { spawn } from "node:child_process";
import { fromBytes, toBytes } from "../paths.ts";
import { configVariables, type Variables } from "./environment.ts";
import { explainExit, explainFailedStart } from "./failure.ts";
import { locateGit } from "./locate.ts";

/** Where and how Git runs. */
export interface Git {
  cwd: string;
  env: Variables;
  config: Variables;
  signal: AbortSignal;
}

interface RunOptions {
  input?: string;
  /** An exit code besides 0 that is an answer, not a failure. */
  allowedExitCode?: number;
  /** Git is stopped once it has printed this much, which then counts as success. */
  enoughBytes?: number;
}

export interface Exit {
  /** `null` if a signal ended Git. */
  exitCode: number | null;
  stdout: Buffer;
  stderr: string;
}

export interface Output {
  stdout: Buffer;
  /** The lines of stderr. */
  warnings: string[];
}

/** Runs one Git command. When this settles, even by the signal, the process has ended. */
export async function runGit(git: Git, args: string[], options: RunOptions = {}): Promise<Output> {
  git.signal.throwIfAborted();
  const exit = await spawnGit(git, args, options).catch((error: unknown) => {
    throw explainFailedStart(git.cwd, error);
  });
  return checkExit(git, args, exit, options.allowedExitCode);
}

/** Returns the output of a Git that has ended, or throws why it failed. */
export function checkExit(
  git: Git,
  args: string[],
  { exitCode, stdout, stderr }: Exit,
  allowedExitCode?: number,
): Output {
  git.signal.throwIfAborted();
  const warnings = stderr.split("\n").filter(Boolean);
  if (exitCode === 0 || exitCode === allowedExitCode) return { stdout, warnings };
  throw explainExit(git.cwd, args, exitCode, warnings);
}

export async function gitText(git: Git, args: string[], options?: RunOptions): Promise<string> {
  return toText(await runGit(git, args, options));
}

/** The output as text, less its last line break. */
export function toText({ stdout }: Output): string {
  return fromBytes(stdout).replace(/\n$/, "");
}

/** Splits the output of a command that was given `-z`. */
export function splitRecords(stdout: Buffer): string[] {
  return fromBytes(stdout).split("\0").slice(0, -1);
}

export function joinRecords(records: string[], terminator = "\0"): string {
  return records.map((record) => record + terminator).join("");
}

export function configure(git: Git, env: Variables, config: Variables = {}): Git {
  return { ...git, env: { ...git.env, ...env }, config: { ...git.config, ...config } };
}

function spawnGit(
  { cwd, env, config, signal }: Git,
  args: string[],
  { input = "", enoughBytes = Infinity }: RunOptions,
): Promise<Exit> {
  return new Promise((resolve, reject) => {
    const child = spawn(locateGit(env), args, {
      cwd,
      env: { ...env, ...configVariables(config) },
      signal,
      // Opening and closing a pipe is a noticeable part of a short command.
      stdio: [input === "" ? "ignore" : "pipe", "pipe", "pipe"],
      windowsHide: true,
    });
    // An abort is an "error" too, but Git is then still running, so wait for "close".
    child.on("error", (error) => child.pid === undefined && reject(error));
    const [stdout, stderr]: [Buffer[], Buffer[]] = [[], []];
    let printed = 0;
    child.stdout?.on("data", (chunk: Buffer) => {
      stdout.push(chunk);
      printed += chunk.length;
      if (printed >= enoughBytes) child.kill();
    });
    child.stderr?.on("data", (chunk: Buffer) => stderr.push(chunk));
    child.on("close", (exitCode) =>
      resolve({
        exitCode: printed >= enoughBytes ? 0 : exitCode,
        stdout: Buffer.concat(stdout),
        stderr: Buffer.concat(stderr).toString(),
      }),
    );
    // Git may exit before it has read its input. Its exit code says why; the EPIPE does not.
    child.stdin?.on("error", () => {}).end(toBytes(input));
  });
}
