import { randomUUID } from "node:crypto";
import { mkdir, readdir, symlink } from "node:fs/promises";
import { homedir, userInfo } from "node:os";
import { join, resolve } from "node:path";

export interface TemporaryHome {
  /** Where Codex will accept a transcript. */
  transcriptPath: string;
  /** The environment in which it does. */
  env: NodeJS.ProcessEnv;
}

/**
 * Sets the empty `folder` up as Codex's `HOME`. Codex imports only from
 * `$HOME/.claude/projects`, and skips a path that it has seen before. A new name under a
 * temporary home gets round both rules without writing among Claude Code's own files.
 */
export async function prepareTemporaryHome(
  folder: string,
  env: NodeJS.ProcessEnv,
): Promise<TemporaryHome> {
  // On Windows Codex asks the system for the profile folder, whatever Git Bash has put in HOME.
  const realHome =
    process.platform === "win32" ? userInfo().homedir : resolve(env.HOME || homedir());
  const codexHome = resolve(env.CODEX_HOME || join(realHome, ".codex"));
  // Codex creates its default folder, but refuses a missing one that is named to it.
  if (!env.CODEX_HOME) await mkdir(codexHome, { recursive: true, mode: 0o700 });

  const claudeHome = join(folder, ".claude");
  const project = join(claudeHome, "projects", "transfer");
  await mkdir(project, { recursive: true, mode: 0o700 });
  await linkEntries(realHome, folder);
  return {
    transcriptPath: join(project, `${randomUUID()}.jsonl`),
    env: { ...env, HOME: folder, CODEX_HOME: codexHome, CLAUDE_CONFIG_DIR: claudeHome },
  };
}

/**
 * Version managers' shims, and `~` in Codex's configuration, look for their files under `HOME`.
 * Most setups need none of them, so a link that cannot be made is no reason to stop.
 */
async function linkEntries(realHome: string, folder: string): Promise<void> {
  const names = (await readdir(realHome).catch(() => [])).filter((name) => name !== ".claude");
  await Promise.allSettled(names.map((name) => symlink(join(realHome, name), join(folder, name))));
}
