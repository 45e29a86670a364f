import { configVariables } from "../git/environment.ts";
import { explainExit } from "../git/failure.ts";
import type { Git, RunOptions } from "../git/run.ts";
import { fromBytes } from "../paths.ts";

/**
 * Asks Git about refs or history, through simple-git. That waits 50 ms after a command which
 * printed nothing, so prefer a form that always prints.
 */
export async function queryHistory(
  git: Git,
  args: string[],
  { allowedExitCode }: Pick<RunOptions, "allowedExitCode"> = {},
): Promise<string> {
  // Loaded on first use: it costs half as much as starting Node, and most callers never ask.
  const { simpleGit } = await import("simple-git");
  const env = { ...git.env, ...configVariables(git.config) };
  let result = { exitCode: -1, stdout: "", stderr: "" };
  git.signal.throwIfAborted();
  await simpleGit({
    baseDir: git.cwd,
    abort: git.signal,
    strict: true,
    allowEnvironment: Object.keys(env),
    allowConfig: Object.keys(git.config),
    // The default, which also watches "exit", leaves a timer that keeps Node alive.
    completion: { onClose: true, onExit: false },
    // Only this callback sees the exit code. Without it a Git that was killed counts as a success.
    errors: (_, { exitCode, stdOut, stdErr }) => {
      const stdout = fromBytes(Buffer.concat(stdOut));
      result = { exitCode, stdout, stderr: Buffer.concat(stdErr).toString() };
      return undefined;
    },
  })
    .env(env)
    .raw(args);
  git.signal.throwIfAborted();
  const { exitCode, stdout, stderr } = result;
  if (exitCode === 0 || exitCode === allowedExitCode) return stdout.replace(/\n$/, "");
  throw explainExit(git.cwd, args, exitCode, stderr.split("\n").filter(Boolean));
}
