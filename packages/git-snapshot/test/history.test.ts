import type { Repository } from "@codex-cc/testkit";
import { describe, expect, test } from "vitest";
import { findForkPoint, findRepository, resolveCommit } from "../src/index.ts";
import { cloneOf, useRepository } from "./support/repositories.ts";

test("findRepository reports the root, HEAD and branch, unborn or detached", async () => {
  const repo = useRepository({});
  const find = () => findRepository(repo.root, { env: repo.env });
  expect(await find()).toEqual({ kind: "repository", root: repo.root, head: null, branch: "main" });
  const head = repo.commit();
  repo.git("checkout", "-q", "--detach");
  expect(await find()).toEqual({ kind: "repository", root: repo.root, head, branch: null });
});

describe("resolveCommit", () => {
  test("resolves ids, tags and searches, and gives a root commit the empty tree", async () => {
    const repo = useRepository();
    const commit = repo.commit({ f: "new\n" }, "Second one");
    repo.git("tag", "-a", "-m", "v1", "v1");
    const [parent, tree, parentTree] = repo
      .git("rev-parse", "@~", "@^{tree}", "@~^{tree}")
      .split("\n");
    const resolve = (rev: string) => resolveCommit(repo.root, rev, { env: repo.env });
    for (const rev of [commit.slice(0, 8), "v1", ":/Second one"])
      expect(await resolve(rev)).toEqual({ commit, parent, tree, parentTree });
    expect(await resolve("HEAD~")).toEqual({
      commit: parent,
      parent: null,
      tree: parentTree,
      parentTree: repo.git("hash-object", "-t", "tree", "/dev/null"),
    });
    for (const rev of [
      "",
      "nope",
      "--all",
      "a b",
      "HEAD\nHEAD",
      "HEAD\0",
      "HEAD:f",
      "@~..@",
      "@{upstream}",
      "@{99}",
      "HEAD:../x",
      "1".repeat(40),
    ]) {
      expect([rev, await resolve(rev)]).toEqual([rev, null]);
    }
  });

  test("does not take the edge of a shallow clone for a root commit", async () => {
    const repo = useRepository();
    repo.commit({ f: "new\n" });
    const { root, env } = cloneOf(repo, "--depth=1");
    await expect(resolveCommit(root, "HEAD", { env })).rejects.toMatchObject({
      code: "missing-object",
    });
  });
});

describe("findForkPoint", () => {
  const fork = ({ root, env }: Repository, ref?: string) => findForkPoint(root, ref, { env });

  test.for([
    ["main", "true"],
    ["master", "git branch -m master"],
    ["trunk", "git branch -m trunk"],
    ["stable", "git branch -m stable; git config init.defaultBranch stable"],
  ])("takes %s for the default branch", async ([ref, recipe]) => {
    const repo = useRepository();
    const commit = repo.git("rev-parse", "HEAD");
    repo.sh(`${recipe}; git checkout -qb topic; git commit -q --allow-empty -m x`);
    expect(await fork(repo)).toEqual({ kind: "found", ref, commit });
  });

  test.for(["origin", "upstream"])("prefers the HEAD of the remote %s", async (remote) => {
    const origin = useRepository();
    origin.git("branch", "-m", "develop");
    const clone = cloneOf(origin, "--origin", remote);
    clone.git("branch", "main");
    expect(await fork(clone)).toMatchObject({ ref: `${remote}/develop` });
  });

  test("counts a branch as its upstream only while it is behind", async () => {
    const origin = useRepository();
    const commit = origin.commit({ f: "new\n" });
    const clone = cloneOf(origin);
    clone.sh("git checkout -qb topic; git branch -f main HEAD~");
    expect(await fork(clone, "main")).toEqual({ kind: "found", ref: "origin/main", commit });
    const ahead = clone.commit({ f: "ahead\n" });
    clone.git("branch", "-f", "main");
    expect(await fork(clone, "main")).toEqual({ kind: "found", ref: "main", commit: ahead });
  });

  test("tells an unknown ref, no default branch and unrelated history apart", async () => {
    const repo = useRepository();
    expect(await fork(repo, "--all")).toEqual({ kind: "unknown-ref" });
    repo.sh("git checkout -qb topic; git commit -q --allow-empty -m x");
    const shallow = cloneOf(repo, "--depth=1", "--no-single-branch");
    expect(await fork(shallow, "origin/main")).toEqual({ kind: "unrelated", shallow: true });
    repo.sh("git checkout -q --orphan lone; git commit -qm lone");
    expect(await fork(repo)).toEqual({ kind: "unrelated", shallow: false });
    repo.git("branch", "-D", "main");
    expect(await fork(repo)).toEqual({ kind: "no-default-branch" });
  });
});
