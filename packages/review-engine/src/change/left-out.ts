import { posix } from "node:path";
import type { FilePatch } from "@codex-cc/git-snapshot/internal/snapshots";
import type { FileCoverage } from "@codex-cc/review-schema";
import { isRulesFile, type Rules } from "../rules.ts";

export type Mark =
  | "generated"
  | "vendored"
  | "skip"
  | "denied"
  | "secret"
  | "ignored"
  | "new-filter";

/** A text patch comes with the keys of the edits that it shows. */
export type ChangedFile =
  | (FilePatch & { keys: string[] })
  | { path: string; kind: Mark | "over-budget" };

/** A lockfile's diff up to this size is reviewed, since it may swap a single dependency. */
export const MAX_LOCKFILE_BYTES = 10_000;

/** Those whose names do not end in `.lock` or `.lockfile`. */
const OTHER_LOCKFILES = new Set([
  ".terraform.lock.hcl",
  "Package.resolved",
  "conda-lock.yml",
  "go.sum",
  "go.work.sum",
  "npm-shrinkwrap.json",
  "package-lock.json",
  "packages.lock.json",
  "pnpm-lock.yaml",
  "pylock.toml",
]);

export function isLockfile(path: string): boolean {
  return /\.lock(file)?$/.test(path) || OTHER_LOCKFILES.has(posix.basename(path));
}

/** The state of a file that goes into no part, whatever else has changed. */
export function findWhyLeftOut(file: ChangedFile, rules: Rules): FileCoverage | undefined {
  const leftOut = findStateByKind(file);
  if (file.kind === "denied" || file.kind === "secret") return leftOut;
  // An edit to the rules that is made to look binary must not pass unseen.
  return leftOut && isRulesFile(file.path, rules) ? { ...leftOut, state: "unread" } : leftOut;
}

function findStateByKind(file: ChangedFile): FileCoverage | undefined {
  const { path, kind } = file;
  if (isLockfile(path) && isOverLockfileLimit(file))
    return { path, state: "skipped", reason: "lockfile" };
  switch (kind) {
    case "text":
      return undefined;
    case "over-budget":
      return { path, state: "unread", reason: "max-parts" };
    case "too-large":
    case "not-fetched":
    case "new-filter":
      return { path, state: "unread", reason: kind };
    case "binary":
    case "stand-in":
    case "lfs-pointer":
    case "submodule":
    case "generated":
    case "vendored":
    case "skip":
    case "denied":
    case "secret":
    case "ignored":
      return { path, state: "skipped", reason: kind };
  }
}

function isOverLockfileLimit(file: ChangedFile): boolean {
  if (file.kind === "text") return Buffer.byteLength(file.text) > MAX_LOCKFILE_BYTES;
  return file.kind === "over-budget" || file.kind === "too-large";
}
