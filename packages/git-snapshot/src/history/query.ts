import { configVariables } from "../git/environment.ts";
import { locateGit } from "../git/locate.ts";
import { checkExit, type Exit, type Git, type RunOptions, toText } from "../git/run.ts";

/**
 * Asks Git about refs or history, through simple-git. That waits 50 ms after a command which
 * printed nothing, so prefer a form that always prints.
 */
export async function queryHistory(
  git: Git,
  args: string[],
  options: Pick<RunOptions, "allowedExitCode"> = {},
): Promise<string> {
  // Loaded on first use: it costs half as much as starting Node, and most callers never ask.
  const { simpleGit } = await import("simple-git");
  const env = { ...git.env, ...configVariables(git.config) };
  let exit: Exit = { exitCode: -1, stdout: Buffer.alloc(0), stderr: "" };
  git.signal.throwIfAborted();
  await simpleGit({
    baseDir: git.cwd,
    binary: locateGit(git.env),
    // It would refuse a path with a space, and the variable in which we pass `safe.directory`.
    unsafe: { allowUnsafeCustomBinary: true, allowUnsafeConfigEnvCount: true },
    abort: git.signal,
    strict: true,
    allowEnvironment: Object.keys(env),
    allowConfig: Object.keys(git.config),
    // The default, which also watches "exit", leaves a timer that keeps Node alive.
    completion: { onClose: true, onExit: false },
    // Only this callback sees the exit code. Without it a Git that was killed counts as a success.
    errors: (_, { exitCode, stdOut, stdErr }) => {
      exit = { exitCode, stdout: Buffer.concat(stdOut), stderr: Buffer.concat(stdErr).toString() };
      return undefined;
    },
  })
    .env(env)
    .raw(args);
  return toText(checkExit(git, args, exit, options));
}
