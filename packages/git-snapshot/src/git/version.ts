import { GitSnapshotError } from "../errors.ts";
import { type GitOptions, withGit } from "./call.ts";
import { type Git, gitText } from "./run.ts";

/** Such as `2.39.5`, or `null` if Git cannot be run. */
export function readGitVersion(cwd: string, options: GitOptions): Promise<string | null> {
  return withGit(cwd, options, askVersion).catch(() => null);
}

export async function assertSupportedVersion(git: Git): Promise<void> {
  const [major, minor] = (await askVersion(git))?.split(".") ?? [];
  if (Number(major) < 2 || (Number(major) === 2 && Number(minor) < 39)) {
    const message = `Git ${major}.${minor} is too old. Install Git 2.39 or later.`;
    throw new GitSnapshotError("git-too-old", message);
  }
}

async function askVersion(git: Git): Promise<string | null> {
  return /\d+\.\d+(\.\d+)?/.exec(await gitText(git, ["version"]))?.[0] ?? null;
}
