import { existsSync, realpathSync } from "node:fs";
import { isAbsolute } from "node:path";
import { CodexError } from "../error.ts";
import type { Access, CodexOptions, Grant } from "./access.ts";
import {
  addDirArguments,
  BUILT_IN_PROFILES,
  ownProfileArguments,
  profileArguments,
  sandboxArguments,
} from "./arguments.ts";
import { findDifference } from "./compare.ts";
import type { Signs } from "./configuration.ts";
import { carryDenials, listReadRules, matchDenied } from "./denials.ts";
import type { Entry } from "./permissions.ts";
import { probePermissions } from "./probe.ts";
import { findConflict, readRequirements, type Requirements } from "./requirements.ts";
import { findCheckoutRoot } from "./worktree.ts";

const MAX_QUESTION_MS = 60_000;

/** Asks Codex what its configuration means. One process at a time, since two race in a new home. */
export async function resolveUnderPolicy(
  grant: Grant,
  signs: Signs,
  given: CodexOptions,
): Promise<Access> {
  const options = { ...given, timeoutMs: Math.min(given.timeoutMs ?? Infinity, MAX_QUESTION_MS) };
  const requirements = signs.hasRequirements ? await readRequirements(options) : {};
  const listed = listAllowed(grant, requirements);
  // A rule such as "private.txt" should mean the same in a subfolder as it does in a review. A
  // listed profile is used as it is, so nothing can be added to that.
  const root = listed ? undefined : findCheckoutRoot(grant.cwd);
  const { rules, globDepth } = await probeReadRules(grant, root, options);
  const conflict = findDenialConflict(grant, rules) ?? findConflict(grant, requirements, signs);
  if (conflict) throw cannotRun(grant, conflict);

  const plain = sandboxArguments(grant);
  const carrying =
    rules.length > 0 ? ownProfileArguments(grant, carryDenials(rules, grant, globDepth)) : plain;
  const toAccess = (args: string[], entries: Entry[]): Access => ({
    arguments: args,
    keepsEarlierFolders: listed !== undefined && grant.sandbox === "workspace-write",
    protectedPaths: entries
      .filter(({ access, path, isGlob }) => access !== "write" && !isGlob && isAbsolute(path))
      .map(({ path }) => path),
    isDenied: matchDeniedOnDisk(listReadRules(entries, grant.cwd), grant.cwd),
  });
  if (!signs.hasRequirements) return toAccess(carrying, rules);

  let firstDifference: string | undefined;
  // An administrator's own denials hold under `--sandbox` too.
  for (const candidate of listed ?? new Set([signs.denyingProfile ? carrying : plain, carrying])) {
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
