import { appendFileSync } from "node:fs";
import { reviewAnswer } from "@codex-cc/testkit";
import { approve } from "@codex-cc/testkit/received";
import { expect, test } from "vitest";
import { asClaude } from "../../setup.ts";
import { setUpGate } from "../gate/setup.ts";
import { add, setUpPush } from "../pre-push/setup.ts";
import { at, lines, offersIn, setUpFindings } from "./setup.ts";

const withdraw = (id: string, reason = "The caller holds the lock.") =>
  reviewAnswer([], { withdrawn: [{ id, reason }] });

test("after a block, no number of silent reviews by Claude gets the work past the gate or a push", async () => {
  const { model, repo, json, push, stop, again } = await setUpPush();
  repo.sh(add("bug"));
  model.queue(reviewAnswer([{ file: "bug", severity: "critical" }]));
  await stop();
  const [{ id }] = (await json(["findings"])).findings;
  const stillOpen = {
    exitCode: 4,
    verdict: "needs-attention",
    findings: [{ id, severity: "critical" }],
    still_open: [id],
    resolved: [],
  };
  const ask = (command: string) =>
    json([command, "--base", "origin/main", "--fail-on", "critical"], asClaude());
  expect(await ask("review")).toMatchObject(stillOpen);
  repo.write({ "other.txt": "unrelated\n" });
  model.queue(
    withdraw(id),
    reviewAnswer([{ file: "bug", severity: "low", same_as: id }], { verdict: "approve" }),
  );
  expect(await ask("adversarial-review")).toMatchObject(stillOpen);
  expect(await ask("adversarial-review")).toMatchObject(stillOpen);

  model.queue(withdraw(id));
  expect(await push("origin main")).toMatchObject({ isPushed: false, sent: [["+bug"]] });
  expect((await again()).reason).toContain(`Codex did not repeat ${id}`);
});

test("the user's review resolves a finding after a change in any file, and not before", async () => {
  const { repo, review, findBug, statuses } = await setUpFindings();
  const id = await findBug();
  expect(await review([], ["--fail-on", "high"])).toMatchObject({ exitCode: 4, still_open: [id] });
  repo.write({ "guard.txt": "the fix\n" });
  expect(await review()).toMatchObject({ verdict: "approve", resolved: [id] });
  repo.sh("rm guard.txt");
  expect(await statuses()).toEqual(["open"]);
});

test("a finding on a commit is not closed by a review of the working tree that was there already", async () => {
  const { repo, review } = await setUpFindings();
  repo.commit({ "a.txt": lines({ 5: "bug" }) });
  repo.write({ "a.txt": lines({ 5: "bug", 30: "more" }), "notes.txt": "x\n" });
  const [{ id }] = (await review([at(5)], ["--commit", "HEAD"])).findings;
  expect(await review([], ["--base", "HEAD~"])).toMatchObject({ findings: [{ id }], resolved: [] });
});

test.each([
  [
    "the user's review of its branch",
    ["adversarial-review", "--head", "HEAD", "--base", "origin/main"],
  ],
  ["a withdrawal in a push", ["pre-push", "origin"]],
])(
  "a finding on the working tree is not closed by %s, which only lacks an uncommitted file",
  async (_name, args) => {
    const { model, repo, json, stop } = await setUpPush();
    repo.sh(`${add("bug")}; echo x > notes.txt`);
    model.queue(reviewAnswer([{ file: "bug" }]));
    await stop();
    const [{ id }] = (await json(["findings"])).findings;
    model.queue(withdraw(id));
    expect(await json([...args, "--fail-on", "high"])).toMatchObject({
      exitCode: 4,
      findings: [{ id }],
    });
  },
);

test("an edit that its file had all along lets Claude neither close a pushed finding nor lower it", async () => {
  const { model, repo, json, push } = await setUpPush();
  repo.commit({ "z.txt": lines({ 5: "bug" }) });
  repo.write({ "z.txt": lines({ 5: "bug", 30: "more" }) });
  model.queue(reviewAnswer([at(5, { file: "z.txt", severity: "critical" })]));
  await push("origin main");
  repo.write({ "notes.txt": "x\n" });
  const ask = () => json(["adversarial-review", "--base", "origin/main"], asClaude());
  const stands = { findings: [{ severity: "critical" }], resolved: [] };
  expect(await ask()).toMatchObject(stands);
  model.queue(reviewAnswer([at(5, { file: "z.txt", severity: "low" })]));
  expect(await ask()).toMatchObject(stands);
  expect(await push("origin main")).toMatchObject({ isPushed: false });
});

test.each([
  ["staged", "git add a.txt", ["--staged"]],
  ["committed", "git commit -qam Work", ["--head", "HEAD", "--base", "start"]],
])(
  "a fix that was only in the working tree resolves a finding once it is %s",
  async (_name, save, target) => {
    const { repo, review } = await setUpFindings();
    repo.git("tag", "start");
    repo.write({ "a.txt": lines({ 5: "bug" }) });
    repo.sh(save);
    repo.write({ "a.txt": lines({ 4: "guard", 5: "bug" }) });
    const [{ id }] = (await review([at(5)], target)).findings;
    repo.sh(save);
    expect(await review([], target, asClaude())).toMatchObject({ resolved: [id] });
  },
);

