import { realpathSync } from "node:fs";
import { assertDirectory } from "../process/locate.ts";
import type { Access, CodexOptions, Grant } from "./access.ts";
import { sandboxArguments } from "./arguments.ts";
import { assertProfileExists, scanConfiguration } from "./configuration.ts";
import { findWorktreeFolder } from "./worktree.ts";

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
  const signs = scanConfiguration(request);
  if (!signs.hasPermissionProfile && !signs.hasRequirements)
    return {
      arguments: sandboxArguments(grant),
      keepsEarlierFolders: false,
      protectedPaths: [],
      isDenied: () => false,
    };
  // The Stop hook loads this file even when it has nothing to review.
  const { resolveUnderPolicy } = await import("./policy.ts");
  return resolveUnderPolicy(grant, signs, { ...request, cwd });
}

function realDirectory(path: string): string {
  assertDirectory(path);
  return realpathSync(path);
}
