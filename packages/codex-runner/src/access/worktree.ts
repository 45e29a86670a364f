import { existsSync, readFileSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { isWithin, listAncestors } from "./paths.ts";

/**
 * In a linked worktree, Codex protects `<repo>/.git/worktrees/<name>` even when `<repo>/.git` is
 * added, and a commit fails. Returns that folder, if it lies in one that was added for this purpose.
 */
export function findWorktreeFolder(cwd: string, addDirs: string[]): string[] {
  if (addDirs.length === 0) return [];
  const top = findCheckoutRoot(cwd);
  if (top === undefined) return [];
  try {
    const named = /^gitdir: (.+)/.exec(readFileSync(join(top, ".git"), "utf8"))?.[1] ?? "";
    const own = realpathSync(resolve(top, named));
    const common = resolve(own, readFileSync(join(own, "commondir"), "utf8").trim());
    return addDirs.includes(common) && isWithin(common, own) ? [own] : [];
  } catch {
    // `.git` is a folder, or leads to no linked worktree.
    return [];
  }
}

export function findCheckoutRoot(cwd: string): string | undefined {
  return listAncestors(cwd).find((folder) => existsSync(join(folder, ".git")));
}
