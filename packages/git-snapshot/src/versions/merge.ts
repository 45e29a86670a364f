import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withTemporaryFolder } from "../disk/temporary.ts";
import { hasCode } from "../errors.ts";
import { type GitOptions, withGit } from "../git/call.ts";
import { isolateIn } from "../git/isolate.ts";
import { readContents } from "../git/objects.ts";
import { gitText, runGit } from "../git/run.ts";
import { entryOf, storeFinder } from "./version.ts";

export interface Merge {
  path: string;
  /** The change `from` one version `to` another is made `onto` a third. All three are text files. */
  from: string;
  to: string;
  onto: string;
  /** Where the two conflict, the lines of both are kept. */
  keepsBothSides: boolean;
}

/** Stores the merged content and returns it, or returns nothing on a conflict. It runs no merge driver. */
export function mergeVersions(
  root: string,
  { path, from, to, onto, keepsBothSides }: Merge,
  options: GitOptions = {},
): Promise<{ version: string; bytes: Buffer } | undefined> {
  return withGit(root, options, (git) =>
    withTemporaryFolder(async (folder) => {
      const store = storeFinder(git)(path);
      const sides = [onto, from, to].flatMap((version) => entryOf(version, store) ?? []);
      const contents = await readContents(sides);
      const names = sides.map(({ id }, at) => {
        writeFileSync(join(folder, String(at)), contents.get(id) ?? "");
        return String(at);
      });
      const flags = keepsBothSides ? ["--union"] : [];
      await runGit(isolateIn(git, folder), ["merge-file", "--quiet", ...flags, ...names]);

      const merged = join(folder, "0");
      const id = await gitText(store, ["hash-object", "-w", "--no-filters", merged]);
      const [ontoMode, fromMode, toMode] = sides.map(({ mode }) => mode);
      const mode = fromMode === toMode ? ontoMode : toMode;
      return { version: `${mode} ${id}`, bytes: readFileSync(merged) };
    }).catch((error: unknown) => {
      // merge-file exits with the number of conflicts.
      if (hasCode(error, "git-failed", "missing-object")) return undefined;
      throw error;
    }),
  );
}
