import { setMaxListeners } from "node:events";
import { resolve } from "node:path";
import { abortError, GitSnapshotError, toSnapshotError } from "../errors.ts";
import { TIMEOUT_MS } from "../limits.ts";
import { gitEnvironment, SAFE_CONFIG } from "./environment.ts";
import type { Git } from "./run.ts";

export interface GitOptions {
  signal?: AbortSignal;
  /** Defaults to `process.env`. Only what locates Git and its configuration is passed on. */
  env?: Record<string, string | undefined>;
  /** The deadline of the whole call. */
  timeoutMs?: number;
}

/** `setTimeout` fires at once when given more. */
const LONGEST_TIMER_MS = 2_147_483_647;

/** Runs one public call under its deadline. Whatever it throws is a `GitSnapshotError`. */
export async function withGit<Result>(
  cwd: string,
  options: GitOptions,
  work: (git: Git) => Promise<Result>,
): Promise<Result> {
  const { signal, env = process.env, timeoutMs = TIMEOUT_MS } = options;
  if (signal?.aborted) throw abortError(signal);

  const stop = new AbortController();
  // Every running Git listens, and Node prints a warning from the eleventh on.
  setMaxListeners(0, stop.signal);
  const onAbort = () => stop.abort(abortError(signal));
  const onDeadline = () => {
    const message = `Reading ${cwd} took more than ${timeoutMs / 1000} s. Check that "git status" finishes there, and add large generated folders to .gitignore.`;
    stop.abort(new GitSnapshotError("timeout", message));
  };
  const timer = setTimeout(onDeadline, Math.min(timeoutMs, LONGEST_TIMER_MS));
  signal?.addEventListener("abort", onAbort);
  try {
    return await work({
      cwd: resolve(cwd),
      env: gitEnvironment(env),
      config: SAFE_CONFIG,
      signal: stop.signal,
    });
  } catch (error) {
    throw toSnapshotError(stop.signal.reason ?? error);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", onAbort);
  }
}
