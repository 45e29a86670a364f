// What a permission profile keeps Codex's commands from reading.
import { dirname, isAbsolute, parse, relative, sep } from "node:path";
import picomatch from "picomatch";
import type { SettingValue } from "../exec/setting.ts";
import { type Grant, listWritableFolders } from "./access.ts";
import { isWithin, listAncestors } from "./paths.ts";
import type { Entry } from "./permissions.ts";

/** A profile's denials, and its exceptions to them. Empty if it denies nothing. */
export function listReadRules(entries: Entry[], cwd: string): Entry[] {
  const denials = entries.filter(({ access }) => access === "deny");
  const { root } = parse(cwd);
  // A profile that grants `:minimal` in place of the root means to deny all that it does not list.
  // One that grants neither could not even start a shell, so it is not taken to mean that.
  const paths = entries.map(({ path }) => path);
  if (paths.includes(":minimal") && !paths.includes(root))
    denials.push({ access: "deny", path: root, isGlob: false });
  const isException = ({ access, path }: Entry) =>
    access !== "deny" &&
    denials.some(
      (denial) => denial.path !== path && (denial.path === root || isWithin(denial.path, path)),
    );
  return [...denials, ...entries.filter(isException)];
}

/** The `filesystem` table that adds the rules to a grant, and lets it write nowhere else. */
export function toFilesystemTable(
  rules: Entry[],
  grant: Grant,
  globDepth: number | undefined,
): Record<string, SettingValue> {
  const writable = listWritableFolders(grant);
  const isDeniedWithin = (folder: string, path: string) =>
    rules.some(
      (rule) => rule.access === "deny" && isWithin(folder, rule.path) && isWithin(rule.path, path),
    );
  // Inside a writable folder, keep only exceptions to a denial there. Any other could widen the grant, as to `.git`.
  const isNeeded = ({ access, path }: Entry) => {
    const folder = writable.find((each) => isWithin(each, path));
    if (folder !== undefined) return access === "deny" || isDeniedWithin(folder, path);
    return access === "deny" || writable.length === 0 || !/^:(tmpdir|slash_tmp)$/.test(path);
  };
  const accessOf = ({ access, path }: Entry) =>
    access === "write" && !writable.some((folder) => isWithin(folder, path)) ? "read" : access;
  const nameOf = (path: string) => (isAbsolute(path) && dirname(path) === path ? ":root" : path);
  return {
    // Denials last, so that one wins over an exception for the same path.
    ...Object.fromEntries(
      rules
        .filter(isNeeded)
        .toReversed()
        .map((rule) => [nameOf(rule.path), accessOf(rule)]),
    ),
    ...(globDepth !== undefined && { glob_scan_max_depth: globDepth }),
  };
}

/** Returns a test of whether the rules deny an absolute path. */
export function matchDenied(rules: Entry[], cwd: string): (path: string) => boolean {
  const globs = rules.filter(({ isGlob, access }) => isGlob && access === "deny");
  const matchers = globs.map(({ path }) => matchGlob(path, cwd));
  const exact = new Map(rules.toReversed().map(({ path, access }) => [path, access]));
  return (path) => {
    const ancestors = listAncestors(path);
    const nearest = ancestors.find((each) => exact.has(each));
    if (nearest !== undefined && exact.get(nearest) === "deny") return true;
    return matchers.some((matches) => ancestors.some((each) => matches(each)));
  };
}

/** Codex puts the directory before a relative glob as it is, brackets and all. */
function matchGlob(glob: string, cwd: string): (path: string) => boolean {
  const base = isWithin(cwd, glob) ? cwd : parse(glob).root;
  const fromBase = (path: string) => relative(base, path).replaceAll(sep, "/");
  // To Codex, parentheses are plain characters.
  const pattern = fromBase(glob).replaceAll(/[()]/g, "\\$&");
  const matches = picomatch(pattern, { dot: true, nonegate: true, noextglob: true });
  return (path) => isWithin(base, path) && matches(fromBase(path));
}