test("a finding that the gate's reviewer takes back is shown as withdrawn, with the reason", async () => {
  const { model, repo, cli, json, stop, again } = await setUpGate();
  repo.write({ "a.txt": "two\n" });
  model.queue(reviewAnswer([{}]));
  await stop();
  const [{ id }] = (await json(["findings"])).findings;
  model.queue(withdraw(id));
  const line = `- ${id} [high] a.txt:1 Wrong value (reason: The caller holds the lock.)`;
  expect(await again()).toEqual({
    systemMessage: `Codex approved the change (1 file).
Findings: 0 new, 0 still open, 0 resolved, 1 withdrawn
Withdrawn by Codex:
${line}`,
  });
  expect(offersIn(model.last)).toMatchObject([{ id, stays_open_if_left_out: true }]);
  expect((model.last.body.text!.format!.schema as any).required).toContain("withdrawn");
  expect(await stop()).toBeUndefined();

  const reason = "The caller holds the lock.";
  expect((await json(["findings", "--all"])).findings).toMatchObject([
    { status: "resolved", withdrawal_reason: reason },
  ]);
  expect(await json(["reports", "latest"])).toMatchObject({
    resolved: [id],
    withdrawn: [{ id, reason }],
  });
  expect((await cli(["findings", "--all"])).stdout).toContain(`## Withdrawn\n\n${line}`);
  expect((await cli(["reports", "latest"])).stdout).toContain(`## Withdrawn by Codex\n\n${line}`);
  const page = (await cli(["reports", "--format", "html"])).stdout;
  expect(page).toMatch(/Withdrawn because:<\/b> The caller holds the lock\.[^]*1 withdrawn/);
});

test.each([
  ["is silent", () => reviewAnswer()],
  ["gives no reason", (id: string) => withdraw(id, " ")],
  [
    "also repeats it",
    (id: string) => reviewAnswer([{ same_as: id }], { withdrawn: [{ id, reason: "No." }] }),
  ],
])("a disputed finding blocks again if the reviewer %s", async (_name, answer) => {
  const { model, repo, json, stop, again } = await setUpGate();
  repo.write({ "a.txt": "two\n" });
  model.queue(reviewAnswer([{}]));
  await stop();
  const [{ id }] = (await json(["findings"])).findings;
  model.queue(answer(id));
  expect(await again()).toMatchObject({
    decision: "block",
    systemMessage: expect.stringContaining(`- ${id} [high]`),
  });
  expect([(await again()).decision, model.requests.length]).toEqual(["block", 2]);
});

test("a push whose fix is in another file passes once the reviewer says so", async () => {
  const { model, repo, json, push } = await setUpPush();
  repo.sh(add("bug"));
  model.queue(reviewAnswer([{ file: "bug" }]));
  await push("origin main");
  const [{ id }] = (await json(["findings"])).findings;
  repo.sh(add("guard"));
  expect(await push("origin main")).toMatchObject({ isPushed: false });
  model.queue(withdraw(id, "guard checks it."));
  expect(await push("origin main")).toMatchObject({
    isPushed: true,
    output: expect.stringContaining("(reason: guard checks it.)"),
  });
});

test.each([
  ["its line", { 5: "fixed" }, true],
  ["a line beside it", { 4: "guard", 5: "bug" }, true],
  ["a distant line", { 5: "bug", 30: "guard" }, false],
])(
  "a finding that is fixed on a branch, in %s, is open wherever that fix is missing",
  async (_name, fix, isNear) => {
    const { repo, json, review, statuses } = await setUpFindings();
    repo.commit({ "a.txt": lines({ 5: "bug" }) });
    const [{ id }] = (await review([at(5, { severity: "critical" })], ["--commit", "HEAD"]))
      .findings;
    repo.git("switch", "-qc", "fix");
    repo.commit({ "a.txt": lines(fix) });
    expect(await review([], ["--base", isNear ? "main" : "main~"])).toMatchObject({
      resolved: [id],
    });

    repo.git("switch", "-q", "main");
    expect((await json(["findings"])).findings).toMatchObject([{ id, status: "open" }]);
    repo.commit(isNear ? { "a.txt": lines({ 5: "bug", 40: "later" }) } : { b: "later\n" });
    expect(await statuses()).toEqual(["open"]);
    repo.git("switch", "-q", "fix");
    expect(await statuses()).toEqual(["resolved"]);
    repo.sh("git switch -q main; git merge -q --no-edit fix");
    expect(await statuses()).toEqual(["resolved"]);
  },
);

test.each([
  [
    "critical",
    "needs-attention",
    /^Codex blocked[^]*\[critical\] a\.txt:1[^]*Files changed during/,
  ],
  ["low", "approve", /^Files changed during[^]*\[low\] a\.txt:1/],
])(
  "a %s finding is shown at once, though a log grew during the review",
  async (severity, verdict, told) => {
    const { model, repo, stop } = await setUpGate();
    repo.write({ "a.txt": "two\n" });
    model.queue(() => {
      appendFileSync(repo.path("server.log"), "more\n");
      return reviewAnswer([{ severity }], { verdict });
    });
    const { reason, systemMessage } = await stop();
    expect(systemMessage).toMatch(told);
    expect(reason.includes("It breaks.")).toBe(verdict === "needs-attention");
  },
);

test("a critical whose range runs past the end of its file is clamped, and overrules an approval", async () => {
  const { model, repo, json, stop } = await setUpGate();
  model.always(approve);
  repo.write({ "a.txt": "1\n2\n3\n4\n" });
  model.queue(
    reviewAnswer([{ severity: "critical", line_start: 4, line_end: 5 }], { verdict: "approve" }),
  );
  expect(await stop()).toMatchObject({ decision: "block" });
  expect((await json(["findings"])).findings).toMatchObject([
    { grounded: true, line_start: 4, line_end: 4, excerpt: "4" },
  ]);
});
