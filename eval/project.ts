import { join } from "node:path";
import { createEnvironment, createScratch, removeScratch, Repository } from "@codex-cc/testkit";
import type { Case, Variant } from "./cases.ts";

export interface Project {
  root: string;
  /** An empty state folder, so that no review knows of another's findings or receipts. */
  stateHome: string;
}

/** Lends a repository in which the change is uncommitted. No name in it tells the case or variant. */
export async function withProject<Result>(
  { before, after }: Case,
  variant: Variant,
  use: (project: Project) => Promise<Result>,
): Promise<Result> {
  const scratch = createScratch();
  try {
    const repo = Repository.create(join(scratch, "project"), createEnvironment(scratch), before);
    repo.write(after[variant]);
    return await use({ root: repo.root, stateHome: join(scratch, "state") });
  } finally {
    removeScratch(scratch);
  }
}
