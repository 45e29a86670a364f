import { mkdirSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { withTemporaryFolder } from "./disk/temporary.ts";
import { type GitOptions, withGit } from "./git/call.ts";
import { isolateIn } from "./git/isolate.ts";
import { findPathsInTree } from "./git/lookup.ts";
import { describeEntries, readContents } from "./git/objects.ts";
import { type Git, joinRecords, runGit, splitRecords } from "./git/run.ts";
import { MAX_FILE_BYTES } from "./limits.ts";
import { isWorkingPath, parentsOf, toBytes } from "./paths.ts";

/**
 * Maps each of `paths` to the first of the attributes `names` that is on for it, going only by the
 * `.gitattributes` files in the tree `id` and its submodules. They are copied to an empty
 * repository, because in the real one Git would also read `.git/info/attributes`.
 */
export function findAttributes<Name extends string>(
  root: string,
  id: string,
  { paths, names }: { paths: string[]; names: readonly Name[] },
  options: GitOptions = {},
): Promise<Map<string, Name>> {
  return withGit(root, options, async (git) => {
    const found = new Map<string, Name>();
    const files = await readAttributeFiles(git, id, paths);
    if (!files.some(({ bytes }) => names.some((name) => bytes.includes(name)))) return found;

    const { stdout } = await withTemporaryFolder(async (folder) => {
      for (const { path, bytes } of files) {
        mkdirSync(toBytes(join(folder, posix.dirname(path))), { recursive: true });
        writeFileSync(toBytes(join(folder, path)), bytes);
      }
      const isolated = isolateIn(git, folder);
      await runGit(isolated, ["init", "--quiet", "--template="]);
      const input = joinRecords(paths.filter(isWorkingPath));
      return runGit(isolated, ["check-attr", "-z", "--stdin", ...names], { input });
    });
    const fields = splitRecords(stdout);
    for (let at = 0; at < fields.length; at += 3) {
      const [path = "", name, value = ""] = fields.slice(at, at + 3);
      if (!found.has(path) && !["unspecified", "unset", "false"].includes(value))
        found.set(path, name as Name);
    }
    return found;
  });
}

async function readAttributeFiles(
  git: Git,
  id: string,
  paths: string[],
): Promise<{ path: string; bytes: Buffer }[]> {
  const folders = new Set(["", ...paths.flatMap(parentsOf)]);
  const wanted = [...folders].map((folder) => posix.join(folder, ".gitattributes"));
  const listed = (await findPathsInTree(git, id, wanted)).flatMap((group) =>
    group.paths.flatMap((path) => {
      const entry = group.entries.get(path);
      return entry ? { ...entry, path: group.prefix + path } : [];
    }),
  );
  const describe = await describeEntries(listed);
  const readable = listed.filter((entry) => {
    const { kind, size = Infinity } = describe(entry);
    return kind === "file" && size <= MAX_FILE_BYTES;
  });
  const contents = await readContents(readable);
  return readable.map((entry) => ({
    path: entry.path,
    bytes: contents.get(entry.id) ?? Buffer.alloc(0),
  }));
}
