// Packs a machine's state, Codex threads and repositories as JSON, and unpacks them somewhere else.
// A folder of plain files would not do: Git can commit neither a `.git` nor exact modes.
import { execFileSync } from "node:child_process";
import {
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  symlinkSync,
} from "node:fs";
import { join } from "node:path";
import { type Machine, Repository, writeFiles } from "@codex-cc/testkit";

export interface Archive {
  files: Record<string, { text: string; mode: string } | { link: string }>;
  /** `objects` is a pack in Base64, with the snapshots that nothing refers to. */
  repositories: Record<string, { head: string; objects: string }>;
}

// The cache describes one disk's inodes, and is documented as safe to delete.
const LEFT_OUT = /(^|\/)\.git(\/|$)|^state\/cache/;

export function pack(machine: Machine, repositories: string[]): Archive {
  const archive: Archive = { files: {}, repositories: {} };
  for (const folder of ["state", "home/.codex/sessions", "home/.claude", ...repositories]) {
    const names = readdirSync(join(machine.root, folder), { recursive: true, encoding: "utf8" });
    for (const name of names.map((each) => `${folder}/${each}`).sort()) {
      const path = join(machine.root, name);
      const stats = lstatSync(path);
      if (LEFT_OUT.test(name) || stats.isDirectory()) continue;
      archive.files[name] = stats.isSymbolicLink()
        ? { link: readlinkSync(path) }
        : { text: readFileSync(path, "utf8"), mode: (stats.mode & 0o777).toString(8) };
    }
  }
  for (const name of repositories) {
    const repo = new Repository(join(machine.root, name), machine.env);
    archive.repositories[name] = {
      head: repo.git("rev-parse", "HEAD"),
      objects: repo.sh(
        "git cat-file --batch-all-objects --batch-check='%(objectname)' | git pack-objects --stdout | base64 | tr -d '\\n'",
      ),
    };
  }
  return replaceAll(archive, placeholders(machine, archive));
}

export function unpack(machine: Machine, packed: Archive): void {
  const { files, repositories } = replaceAll(
    packed,
    placeholders(machine, packed).map(([value, placeholder]) => [placeholder, value]),
  );
  for (const [name, { head, objects }] of Object.entries(repositories)) {
    const repo = machine.repository({}, name);
    const input = Buffer.from(objects, "base64");
    execFileSync("git", ["unpack-objects", "-q"], { cwd: repo.root, env: repo.env, input });
    repo.sh(`git update-ref HEAD ${head}; git read-tree HEAD`);
  }
  for (const [name, file] of Object.entries(files)) {
    const path = join(machine.root, name);
    if ("link" in file) {
      symlinkSync(file.link, path);
      continue;
    }
    writeFiles(machine.root, { [name]: file.text });
    chmodSync(path, file.mode);
  }
}

/** State names a repository both by its path and by a hash of that path. */
function placeholders(machine: Machine, { repositories }: Archive): [string, string][] {
  const hashes = Object.keys(repositories).map((name): [string, string] => [
    fnv1a(join(machine.root, name)),
    `<hash of ${name}>`,
  ]);
  return [[machine.root, "<root>"], ...hashes];
}

function replaceAll(archive: Archive, pairs: [string, string][]): Archive {
  const text = JSON.stringify(archive);
  return JSON.parse(pairs.reduce((result, [from, to]) => result.replaceAll(from, to), text));
}

/** The released hash. It is not imported, so that a change to the product's own fails the tests. */
function fnv1a(text: string): string {
  const hash = Buffer.from(text).reduce(
    (sum, byte) => ((sum ^ BigInt(byte)) * 1099511628211n) % 2n ** 64n,
    14695981039346656037n,
  );
  return hash.toString(16).padStart(16, "0");
}
