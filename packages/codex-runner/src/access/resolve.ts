import { readFileSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { assertDirectory } from "../process/locate.ts";
import type { Access, CodexOptions, Grant } from "./access.ts";
import { sandboxArguments } from "./arguments.ts";
import { assertProfileExists, scanConfiguration } from "./configuration.ts";
import { findCheckoutRoot, isWithin } from "./paths.ts";

export type AccessRequest = CodexOptions &
  Pick<Grant, "sandbox"> & {
    network?: boolean | undefined;
    addDirs?: readonly string[] | undefined;
  };

/**
 * Finds how to give a run the access that is asked for, or throws with the code `sandbox`. Codex is
 * started for that only if its files hold a permission profile or requirements. It calls no model.
 */
export async function resolveAccess(request: AccessRequest): Promise<Access> {
  assertProfileExists(request);
  const cwd = realDirectory(request.cwd);
  const named = (request.addDirs ?? []).map(realDirectory);
  const grant: Grant = {
    cwd,
    sandbox: request.sandbox,
    network: request.network ?? false,
    addDirs: [...named, ...findWorktreeFolder(cwd, named)],
  };
  const scan = scanConfiguration(request);
  if (!scan.hasPermissionProfile && !scan.hasRequirements)
    return {
      arguments: sandboxArguments(grant),
      keepsEarlierFolders: false,
      protectedPaths: [],
      isDenied: () => false,
    };
  // The Stop hook loads this file even when it has nothing to review.
  const { resolveUnderPolicy } = await import("./policy.ts");
  return resolveUnderPolicy(grant, scan, { ...request, cwd });
}

function realDirectory(path: string): string {
  assertDirectory(path);
  return realpathSync(path);
}

/**
 * In a linked worktree, Codex protects `<repo>/.git/worktrees/<name>` even when `<repo>/.git` is
 * added, and a commit fails. Returns that folder, if it lies in one that was added for this purpose.
 */
function findWorktreeFolder(cwd: string, addDirs: string[]): string[] {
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
