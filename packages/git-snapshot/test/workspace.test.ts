import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { findOuterWorkspace, findWorkspace } from "../src/workspace.ts";
import { beside, sibling, useRepository } from "./support/repositories.ts";

test("the workspace is the root that Git finds, in every layout", () => {
  const repo = useRepository({ "sub/a.txt": "" });
  const scratch = beside(repo, ".");
  const library = sibling(repo, "library", { x: "" });
  library.addSubmodule(sibling(repo, "deep", { y: "" }), "deep");
  repo.addSubmodule(library, "lib é#1");
  repo.sh(
    "git worktree add -q ../linked; git worktree add -q inner; git init -q embedded; mkdir -p hollow/.git; git clone -q --bare . ../bare.git; git -C ../bare.git worktree add -q ../of-bare",
  );
  symlinkSync(repo.path("sub"), `${scratch}/link`);

  for (const place of [
    "sub",
    "lib é#1",
    "lib é#1/deep",
    "../linked/sub",
    "inner",
    "embedded",
    "hollow",
    "../link",
    "../of-bare",
  ]) {
    expect(findWorkspace(repo.path(place)).root).toBe(
      repo.git("-C", place, "rev-parse", "--show-toplevel"),
    );
  }
  const outer = (place: string) => findOuterWorkspace(repo.path(place));
  expect(["lib é#1/deep", "inner", "embedded"].map((place) => outer(place).root)).toEqual([
    repo.root,
    repo.path("inner"),
    repo.path("embedded"),
  ]);
  expect(["../linked", "../of-bare"].map((place) => outer(place).repository)).toEqual([
    repo.root,
    `${scratch}/bare.git`,
  ]);
  expect(findWorkspace(scratch)).toMatchObject({ root: scratch, inGit: false });
});
