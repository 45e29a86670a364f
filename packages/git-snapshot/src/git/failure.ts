import { statSync } from "node:fs";
import { GitSnapshotError, systemCode } from "../errors.ts";

// Git exits with the same code for every fatal error, so only its words tell them apart.
const NO_WORKING_TREE =
  /^fatal: (not a git repository|invalid gitfile|gitfile does not point|this operation must be run)/m;
const ABSENT_OBJECT =
  /bad (revision|(tree )?object)|not a (tree|valid) object|unable to read tree|could not read [0-9a-f]{40}|promisor remote/i;

export function explainFailedStart(cwd: string, cause: unknown): GitSnapshotError {
  if (!isFolder(cwd)) {
    const message = `${cwd} is not a folder. Check the path.`;
    return new GitSnapshotError("not-a-repository", message, { cause });
  }
  if (cause instanceof GitSnapshotError) return cause;
  const message = `Git could not be started in ${cwd} (${systemCode(cause)}). Fix that and try again.`;
  return new GitSnapshotError("git-failed", message, { cause });
}

/** `exitCode` is `null` if a signal ended Git. */
export function explainExit(
  cwd: string,
  [command]: string[],
  exitCode: number | null,
  stderrLines: string[],
): GitSnapshotError {
  const stderr = stderrLines.join("\n");
  if (/^fatal: detected dubious ownership/m.test(stderr)) {
    const advice = /git config --global --add safe\.directory .*/.exec(stderr)?.[0];
    const message = `Git refuses the repository at ${cwd} because another user owns it. If you trust it, run: ${advice ?? "git config --global --add safe.directory <its root>"}`;
    return new GitSnapshotError("dubious-ownership", message);
  }
  if (NO_WORKING_TREE.test(stderr)) {
    const message = `${cwd} is not in a Git working tree. Change to one, or run "git init".`;
    return new GitSnapshotError("not-a-repository", message);
  }
  const cause =
    stderrLines.slice(-5).join("; ") ||
    (exitCode === null ? "a signal ended it" : `exit code ${exitCode}`);
  const message = `"git ${command}" failed in ${cwd} (${cause}). Fix that and try again.`;
  return new GitSnapshotError(
    ABSENT_OBJECT.test(stderr) ? "missing-object" : "git-failed",
    message,
  );
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
