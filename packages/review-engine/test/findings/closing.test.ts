import { at, lines, reviewAnswer } from "@codex-cc/testkit";
import { offersIn, sentChanges } from "@codex-cc/testkit/received";
import { expect, test } from "vitest";
import { BY_CLAUDE, setUpFindings } from "./setup.ts";

const withdraw = (id: string, reason = "The caller holds the lock.") =>
  reviewAnswer([], { withdrawn: [{ id, reason }] });

const stands = (id: string, severity = "high") => ({
  verdict: "needs-attention",
  findings: [{ id, status: "open", severity }],
  still_open: [id],
  resolved: [],
});

test("after a block, no number of silent reviews by Claude gets the work past the gate or a push", async () => {
  const { model, repo, ask, push, block, again } = await setUpFindings();
  repo.commit({ bug: "bug\n" });
  const id = await block({ file: "bug", severity: "critical" });
  const byClaude = { ...BY_CLAUDE, base: "start" };
  expect(await ask({ ...byClaude, reviewer: "built-in" })).toMatchObject(stands(id, "critical"));
  repo.write({ "other.txt": "unrelated\n" });
  model.queue(
    withdraw(id),
    reviewAnswer([{ file: "bug", severity: "low", same_as: id }], { verdict: "approve" }),
  );
  expect(await ask(byClaude)).toMatchObject(stands(id, "critical"));
  expect(await ask(byClaude)).toMatchObject(stands(id, "critical"));

  model.queue(withdraw(id));
  const pushed = await push();
  expect(pushed).toMatchObject(stands(id, "critical"));
  expect(pushed.requests.map(sentChanges)).toEqual([["+bug"]]);
  const { blocks, reviewed } = await again();
  expect(blocks).toBe(true);
  expect(reviewed?.report.summary).toContain(`Codex did not repeat ${id}`);
});

test("the user's review resolves a finding after a change in any file, and not before", async () => {
  const { repo, review, findBug, statuses } = await setUpFindings();
  const id = await findBug();
  expect(await review()).toMatchObject(stands(id));
  repo.write({ "guard.txt": "the fix\n" });
  expect(await review()).toMatchObject({ verdict: "approve", resolved: [id] });
  repo.sh("rm guard.txt");
  expect(await statuses()).toEqual(["open"]);
});

test("a finding on a commit is not closed by a review of the working tree that was there already", async () => {
  const { repo, review, report } = await setUpFindings();
  repo.commit({ "a.txt": lines({ 5: "bug" }) });
  repo.write({ "a.txt": lines({ 5: "bug", 30: "more" }), "notes.txt": "x\n" });
  const id = await report(at(5), { commit: "HEAD" });
  expect(await review([], { base: "start" })).toMatchObject(stands(id));
});

test.each(["the user's review of its branch", "a withdrawal in a push"])(
  "a finding on the working tree is not closed by %s, which only lacks an uncommitted file",
  async (name) => {
    const { model, repo, ask, push, block } = await setUpFindings();
    repo.commit({ bug: "bug\n" });
    repo.write({ "notes.txt": "x\n" });
    const id = await block({ file: "bug" });
    model.queue(withdraw(id));
    const report = name.endsWith("push") ? push() : ask({ base: "start", only: "committed" });
    expect(await report).toMatchObject(stands(id));
  },
);

test("an edit that its file had all along lets Claude neither close a pushed finding nor lower it", async () => {
  const { model, repo, review, push } = await setUpFindings();
  repo.commit({ "z.txt": lines({ 5: "bug" }) });
  repo.write({ "z.txt": lines({ 5: "bug", 30: "more" }) });
  model.queue(reviewAnswer([at(5, { file: "z.txt", severity: "critical" })]));
  const critical = stands((await push()).findings![0]!.id!, "critical");
  repo.write({ "notes.txt": "x\n" });
  const byClaude = { ...BY_CLAUDE, base: "start" };
  expect(await review([], byClaude)).toMatchObject(critical);
  const lower = at(5, { file: "z.txt", severity: "low" });
  expect(await review([lower], byClaude)).toMatchObject(critical);
  expect(await push()).toMatchObject(critical);
});

