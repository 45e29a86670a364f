import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { withTemporaryFolder } from "../disk/temporary.ts";
import { hasCode } from "../errors.ts";
import { type GitOptions, withGit } from "../git/call.ts";
import { isolateIn } from "../git/isolate.ts";
import { describeEntries, readContents } from "../git/objects.ts";
import { gitText, runGit } from "../git/run.ts";
import { MAX_FILE_BYTES } from "../limits.ts";
import { isSecretName } from "../secret-names.ts";
import { entryOf, storeFinder, type Version, type VersionChange } from "./version.ts";

export interface Merged {
  version: Version;
  /** Where the two sides conflict, `version` has the lines of both. */
  hasConflict: boolean;
}

/**
 * Makes a file's change on top of another version, and stores the result. It runs no merge driver.
 * Returns nothing if that takes a merge of anything but three text files that Git still has.
 */
export async function applyChange(
  root: string,
  { path, from, to }: VersionChange,
  onto: Version,
  options: GitOptions = {},
): Promise<Merged | undefined> {
  if (onto === from) return { version: to, hasConflict: false };
  if (onto === to || from === to) return { version: onto, hasConflict: false };
  // A secret file's content is never written into a new object.
  if (!onto || !from || !to || isSecretName(path)) return undefined;
  return withGit(root, options, async (git) => {
    const store = storeFinder(git)(path);
    const entries = [onto, from, to].flatMap((version) => entryOf(version, store) ?? []);
    const sides = entries.map(await describeEntries(entries));
    if (sides.some(({ kind, size = Infinity }) => kind !== "file" || size > MAX_FILE_BYTES))
      return undefined;
    const contents = await readContents(sides);
    return withTemporaryFolder(async (folder) => {
      const merge = async (...flags: string[]) => {
        for (const [at, { id }] of sides.entries())
          writeFileSync(join(folder, String(at)), contents.get(id) ?? "");
        // It fails on a conflict, and on a binary file.
        return runGit(isolateIn(git, folder), [
          "merge-file",
          "--quiet",
          ...flags,
          "0",
          "1",
          "2",
        ]).catch((error: unknown) => {
          if (!hasCode(error, "git-failed")) throw error;
        });
      };
      const hasConflict = !(await merge());
      if (hasConflict && !(await merge("--union"))) return undefined;
      const id = await gitText(store, ["hash-object", "-w", "--no-filters", join(folder, "0")]);
      const [ontoMode, fromMode, toMode] = sides.map(({ mode }) => mode);
      return { version: `${fromMode === toMode ? ontoMode : toMode} ${id}`, hasConflict };
    });
  });
}
