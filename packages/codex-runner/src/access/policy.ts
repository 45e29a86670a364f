import { existsSync, realpathSync } from "node:fs";
import { isAbsolute } from "node:path";
import { CodexError } from "../error.ts";
import { type Access, type CodexOptions, type Grant, listWritableFolders } from "./access.ts";
import {
  addDirArguments,
  BUILT_IN_PROFILES,
  ownProfileArguments,
  profileArguments,
  sandboxArguments,
} from "./arguments.ts";
import type { ConfigurationScan } from "./configuration.ts";
import { toFilesystemTable, listReadRules, matchDenied } from "./denials.ts";
import { findCheckoutRoot, isWithin } from "./paths.ts";
import { type Entry, type Permissions, probePermissions } from "./permissions.ts";
import { findConflict, readRequirements, type Requirements } from "./requirements.ts";

const MAX_PROBE_MS = 60_000;

/** Asks Codex what its configuration means. One process at a time, since two race in a new home. */
export async function resolveUnderPolicy(
  grant: Grant,
  scan: ConfigurationScan,
  given: CodexOptions,
): Promise<Access> {
  const options = { ...given, timeoutMs: Math.min(given.timeoutMs ?? Infinity, MAX_PROBE_MS) };
  const requirements = scan.hasRequirements ? await readRequirements(options) : {};
  const listed = listAllowed(grant, requirements);
  // A rule such as "private.txt" should mean the same in a subfolder as it does in a review. A
  // listed profile is used as it is, so nothing can be added to that.
  const root = listed ? undefined : findCheckoutRoot(grant.cwd);
  const { rules, globDepth } = await probeReadRules(grant, root, options);
  const conflict = findDenialConflict(grant, rules) ?? findConflict(grant, requirements, scan);
  if (conflict) throw cannotRun(grant, conflict);

  const plain = sandboxArguments(grant);
  const withDenials =
    rules.length > 0
      ? ownProfileArguments(grant, toFilesystemTable(rules, grant, globDepth))
      : plain;
  const toAccess = (args: string[], entries: Entry[]): Access => ({
    arguments: args,
    keepsEarlierFolders: listed !== undefined && grant.sandbox === "workspace-write",
    protectedPaths: entries
      .filter(({ access, path, isGlob }) => access !== "write" && !isGlob && isAbsolute(path))
      .map(({ path }) => path),
    isDenied: matchDeniedOnDisk(listReadRules(entries, grant.cwd), grant.cwd),
  });
  if (!scan.hasRequirements) return toAccess(withDenials, rules);

  let firstDifference: string | undefined;
  // An administrator's own denials hold under `--sandbox` too.
  for (const candidate of listed ??
    new Set([scan.denyingProfile ? withDenials : plain, withDenials])) {
    const applied = await probePermissions(candidate, options);
    const difference = findDifference(grant, rules, applied);
    if (difference === undefined) return toAccess(candidate, applied.entries);
    firstDifference ??= difference;
  }
  throw cannotRun(
    grant,
    `Under your administrator's requirements for Codex, ${firstDifference ?? "no permission profile is allowed"}. Ask the administrator to allow this access.`,
  );
}

/** The rules as they are configured. Codex applies a relative one to each added folder, and so to `root`. */
async function probeReadRules(
  { cwd, addDirs }: Grant,
  root: string | undefined,
  options: CodexOptions,
) {
  const above = root === undefined || root === cwd || addDirs.includes(root) ? [] : [root];
  const args = addDirArguments([...addDirs, ...above]);
  const { entries, globDepth } = await probePermissions(args, options);
  const own = entries.filter(({ access, path }) => access === "deny" || !above.includes(path));
  return { rules: listReadRules(own, cwd), globDepth };
}

/** The arguments for each profile that may be used, the likeliest first, if the requirements list them. */
function listAllowed(grant: Grant, { allowedPermissionProfiles }: Requirements) {
  if (!allowedPermissionProfiles) return undefined;
  const builtIn = BUILT_IN_PROFILES[grant.sandbox];
  return Object.keys(allowedPermissionProfiles)
    .filter((name) => allowedPermissionProfiles[name])
    .sort((a, b) => Number(b === builtIn) - Number(a === builtIn))
    .map((name) => profileArguments(grant, name));
}

/** A rule may name a file through a link, as `/tmp` is one on macOS. */
function matchDeniedOnDisk(rules: Entry[], cwd: string): Access["isDenied"] {
  const followed = rules.map((rule) =>
    !rule.isGlob && existsSync(rule.path) ? { ...rule, path: realpathSync(rule.path) } : rule,
  );
  return matchDenied(followed, cwd);
}

function findDenialConflict({ cwd, addDirs, sandbox }: Grant, rules: Entry[]): string | undefined {
  if (sandbox === "danger-full-access" && rules.length > 0)
    return "Codex's permission profile denies files, and only a sandbox can keep them denied. Use workspace-write, or another profile.";
  const denied = [cwd, ...addDirs].find(
    matchDenied(
      rules.filter(({ isGlob }) => !isGlob),
      cwd,
    ),
  );
  return (
    denied && `Codex's permission profile denies ${denied}. Allow it there, or work elsewhere.`
  );
}

function cannotRun({ sandbox, network }: Grant, reason: string): CodexError {
  const wanted = `${sandbox} access${network ? " and the network" : ""}`;
  return new CodexError("sandbox", `Codex cannot be run with ${wanted}. ${reason}`);
}

/** How what Codex would apply differs from the grant with the user's `rules` for reading, if it does. */
function findDifference(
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
