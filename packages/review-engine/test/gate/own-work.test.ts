// Which lines are the session's own, whatever Git has been asked to do with them.
import { Repository } from "@codex-cc/testkit";
import { sentChanges, sentPaths } from "@codex-cc/testkit/received";
import { insertLine, removeLine } from "@codex-cc/testkit/team";
import { expect, test } from "vitest";
import { setUp, setUpTeam } from "../setup.ts";
import { approved, gistOf, QUIET } from "./gist.ts";

test("pulls, checkouts, stashes, commits and a new session cost nothing once the work is approved", async () => {
  const { repo, model, startSession, stop, sentAfter, mateAdds } = await setUpTeam();
  insertLine(repo, "a.txt", 1, "committed");
  expect(await sentAfter("git commit -qam Work; echo loose > new.txt")).toEqual([
    "+committed",
    "+loose",
  ]);
  mateAdds(5, "theirs");
  for (const script of [
    "git pull -q --rebase",
    "git switch -q old",
    "git branch -q theirs origin/main; git rebase -q origin/main theirs",
    "git switch -q main",
    "git stash -qu",
    "git stash pop -q",
    "git reset -q --soft origin/main; git commit -qm Squashed; git push -q",
  ]) {
    repo.sh(script);
    expect([script, gistOf(await stop())]).toEqual([script, QUIET]);
  }
  await startSession({ session: "s2" });
  expect(gistOf(await stop({ session: "s2" }))).toEqual(QUIET);
  expect(model.requests).toHaveLength(1);
});

test("work that is merged, amended, pushed and built on within one turn is sent, and nothing else", async () => {
  const { repo, sentAfter, mateAdds } = await setUpTeam();
  mateAdds(5, "theirs first");
  repo.git("switch", "-qc", "side");
  insertLine(repo, "a.txt", 1, "on the side");
  repo.sh(`git -c user.email=bot@example.invalid commit -qam Fast-forward; git switch -q main
    echo amended > new.txt; git add -A; git commit -q --amend --no-edit
    git merge -q --no-edit side; git pull -q --no-rebase --no-edit; git push -q`);
  mateAdds(9, "theirs on top");
  expect(await sentAfter("git pull -q")).toEqual(["+on the side", "+amended"]);
});

test("of a conflict only the resolution is sent, in mid-merge too", async () => {
  const { repo, sentAfter, mateAdds } = await setUpTeam();
  for (const slot of [1, 20, 21]) insertLine(repo, "a.txt", slot, `mine ${slot}`);
  await sentAfter("git commit -qam Work");
  mateAdds(1, "theirs 1");
  mateAdds(9, "theirs 9");
  const resolve = `git pull -q --no-rebase || sed -i '/^<<<<<<</,/^>>>>>>>/c both' a.txt`;
  expect(await sentAfter(resolve)).toEqual(["-theirs 1", "-mine 1", "+both"]);
  expect(await sentAfter("git commit -qam Merge")).toEqual([]);
});

test("a conflict with an earlier session's commit stays resolved, until the next one", async () => {
  const { repo, startSession, sentAfter, mateAdds } = await setUpTeam();
  insertLine(repo, "a.txt", 1, "earlier");
  await sentAfter("git commit -qam Work");
  const s2 = { session: "s2" };
  await startSession(s2);
  mateAdds(1, "theirs");
  const keepBoth = `sed -i '/^[<>]/d; s/^=.*/between/' a.txt; git commit -qam Merge`;
  expect(await sentAfter(`git pull -q --no-rebase || ${keepBoth}`, s2)).toEqual([
    "+between",
    "+theirs",
  ]);
  expect(await sentAfter("echo more > new.txt", s2)).toEqual(["+more"]);
  mateAdds(1, "dropped");
  expect(await sentAfter("git pull -q --no-rebase --no-edit -s ours", s2)).toContain("-dropped");
});

test("removing others' lines is sent, even if that leaves a file as it was at the start", async () => {
  const { repo, sentAfter, mateAdds } = await setUpTeam();
  mateAdds(5, "theirs");
  expect(await sentAfter("git pull -q --no-rebase --no-edit; git checkout HEAD^ a.txt")).toEqual([
    "-theirs",
  ]);
  removeLine(repo, "b.txt", "theirs before");
  expect(await sentAfter("git commit -qam Work; git rebase -q")).toEqual(["-theirs before"]);
});

