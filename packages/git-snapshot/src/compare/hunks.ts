import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withTemporaryFolder } from "../disk/temporary.ts";
import { isolateIn } from "../git/isolate.ts";
import { type Git, runGit } from "../git/run.ts";

/**
 * Returns the hunks of each pair of contents that differ, by the pair's position. They are compared
 * as numbered files outside any repository. One process thus serves every submodule, and no
 * attribute or setting can hide a line or start a program. `binaries` is how to show binary files.
 */
export async function computeHunks(
  git: Git,
  pairs: [Buffer, Buffer][],
  binaries: "--text" | "--binary",
): Promise<Map<number, Buffer>> {
  const hunks = new Map<number, Buffer>();
  if (pairs.length === 0) return hunks;
  const { stdout } = await withTemporaryFolder((folder) => {
    for (const side of ["a", "b"]) mkdirSync(join(folder, side));
    for (const [at, [before, after]] of pairs.entries()) {
      if (before.length > 0) writeFileSync(join(folder, "a", String(at)), before);
      if (after.length > 0) writeFileSync(join(folder, "b", String(at)), after);
    }
    const flags = [
      "--no-index",
      binaries,
      "--no-renames",
      "--no-prefix",
      "--no-ext-diff",
      "--no-textconv",
    ];
    return runGit(isolateIn(git, folder), ["diff", ...flags, "a", "b"], { allowedExitCode: 1 });
  });
  // Every line of a hunk has a prefix, so content cannot pass for a header.
  for (const section of stdout
    .toString("latin1")
    .split(/(?<=^|\n)diff --git [ab]\//)
    .slice(1)) {
    const start = section.search(/\n(@@|GIT binary patch\n)/) + 1;
    hunks.set(Number.parseInt(section), Buffer.from(section.slice(start), "latin1"));
  }
  return hunks;
}
