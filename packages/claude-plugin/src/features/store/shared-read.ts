// Which shared dismissals count. They are read from commits, so that a change cannot excuse itself.
import { GitSnapshotError } from "@codex-cc/git-snapshot";
import { findRemoteDefault } from "@codex-cc/git-snapshot/internal/history";
import { listMatchingFiles, sha256, showPath } from "@codex-cc/git-snapshot/internal/snapshots";
import type { SharedDismissal } from "@codex-cc/review-engine";
import { DISMISSALS_FOLDER } from "@codex-cc/review-engine/rules";
import { readProjectFiles } from "../../config/project.ts";
import { parseDismissal } from "./shared-format.ts";

export interface Dismissals {
  /** By a digest of what each says, which its layout and line ends do not change. */
  found: Map<string, SharedDismissal>;
  /** One for each file that cannot be read. */
  warnings: string[];
}

/** Those of the remote's default branch, which the team has accepted. */
export async function readMergedDismissals(
  root: string,
  remote: string | undefined,
  signal: AbortSignal,
): Promise<Dismissals> {
  return readDismissals(root, await findRemoteDefault(root, remote, { signal }), signal);
}

/** `id` is a commit or a tree. */
export async function readDismissals(
  root: string,
  id: string | null | undefined,
  signal: AbortSignal,
): Promise<Dismissals> {
  const { found, warnings }: Dismissals = { found: new Map(), warnings: [] };
  if (!id) return { found, warnings };
  const globs = [`${DISMISSALS_FOLDER}/*.json`];
  const paths = await listMatchingFiles(root, id, globs, { signal }).catch((error: unknown) => {
    // A clone without trees lacks those of a branch that it has only fetched.
    if (error instanceof GitSnapshotError && error.code === "missing-object") return [];
    throw error;
  });
  const files = paths.length > 0 ? await readProjectFiles(root, id, paths, signal) : [];
  for (const { path, text = "", problem } of files) {
    const parsed = parseDismissal(text);
    if (typeof parsed !== "string") found.set(sha256(JSON.stringify(parsed)), parsed);
    else
      warnings.push(
        `${problem ?? `${showPath(path)} cannot be read: ${parsed}.`} That dismissal does not count.`,
      );
  }
  return { found, warnings };
}
