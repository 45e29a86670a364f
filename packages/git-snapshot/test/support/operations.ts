import * as fs from "node:fs";
import { dirname } from "node:path";
import type { Repository } from "@codex-cc/testkit";
import fc from "fast-check";
import { beside } from "./repositories.ts";

// Few names, so that files, folders and symlinks keep taking each other's places.
const name = fc.constantFrom("f", "in", "a b", "x.log");
const path = fc.array(name, { minLength: 1, maxLength: 3 }).map((names) => names.join("/"));
const content = fc.oneof(
  fc.constantFrom("aaa\n", "bbb\n", "a\r\nb\n", "").map((text) => Buffer.from(text)),
  fc.uint8Array({ maxLength: 8 }),
);

const write = fc.record({ do: fc.constant("write"), path, content });
export const fileOperation = fc.oneof(
  { weight: 4, arbitrary: write },
  fc.record({ do: fc.constant("link"), path, target: fc.constantFrom("f", "in", "..", "nowhere") }),
  fc.record({ do: fc.constantFrom("remove", "toggle-executable", "touch"), path }),
);

export const indexOperation = fc.oneof(
  fc.constantFrom(
    ["add", "-A"],
    ["commit", "-qm", "x"],
    ["reset", "-q"],
    ["status"],
    ["stash", "-q"],
  ),
  fc
    .tuple(
      fc.constantFrom(
        ["add", "-f"],
        ["add", "-N"],
        ["rm", "-rf", "--cached"],
        ["update-index", "--assume-unchanged"],
        ["update-index", "--skip-worktree"],
      ),
      fc.oneof(name, path),
    )
    .map(([args, target]) => [...args, "--", target]),
);

type FileOperation = typeof fileOperation extends fc.Arbitrary<infer Value> ? Value : never;

export function perform(repo: Repository, operation: FileOperation | readonly string[]) {
  if (!("do" in operation)) {
    try {
      repo.git(...operation);
    } catch {
      // Git refuses many random commands, such as adding a path that is not there.
    }
    return;
  }
  const file = repo.path(operation.path);
  for (const { index } of operation.path.matchAll(/\//g)) {
    const parent = repo.path(operation.path.slice(0, index));
    if (!lstat(parent)?.isDirectory()) fs.rmSync(parent, { force: true });
  }
  const stats = lstat(file);
  if (operation.do === "touch" && stats?.isFile()) fs.utimesSync(file, new Date(), new Date());
  if (operation.do === "toggle-executable" && stats?.isFile())
    fs.chmodSync(file, stats.mode & 0o100 ? 0o644 : 0o755);
  if (operation.do === "touch" || operation.do === "toggle-executable") return;

  if (!(operation.do === "write" && stats?.isFile()))
    fs.rmSync(file, { recursive: true, force: true });
  fs.mkdirSync(dirname(file), { recursive: true });
  if (operation.do === "write") fs.writeFileSync(file, operation.content);
  if (operation.do === "link") fs.symlinkSync(operation.target, file);
}

/** Every file and symlink outside `.git`, with its mode and bytes. */
export function filesOnDisk(repo: Repository, folder = ""): Record<string, string> {
  const entries = fs.readdirSync(repo.path(folder)).flatMap((entry) => {
    const file = repo.path(folder + entry);
    const stats = fs.lstatSync(file);
    if (entry === ".git") return [];
    if (stats.isDirectory()) return Object.entries(filesOnDisk(repo, `${folder}${entry}/`));
    const text = stats.isFile()
      ? `${stats.mode.toString(8)} ${fs.readFileSync(file, "hex")}`
      : `-> ${fs.readlinkSync(file)}`;
    return [[folder + entry, text] as const];
  });
  return Object.fromEntries(entries);
}

/**
 * The tree by definition: every file read afresh into an empty index, with no use of `git status`
 * or of cached times. Ignored (`*.log`) files count if tracked, and absent skip-worktree ones stay.
 */
export function rehash(repo: Repository) {
  const indexed = repo.git("ls-files", "-z", "-t", "-s").split("\0").slice(0, -1);
  const pathOf = (record: string) => record.split("\t")[1]!;
  const tracked = new Set(indexed.map(pathOf));
  const onDisk = Object.keys(filesOnDisk(repo));
  const files = onDisk.filter((file) => tracked.has(file) || !file.includes(".log"));
  const absent = indexed.filter(
    (record) => record.startsWith("S") && !existsDirectly(repo, pathOf(record)),
  );
  fs.writeFileSync(beside(repo, "kept"), absent.map((record) => `${record.slice(2)}\0`).join(""));
  fs.writeFileSync(beside(repo, "files"), files.map((file) => `${file}\0`).join(""));
  return repo.sh(`export GIT_INDEX_FILE="$HOME/../rehash"; rm -f "$GIT_INDEX_FILE"
    git update-index -z --index-info < "$HOME/../kept"
    git update-index -z --add --replace --stdin < "$HOME/../files"
    git write-tree`);
}

function existsDirectly(repo: Repository, file: string) {
  const parent = dirname(repo.path(file));
  return lstat(repo.path(file)) !== undefined && fs.realpathSync(parent) === parent;
}

function lstat(file: string) {
  try {
    return fs.lstatSync(file);
  } catch {
    return undefined;
  }
}
