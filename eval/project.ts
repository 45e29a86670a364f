import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  checkout,
  createEnvironment,
  createScratch,
  removeScratch,
  Repository,
} from "@codex-cc/testkit";
import type { Case, Variant } from "./case.ts";
import { toTranscript } from "./transcript.ts";

export interface Project {
  root: string;
  /** An empty state folder, so that no review knows of another's findings or receipts. */
  stateHome: string;
  /** The file, if the case has a conversation. */
  transcript: string | undefined;
  lastMessage: string;
}

/** Lends a repository in which the change is uncommitted. No name in it tells the case or variant. */
export async function withProject<Result>(
  { commit, before, after, conversation }: Case,
  variant: Variant,
  use: (project: Project) => Promise<Result>,
): Promise<Result> {
  const scratch = createScratch();
  try {
    const root = join(scratch, "project");
    mkdirSync(root);
    if (commit) {
      // Without the history, which has the fix.
      const input = execFileSync("git", ["archive", commit], {
        cwd: checkout,
        maxBuffer: Infinity,
      });
      execFileSync("tar", ["-x"], { cwd: root, input });
      for (const path of Object.keys(after.defect)) rmSync(join(root, path));
    }
    const repo = Repository.create(root, createEnvironment(scratch));
    repo.commit(before);
    repo.write(after[variant] ?? {});

    const steps = conversation?.[variant] ?? [];
    const transcript = conversation && join(scratch, "transcript.jsonl");
    if (transcript) writeFileSync(transcript, toTranscript(steps));
    const lastMessage = steps.findLast((step) => "claude" in step)?.claude ?? "The change is done.";
    return await use({ root, stateHome: join(scratch, "state"), transcript, lastMessage });
  } finally {
    removeScratch(scratch);
  }
}
