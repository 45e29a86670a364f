import { existsSync } from "node:fs";
import { dirname, join, sep } from "node:path";

/** For absolute, normalised paths. A folder is within itself. */
export function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** The path itself, then each folder above it. */
export function listAncestors(path: string): string[] {
  return dirname(path) === path ? [path] : [path, ...listAncestors(dirname(path))];
}

export function findCheckoutRoot(cwd: string): string | undefined {
  return listAncestors(cwd).find((folder) => existsSync(join(folder, ".git")));
}