test("so is removing others' lines together with the session's own, among which they sit", async () => {
  const { repo, mate, matePushes, sentAfter } = await setUpTeam();
  const share = (file: string) =>
    repo.sh(`echo mine > ${file}; git add -A; git commit -qm Work; git push -q`);
  share("seen.txt");
  await sentAfter(":");
  share("unseen.txt");
  matePushes(() => mate.sh("echo first >> seen.txt; echo second >> unseen.txt"));
  expect(await sentAfter("git pull -q; rm *seen.txt")).toEqual([
    "-mine",
    "-first",
    "-mine",
    "-second",
  ]);
});

test("a line of a squashed earlier commit is others' too, and a commit that is reset away is not missed", async () => {
  const { repo, sentAfter } = await setUpTeam();
  expect(await sentAfter("git reset -q --soft HEAD^; git commit -qm Again")).toEqual([]);
  removeLine(repo, "b.txt", "theirs before");
  expect(await sentAfter(":")).toEqual(["-theirs before"]);
  expect(await sentAfter("git reset -q --hard origin/main; echo new > new.txt")).toEqual(["+new"]);
});

test("a commit that was reviewed along with later edits costs only the lines beside those, unless they undid some of it", async () => {
  const { startSession, sentAfter } = await setUpTeam();
  await sentAfter("echo 1 > new.txt; git add -A; git commit -qm Work; echo 2 >> new.txt");
  await startSession({ session: "s2" });
  expect(await sentAfter(":", { session: "s2" })).toEqual([]);
  expect(await sentAfter("git stash -q")).toEqual(["+1"]);

  const swap =
    "sed -i '1{h;d};2G' a.txt; echo 3 >> a.txt; echo undone >> new.txt; git commit -qam More";
  expect(await sentAfter(`${swap}; git checkout -q HEAD^ .; echo 3 >> a.txt`)).toEqual(["+3"]);
  expect(await sentAfter("git stash -q")).toEqual(["-slot 0", "+slot 0", "+undone"]);
});

test("a commit that is left on another branch is named once, unless it was reviewed", async () => {
  const { repo, stop, sentAfter } = await setUpTeam();
  expect(gistOf(await stop())).toEqual(QUIET);
  repo.git("switch", "-qc", "feature");
  const commit = repo.commit({ "new.txt": "unseen\n" }, "Add it");
  repo.git("switch", "-q", "main");
  expect(gistOf(await stop())).toEqual({
    ...QUIET,
    leftBehind: [expect.objectContaining({ commit, subject: "Add it", ref: "feature", older: 0 })],
  });
  expect(gistOf(await stop())).toEqual(QUIET);
  expect(await sentAfter("git switch -q feature; echo more >> new.txt")).toEqual([
    "+unseen",
    "+more",
  ]);
  repo.sh("git commit -qam More; git switch -q main");
  expect(gistOf(await stop())).toEqual(QUIET);
});

test("without a reflog, a commit under another name is still reviewed", async () => {
  const { sentAfter } = await setUpTeam();
  const commit =
    "echo mine > new.txt; git add -A; git -c user.email=bot@example.invalid commit -qm Work";
  expect(await sentAfter(`${commit}; git reflog expire --expire=now --all`)).toEqual(["+mine"]);
});

test("a pull that moves a submodule costs nothing, updated or not, and edits in it add up", async () => {
  const { repo, model, startSession, stop } = await setUp();
  const library = Repository.create(repo.path("../library"), repo.env, { x: "1\n" });
  const inner = repo.addSubmodule(library, "lib");
  repo.git("switch", "-qc", "upstream");
  library.commit({ x: "1\n2\n" });
  repo.sh("git -C lib pull -q; git commit -qam Bump; git switch -q main; git submodule -q update");
  await startSession();
  for (const script of ["git merge -q upstream", "git submodule -q update"]) {
    repo.sh(script);
    expect(gistOf(await stop())).toEqual(QUIET);
  }
  for (const text of ["1\n2\n3\n", "1\n2\n3\n4\n"]) {
    inner.write({ x: text });
    await stop();
  }
  expect(model.requests.map(sentChanges)).toEqual([["+3"], ["+4"]]);
});

test("a session that starts before the first commit has all of it reviewed", async () => {
  const { repo, stop } = await setUp({});
  expect(gistOf(await stop())).toEqual(QUIET);
  repo.commit({ "a.txt": "first\n" });
  expect(gistOf(await stop())).toEqual(approved("+first"));
});

test("ignored files are not a change; untracked and deleted ones are", async () => {
  const { repo, model, stop } = await setUp({ ".gitignore": "*.log\n", "a.txt": "one\n" });
  repo.write({ "x.log": "noise" });
  expect(gistOf(await stop())).toEqual(QUIET);
  repo.sh("rm a.txt; echo two > b.txt");
  expect(gistOf(await stop())).toEqual(approved("-one", "+two"));
  expect(sentPaths(model.last)).toEqual(["a.txt", "b.txt"]);
});
