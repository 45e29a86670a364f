import { mkdirSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { onDisk } from "./disk/inspect.ts";
import { withTemporaryFolder } from "./disk/temporary.ts";
import { type GitOptions, withGit } from "./git/call.ts";
import { isolateIn } from "./git/isolate.ts";
import { SYMLINK } from "./git/objects.ts";
import { joinRecords, runGit, splitRecords } from "./git/run.ts";
import { MAX_FILE_BYTES } from "./limits.ts";
import { isWorkingPath, parentsOf } from "./paths.ts";
import { readFilesInTree } from "./snapshot/read-many.ts";

/**
 * Maps each of `paths` to the first of the attributes `names` that is on for it, going only by the
 * `.gitattributes` files in the tree `id` and its submodules. They are copied to an empty
 * repository, because in the real one Git would also read `.git/info/attributes`.
 */
export async function findAttributes<Name extends string>(
  root: string,
  id: string,
  { paths, names }: { paths: string[]; names: readonly Name[] },
  options: GitOptions = {},
): Promise<Map<string, Name>> {
  const toRead = new Set(paths.flatMap(attributeFilesOf));
  const bounded = { ...options, maxBytes: MAX_FILE_BYTES };
  const inTree = await readFilesInTree(root, id, { paths: [...toRead], toRead }, bounded);
  // Git does not read attributes from a symlink.
  const files = [...inTree].flatMap(([path, { version, bytes }]) =>
    bytes && !version?.startsWith(SYMLINK) ? { path, bytes } : [],
  );
  if (!files.some(({ bytes }) => names.some((name) => bytes.includes(name)))) return new Map();

  const { stdout } = await withGit(root, options, (git) =>
    withTemporaryFolder(async (folder) => {
      for (const { path, bytes } of files) {
        mkdirSync(onDisk(folder, posix.dirname(path)), { recursive: true });
        writeFileSync(onDisk(folder, path), bytes);
      }
      const isolated = isolateIn(git, folder);
      await runGit(isolated, ["init", "--quiet", "--template="]);
      const input = joinRecords(paths.filter(isWorkingPath));
      return runGit(isolated, ["check-attr", "-z", "--stdin", ...names], { input });
    }),
  );
  const found = new Map<string, Name>();
  const fields = splitRecords(stdout);
  for (let at = 0; at < fields.length; at += 3) {
    const [path = "", name, value = ""] = fields.slice(at, at + 3);
    if (!found.has(path) && !["unspecified", "unset", "false"].includes(value))
      found.set(path, name as Name);
  }
  return found;
}

/** The `.gitattributes` files that can apply to a path. */
export function attributeFilesOf(path: string): string[] {
  return [".gitattributes", ...parentsOf(path).map((parent) => `${parent}/.gitattributes`)];
}
