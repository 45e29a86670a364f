import { insertLine } from "@codex-cc/testkit/team";
import { expect, test } from "vitest";
import { setUpPushInProcess } from "./in-process.ts";
import { add } from "./setup.ts";

test("an update, a forced update and a deletion send only what is new", async () => {
  const { repo, push, mateAdds } = await setUpPushInProcess();
  repo.sh(
    `git switch -qc topic; ${add("one")}; git push -q --no-verify origin topic; ${add("two")}`,
  );
  expect(await push("origin topic")).toEqual([["+two"]]);

  repo.sh("echo more >> two; git commit -qa --amend -m two");
  // A reviewed line that has a new neighbour is sent with it.
  expect(await push("--force origin topic")).toEqual([["+two", "+more"]]);
  mateAdds(1, "theirs");
  repo.sh("git fetch -q; git rebase -q origin/main");
  expect(await push("--force origin topic")).toEqual([["+one"]]);
  expect(await push("--force origin topic~:topic")).toEqual([]);
  expect(await push("origin :topic")).toEqual([]);
});

test("several refs send what they share once", async () => {
  const { repo, push } = await setUpPushInProcess();
  repo.sh(`git switch -qc lower; ${add("one")}; git switch -qc upper; ${add("two")}; git tag v1`);
  expect(await push("origin upper v1 lower")).toEqual([["+one"], ["+two"]]);
});

test("a tag sends the commits that only it brings", async () => {
  const { repo, push } = await setUpPushInProcess();
  repo.sh(
    `git tag -am x known; git tag file HEAD:a.txt; git switch -q --detach; ${add("one")}; git tag -am x new`,
  );
  expect(await push("origin known file")).toEqual([]);
  expect(await push("origin new")).toEqual([["+one"]]);
});

test("work that the gate approved is pushed with no model call, even after a rebase", async () => {
  const { repo, push, sentAfter, mateAdds } = await setUpPushInProcess();
  insertLine(repo, "a.txt", 10, "first");
  expect(await sentAfter("")).toEqual(["+first"]);
  insertLine(repo, "a.txt", 20, "second");
  expect(await sentAfter(`git commit -qam work; ${add("third")}`)).toEqual(["+second", "+third"]);
  mateAdds(1, "theirs");
  repo.git("pull", "--quiet", "--rebase");
  expect(await push("origin main")).toEqual([]);
});

test("a merge sends none of the remote's lines, unless it drops them", async () => {
  const { repo, push, mateAdds } = await setUpPushInProcess();
  mateAdds(1, "theirs");
  insertLine(repo, "a.txt", 10, "mine");
  repo.sh("git commit -qam mine; git pull -q --no-rebase --no-edit");
  expect(await push("origin main")).toEqual([["+mine"]]);
  mateAdds(2, "dropped");
  repo.sh("git fetch -q; git merge -q --no-ff --no-edit --strategy ours origin/main");
  expect(await push("origin main")).toEqual([["-dropped"]]);
});
