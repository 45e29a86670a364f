import { existsSync, readdirSync, rmSync } from "node:fs";
import type { Repository } from "@codex-cc/testkit";
import { expect, test, vi } from "vitest";
import * as library from "../src/index.ts";
import {
  beside,
  cloneOf,
  gitIsAtLeast,
  restoreTo,
  script,
  sibling,
  snapshot,
  useRepository,
} from "./support/repositories.ts";

/** Calls everything that starts Git. */
async function useEverything(repo: Repository) {
  const { root, env } = repo;
  const { tree, headTree } = await snapshot(repo);
  await library.patchSnapshots(root, headTree, tree, { env, maxBytes: 10_000 });
  await library.readSnapshotFile(root, tree, "f", { env });
  await library.hasSnapshot(root, tree, { env });
  await library.listIgnored(root, { env });
  await library.listInodes(root, { env });
  await library.findRepository(root, { env });
  await library.resolveCommit(root, ":f", { env });
  await library.findForkPoint(root, undefined, { env });
  await restoreTo(repo, headTree);
}

/** Returns whether the library, and then the plain Git command `proof`, started the program `$P`. */
async function whoRuns(repo: Repository, setUp: string, proof: string) {
  const marker = beside(repo, "ran");
  const program = script(repo, "program", `touch "${marker}"; exit 1`);
  const edit = "for file in f sub/f; do if test -e $file; then echo bbb > $file; fi; done";
  repo.sh(`P="${program}"; ${setUp}; ${edit}`);
  rmSync(marker, { force: true });
  await useEverything(repo);
  const ours = existsSync(marker);
  repo.sh(`${edit}; ${proof} || true`);
  return { library: ours, git: existsSync(marker) };
}

const FILTER = "echo '* filter=x' > .git/info/attributes; git config filter.x.required true";
const IN_SUB = ".git/modules/sub/info";

test.for([
  ["a clean filter", `${FILTER}; git config filter.x.clean $P`, "git add f"],
  ["a process filter", `${FILTER}; git config filter.x.process $P`, "git add f"],
  ["a smudge filter", `${FILTER}; git config filter.x.smudge $P`, "rm f; git checkout f"],
  [
    "a filter with = and . in its name",
    "echo '* filter=a=B.c' > .git/info/attributes; git config filter.a=B.c.clean $P",
    "git add f",
  ],
  [
    "a filter from the user's configuration",
    `${FILTER}; git config --global filter.x.clean $P`,
    "git add f",
  ],
  ["fsmonitor", "git config core.fsmonitor $P", "git status"],
  ["a post-index-change hook", "cp $P .git/hooks/post-index-change", "git add f"],
  ["textconv", "echo '* diff=x' > .git/info/attributes; git config diff.x.textconv $P", "git diff"],
  ["an external diff", "git config --global diff.external $P", "git diff"],
])("does not run %s", async ([, setUp, proof]) => {
  expect(await whoRuns(useRepository(), setUp!, proof!)).toEqual({ library: false, git: true });
});

test.skipIf(!gitIsAtLeast(54))("does not run a hook from the configuration", async () => {
  const setUp = "git config hook.x.event post-index-change; git config hook.x.command $P";
  expect(await whoRuns(useRepository(), setUp, "git add f")).toEqual({ library: false, git: true });
});

test.for([
  [
    "filter",
    `echo '* filter=y' > ${IN_SUB}/attributes; git -C sub config filter.y.clean $P; git config submodule.sub.ignore none`,
    "git status",
  ],
  [
    "textconv",
    `echo '* diff=y' > ${IN_SUB}/attributes; git -C sub config diff.y.textconv $P`,
    "git diff --submodule=diff",
  ],
  ["fsmonitor", "git -C sub config core.fsmonitor $P", "git status"],
])("does not run a submodule's own %s", async ([, setUp, proof]) => {
  const repo = useRepository();
  repo.addSubmodule(sibling(repo, "library", { f: "aaa\n" }), "sub");
  expect(await whoRuns(repo, setUp!, proof!)).toEqual({ library: false, git: true });
});

test("refuses a filter that it cannot name, instead of running it", async () => {
  const repo = useRepository();
  repo.sh(String.raw`printf '[filter "\377"]\nclean = cat\n' >> .git/config`);
  expect(await library.takeSnapshot(repo.root, { env: repo.env })).toMatchObject({
    reason: "git-failed",
    message: expect.stringContaining("not UTF-8"),
  });
});

test("does not fetch the blobs that a partial clone lacks", async () => {
  const origin = useRepository();
  const old = origin.git("rev-parse", "HEAD");
  const head = origin.commit({ f: "new\n", n: "n\n" });
  const clone = cloneOf(origin, "--filter=blob:none");
  const { root, env } = clone;
  const marker = beside(clone, "ran");
  clone.git(
    "config",
    "remote.origin.uploadpack",
    script(clone, "program", `touch "${marker}"; exit 1`),
  );

  expect(await library.diffSnapshots(root, old, head, { env })).toMatchObject([
    { path: "f" },
    { path: "n" },
  ]);
  expect(await library.patchSnapshots(root, old, head, { env, maxBytes: 1000 })).toEqual({
    text: expect.stringContaining("+n\n"),
    omitted: [{ path: "f", reason: "budget" }],
  });
  expect(await library.planRestore(root, old, ["f", "in/i"], { env })).toMatchObject({
    files: [{ path: "in/i" }],
    skipped: [{ path: "f", reason: "missing-object" }],
  });
  await expect(library.readSnapshotFile(root, old, "f", { env })).rejects.toMatchObject({
    code: "missing-object",
  });
  expect(existsSync(marker)).toBe(false);
  clone.sh(`git diff ${old} || true`);
  expect(existsSync(marker)).toBe(true);
});

test("changes nothing but the object store, and leaves no temporary folder", async () => {
  const repo = useRepository();
  repo.addSubmodule(sibling(repo, "library", { f: "aaa\n" }), "sub");
  repo.sh(
    "echo staged > f; git add f; echo new > f; echo new > sub/f; touch in/i n; git update-index --assume-unchanged out/o",
  );
  const state = () =>
    repo.sh(
      "find . -name objects -prune -o -type f -print | sort | while read -r file; do ls -i $file; cksum $file; done",
    );
  const before = state();
  const { tree, headTree } = await snapshot(repo);
  await library.planRestore(repo.root, headTree, ["f", "sub/f"], { env: repo.env });
  await library.listIgnored(repo.root, { env: repo.env });
  expect(state()).toBe(before);
  expect(repo.git("fsck", "--strict", "--unreachable")).toContain(`unreachable tree ${tree}`);

  vi.stubEnv("TMPDIR", repo.env.TMPDIR);
  await useEverything(repo).finally(() => vi.unstubAllEnvs());
  expect(readdirSync(repo.env.TMPDIR)).toEqual([]);
});
