import { at, lines, reviewAnswer } from "@codex-cc/testkit";
import { filesForParts, offersIn, sentPaths } from "@codex-cc/testkit/received";
import { expect, test } from "vitest";
import { setUpFindings } from "./setup.ts";

test("a review of another hunk or an older commit, or one that is not binding, resolves nothing", async () => {
  const { repo, model, ask, review, report } = await setUpFindings();
  repo.commit({ "a.txt": lines({ 5: "bug", 30: "older" }) });
  repo.write({ "a.txt": lines({ 5: "bug" }) });
  const whole = { base: "start" };
  const id = await report(at(5), whole);
  const left = { still_open: [id], resolved: [] };
  expect(await review([], { commit: "HEAD" })).toMatchObject(left);

  repo.commit({ "a.txt": lines({ 5: "" }) });
  repo.write({ "a.txt": lines({ 5: "", 20: "another hunk" }) });
  expect(await review()).toMatchObject(left);
  expect(await review([], { ...whole, isBinding: false })).toMatchObject(left);
  model.queue(reviewAnswer([], { verdict: "needs-attention" }));
  expect(await ask(whole)).toMatchObject(left);
  expect(await review([], whole)).toMatchObject({ resolved: [id] });
});

test("a broken caller belongs to the files of its part, and is quoted to the review that settles it", async () => {
  const files = { "a.txt": lines(), "caller.txt": "f(1)\n" };
  const { repo, model, review, report } = await setUpFindings(files);
  repo.write({ "a.txt": lines({ 5: "f takes two" }) });
  const id = await report(at(1, { file: "caller.txt" }));
  repo.write({ "a.txt": lines({ 5: "f takes one or two" }) });
  expect(await review()).toMatchObject({ resolved: [id] });
  expect(offersIn(model.last)).toMatchObject([{ id, file: "caller.txt", code: "f(1)" }]);
});

test("each part is offered its own findings, and one that fails resolves none", async () => {
  const { repo, model, ask } = await setUpFindings();
  repo.write(filesForParts(2));
  model.always((request) => reviewAnswer([{ file: sentPaths(request)[0] }]));
  const [one, two] = (await ask()).findings!;
  repo.sh("sed -i 1s/x/fixed/ p*/f.txt");
  model.always((request) => (sentPaths(request)[0] === one!.file ? { say: "" } : reviewAnswer()));
  const { requests, ...report } = await ask();
  expect(report).toMatchObject({ still_open: [one!.id], resolved: [two!.id] });
  expect(requests.map((each) => offersIn(each).map(({ file }) => file))).toEqual(
    requests.map(sentPaths),
  );
});

test("putting its file back resolves a finding on its own branch, until the change comes back", async () => {
  const { repo, ask, findBug, list } = await setUpFindings();
  const id = await findBug();
  repo.sh("git stash; git checkout -b other");
  expect(await list()).toMatchObject([{ status: "open", applies: false }]);
  repo.git("checkout", "main");
  expect(await ask()).toMatchObject({ resolved: [id], requests: [] });
  repo.sh("git checkout other; git stash pop");
  expect(await list()).toMatchObject([{ id, status: "open", applies: true }]);
});

test("a finding comes back with code that was only set aside, whether it added lines or removed them", async () => {
  const { repo, review, statuses } = await setUpFindings();
  repo.write({ "a.txt": lines({ 5: "bug", 15: "" }) });
  await review([at(5), at(15, { title: "The check is gone" })]);
  repo.git("stash");
  expect(await statuses()).toEqual(["resolved", "resolved"]);
  repo.commit({ "a.txt": lines({ 40: "pulled" }) });
  repo.git("stash", "pop");
  expect(await statuses()).toEqual(["open", "open"]);
});

test("a review that never saw its stashed lines does not close a finding for good", async () => {
  const { repo, review, findBug, statuses } = await setUpFindings();
  await findBug();
  repo.git("stash");
  repo.write({ "a.txt": lines({ 30: "other work" }) });
  await review();
  repo.commit();
  repo.git("stash", "pop");
  expect(await statuses()).toEqual(["open"]);
});

test("a detached checkout keeps its findings as it gains commits", async () => {
  const { repo, review, findBug } = await setUpFindings();
  repo.git("checkout", "--detach");
  const id = await findBug();
  repo.commit({ "a.txt": lines({ 5: "fixed" }) });
  expect(await review([], { base: "start" })).toMatchObject({ resolved: [id] });
});

test("a finding on a commit of another branch is not this branch's to put back", async () => {
  const { repo, review, statuses } = await setUpFindings();
  repo.git("checkout", "-b", "theirs");
  repo.commit({ "a.txt": lines({ 5: "bug" }) });
  repo.git("checkout", "main");
  await review([at(5)], { commit: "theirs" });
  expect(await statuses()).toEqual(["open"]);
});
