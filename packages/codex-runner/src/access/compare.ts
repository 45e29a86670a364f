import { isAbsolute } from "node:path";
import { type Grant, listWritableFolders } from "./access.ts";
import { listReadRules } from "./denials.ts";
import { isWithin } from "./paths.ts";
import type { Entry, Permissions } from "./permissions.ts";

/** How what Codex would apply differs from the grant with the user's `rules` for reading, if it does. */
export function findDifference(
  grant: Grant,
  rules: Entry[],
  { isSandboxed, entries, hasNetwork, hasAutomaticApprovals }: Permissions,
): string | undefined {
  const { cwd, sandbox, network } = grant;
  if (sandbox === "danger-full-access") return isSandboxed ? "it would be sandboxed" : undefined;
  if (!isSandboxed) return "it would have no sandbox";
  if (hasAutomaticApprovals) return "its automatic reviewer could let a command out of the sandbox";

  const wanted = listWritableFolders(grant);
  const writable = entries.flatMap(({ access, path }) => (access === "write" ? path : []));
  const isWanted = (path: string) =>
    isAbsolute(path) ? wanted.some((folder) => isWithin(folder, path)) : wanted.length > 0;
  const extra = writable.find((path) => !isWanted(path));
  if (extra !== undefined) return `it could write to ${extra}`;
  const missing = wanted.find((folder) => !writable.some((path) => isWithin(path, folder)));
  if (missing !== undefined) return `it could not write to ${missing}`;
  if (hasNetwork !== network) return `it would have ${hasNetwork ? "the" : "no"} network`;

  const kept = listReadRules(entries, cwd).filter(({ access }) => access === "deny");
  const lost = rules.find(
    ({ access, path }) => access === "deny" && !kept.some((denial) => denial.path === path),
  );
  return lost && `it could read ${lost.path}, which your permission profile denies`;
}
