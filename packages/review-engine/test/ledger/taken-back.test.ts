import { expect, test } from "vitest";
import { setUpTeam } from "../setup.ts";

const TWO_FILES = "echo helper > helper.txt; echo caller > caller.txt";

test("taking back part of the approved work is sent, but stashing it or taking back all is not", async () => {
  const { sentAfter } = await setUpTeam();
  await sentAfter("echo helper > helper.txt; echo caller > caller.txt");
  expect(await sentAfter("git stash -qu -- helper.txt")).toEqual([]);
  expect(await sentAfter("git stash pop -q")).toEqual([]);
  expect(await sentAfter("rm helper.txt")).toEqual(["-helper"]);
  expect(await sentAfter("rm caller.txt")).toEqual([]);
});

test("a review by hand covers the work, and what was taken back before it", async () => {
  const { repo, review, sentAfter } = await setUpTeam();
  repo.sh("echo 1 > x.txt; echo 2 > y.txt; echo 3 > z.txt");
  await review();
  expect(await sentAfter("rm x.txt")).toEqual(["-1"]);
  repo.sh("rm y.txt");
  await review();
  expect(await sentAfter(":")).toEqual([]);
});

test("a removal is sent when it comes in the turn that brings the work back from a stash or a branch", async () => {
  const { sentAfter } = await setUpTeam();
  await sentAfter(`git switch -qc feature; ${TWO_FILES}; echo third > third.txt`);
  expect(await sentAfter("git stash -qu")).toEqual([]);
  expect(await sentAfter("git stash pop -q; rm third.txt")).toEqual(["-third"]);
  const leaveAndMerge = "git add -A; git commit -qm Work; git switch -q main; git merge -q feature";
  expect(await sentAfter(`${leaveAndMerge}; git rm -q helper.txt`)).toEqual(["-helper"]);
});

test("a removal is sent in a new session's first turn, and after a review by hand that had none of it", async () => {
  const { repo, review, startSession, sentAfter } = await setUpTeam();
  await sentAfter("echo caller >> a.txt");
  await sentAfter("echo helper >> a.txt; echo other > other.txt");
  const session = { session: "s2" };
  await startSession(session);
  expect(await sentAfter("sed -i /^helper/d a.txt", session)).toEqual(["-helper"]);

  repo.sh("rm other.txt; git commit -qam Work; echo new > new.txt");
  await review();
  expect(await sentAfter(":", session)).toEqual(["-other"]);
});

test("going back to an earlier order of lines is sent, and a pruned removal has the rest reviewed again", async () => {
  const { sentAfter } = await setUpTeam();
  await sentAfter("printf 'use\\ncheck\\n' > order.txt");
  await sentAfter(`printf 'check\\nuse\\n' > order.txt; ${TWO_FILES}`);
  expect(await sentAfter("printf 'use\\ncheck\\n' > order.txt")).toEqual(["-check", "+check"]);
  expect(await sentAfter("rm helper.txt; git gc -q --prune=now")).toContain("+caller");
});