test.each([
  ["staged", "git add a.txt"],
  ["committed", "git commit -qam Work"],
] as const)(
  "a fix that was only in the working tree resolves a finding once it is %s",
  async (only, save) => {
    const { repo, review, report } = await setUpFindings();
    const target = { only, base: "start" };
    repo.write({ "a.txt": lines({ 5: "bug" }) });
    repo.sh(save);
    repo.write({ "a.txt": lines({ 4: "guard", 5: "bug" }) });
    const id = await report(at(5), target);
    repo.sh(save);
    expect(await review([], { ...target, ...BY_CLAUDE })).toMatchObject({ resolved: [id] });
  },
);

test.each([
  ["is silent", () => reviewAnswer()],
  ["gives no reason", (id: string) => withdraw(id, " ")],
  [
    "also repeats it",
    (id: string) => reviewAnswer([{ same_as: id }], { withdrawn: [{ id, reason: "No." }] }),
  ],
])("a disputed finding blocks again if the reviewer %s", async (_name, answer) => {
  const { model, repo, block, again } = await setUpFindings({ "a.txt": "one\n" });
  repo.write({ "a.txt": "two\n" });
  const id = await block({});
  model.queue(answer(id));
  expect(await again()).toMatchObject({ blocks: true, reviewed: { report: stands(id) } });
  expect(offersIn(model.last)).toMatchObject([{ id, stays_open_if_left_out: true }]);
  expect(await again()).toMatchObject({ blocks: true, requests: [] });
});

test("a push whose fix is in another file passes once the reviewer says so", async () => {
  const { model, repo, push } = await setUpFindings();
  repo.commit({ bug: "bug\n" });
  model.queue(reviewAnswer([{ file: "bug" }]));
  const id = (await push()).findings![0]!.id!;
  repo.commit({ guard: "guard\n" });
  expect(await push()).toMatchObject(stands(id));
  model.queue(withdraw(id, "guard checks it."));
  expect(await push()).toMatchObject({
    verdict: "approve",
    findings: [],
    withdrawn: [{ id, reason: "guard checks it." }],
  });
});

test.each([
  ["its line", { 5: "fixed" }, true],
  ["a line beside it", { 4: "guard", 5: "bug" }, true],
  ["a distant line", { 5: "bug", 30: "guard" }, false],
])(
  "a finding that is fixed on a branch, in %s, is open wherever that fix is missing",
  async (_name, fix, isNear) => {
    const { repo, review, report, list, statuses } = await setUpFindings();
    repo.commit({ "a.txt": lines({ 5: "bug" }) });
    const id = await report(at(5, { severity: "critical" }), { commit: "HEAD" });
    repo.git("switch", "-qc", "fix");
    repo.commit({ "a.txt": lines(fix) });
    expect(await review([], { base: isNear ? "main" : "main~" })).toMatchObject({ resolved: [id] });

    repo.git("switch", "-q", "main");
    expect(await list()).toMatchObject([{ id, status: "open", applies: true }]);
    repo.commit(isNear ? { "a.txt": lines({ 5: "bug", 40: "later" }) } : { b: "later\n" });
    expect(await statuses()).toEqual(["open"]);
    repo.git("switch", "-q", "fix");
    expect(await statuses()).toEqual(["resolved"]);
    repo.sh("git switch -q main; git merge -q --no-edit fix");
    expect(await statuses()).toEqual(["resolved"]);
  },
);

test("a critical whose range runs past the end of its file is clamped, and overrules an approval", async () => {
  const { model, repo, stop, follow } = await setUpFindings();
  repo.write({ "a.txt": "1\n2\n3\n4\n" });
  model.queue(
    reviewAnswer([{ severity: "critical", line_start: 4, line_end: 5 }], { verdict: "approve" }),
  );
  expect((await stop()).blocks).toBe(true);
  expect((await follow()).findings).toMatchObject([
    { tracked: { finding: { grounded: true, line_start: 4, line_end: 4, excerpt: "4" } } },
  ]);
});
