import { GitConstructError, simpleGit } from "simple-git";
import { GitSnapshotError } from "../errors.ts";
import { fromBytes, toBytes } from "../paths.ts";
import { configVariables, type Variables } from "./environment.ts";

/** Where and how Git runs. */
export interface Git {
  cwd: string;
  env: Variables;
  config: Variables;
  signal: AbortSignal;
}

export interface RunOptions {
  input?: string;
  /** An exit code besides 0 that is an answer, not a failure. */
  expect?: number;
}

export interface Output {
  exitCode: number;
  stdout: Buffer;
  warnings: string[];
}

// simple-git waits 50 ms after a command that printed nothing. With tracing on, each prints a line.
const TRACING = { GIT_TRACE: "1" };
const TRACE_LINE = /^[\d:.]+ \S+ +trace: /;

// Git exits with the same code for every fatal error, so only its words tell them apart.
const NO_WORKING_TREE =
  /^fatal: (not a git repository|invalid gitfile|gitfile does not point|this operation must be run)/m;
const ABSENT_OBJECT =
  /bad (revision|(tree )?object)|not a (tree|valid) object|unable to read tree|could not read [0-9a-f]{40}|promisor remote/i;

export async function runGit(git: Git, args: string[], options: RunOptions = {}): Promise<Output> {
  git.signal.throwIfAborted();
  const output = await spawnGit(git, args, options.input ?? "");
  git.signal.throwIfAborted();
  if (output.exitCode === 0 || output.exitCode === options.expect) return output;
  throw explain(git.cwd, args, output);
}

/** The output as text, less its last line break. */
export async function gitText(git: Git, args: string[], options?: RunOptions): Promise<string> {
  const { stdout } = await runGit(git, args, options);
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

async function spawnGit(git: Git, args: string[], input: string): Promise<Output> {
  const env = { ...git.env, ...configVariables(git.config), ...TRACING };
  const output: Output = { exitCode: -1, stdout: Buffer.alloc(0), warnings: [] };
  try {
    await simpleGit({
      baseDir: git.cwd,
      abort: git.signal,
      strict: true,
      allowEnvironment: Object.keys(env),
      allowConfig: Object.keys(git.config),
      // The default, which also watches "exit", leaves a timer that keeps Node alive.
      completion: { onClose: true, onExit: false },
      input: () => toBytes(input),
      // Only this callback sees the exit code and the bytes. Taking the chunks away from
      // simple-git saves it from decoding a second copy.
      errors: (_, { exitCode, stdOut, stdErr }) => {
        const lines = Buffer.concat(stdErr).toString().split("\n");
        output.exitCode = exitCode;
        output.stdout = Buffer.concat(stdOut.splice(0));
        output.warnings = lines.filter((line) => line !== "" && !TRACE_LINE.test(line));
        return undefined;
      },
    })
      .env(env)
      .raw(args);
    return output;
  } catch (cause) {
    if (!(cause instanceof GitConstructError)) throw cause;
    const message = `${git.cwd} is not a folder. Check the path.`;
    throw new GitSnapshotError("not-a-repository", message, { cause });
  }
}

function explain(cwd: string, [command]: string[], output: Output): GitSnapshotError {
  const stderr = output.warnings.join("\n");
  if (stderr.startsWith("Error: spawn git ENOENT")) {
    const message = "Git is not on PATH. Install Git 2.39 or later.";
    return new GitSnapshotError("git-missing", message);
  }
  if (/^fatal: detected dubious ownership/m.test(stderr)) {
    const advice = /git config --global --add safe\.directory .*/.exec(stderr)?.[0];
    const message = `Git refuses the repository at ${cwd} because another user owns it. If you trust it, run: ${advice ?? "git config --global --add safe.directory <its root>"}`;
    return new GitSnapshotError("dubious-ownership", message);
  }
  if (NO_WORKING_TREE.test(stderr)) {
    const message = `${cwd} is not in a Git working tree. Change to one, or run "git init".`;
    return new GitSnapshotError("not-a-repository", message);
  }
  const said = output.warnings.filter((line) => !line.startsWith("    at ")).slice(-3);
  const cause = said.join("; ") || `exit code ${output.exitCode}`;
  const message = `"git ${command}" failed in ${cwd} (${cause}). Fix that and try again.`;
  return new GitSnapshotError(
    ABSENT_OBJECT.test(stderr) ? "missing-object" : "git-failed",
    message,
  );
}
