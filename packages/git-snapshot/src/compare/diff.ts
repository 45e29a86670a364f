import { type GitOptions, withGit } from "../git/call.ts";
import type { ContentKind } from "../placeholders.ts";
import { findChanges } from "./changes.ts";

export interface Change {
  path: string;
  status: "added" | "modified" | "deleted";
  before: ContentKind | null;
  after: ContentKind | null;
  /** Object ids. They are equal when only the mode changed. */
  beforeId: string | null;
  afterId: string | null;
  /** The outermost nested repository that holds the path. */
  submodule: string | null;
}

/**
 * Lists the files that differ, sorted by path. A nested repository is itself listed only when its
 * contents cannot be read, or when no file in it differs.
 */
export function diffSnapshots(
  root: string,
  from: string,
  to: string,
  options: GitOptions = {},
): Promise<Change[]> {
  return withGit(root, options, async (git) =>
    (await findChanges(git, from, to)).map(({ path, before, after, submodule }): Change => ({
      path,
      status: before && after ? "modified" : after ? "added" : "deleted",
      before: before?.kind ?? null,
      after: after?.kind ?? null,
      beforeId: before?.id ?? null,
      afterId: after?.id ?? null,
      submodule,
    })),
  );
}
