import { appendFileSync } from "node:fs";
import { reviewAnswer } from "@codex-cc/testkit";
import { offersIn } from "@codex-cc/testkit/received";
import { expect, test } from "vitest";
import { setUpGate } from "../gate/setup.ts";
import { add, setUpPush } from "../pre-push/setup.ts";

const withdraw = (id: string, reason = "The caller holds the lock.") =>
  reviewAnswer([], { withdrawn: [{ id, reason }] });

test("a finding that was left out stops a stop and a push, until a changed push has it withdrawn", async () => {
  const { model, repo, json, push, stop, again } = await setUpPush();
  repo.sh(add("bug"));
  model.queue(reviewAnswer([{ file: "bug" }]));
  await stop();
  const [{ id }] = (await json(["findings"])).findings;
  const line = `- ${id} [high] bug:1 Wrong value`;
  expect(await again()).toMatchObject({
    decision: "block",
    reason: expect.stringContaining(`Codex did not repeat ${id}`),
    systemMessage: expect.stringContaining(line),
  });
  model.always(withdraw(id, "guard checks it."));
  expect(await push("origin main")).toMatchObject({ isPushed: false, sent: [["+bug"]] });
  repo.sh(add("guard"));
  expect(await push("origin main")).toMatchObject({
    isPushed: true,
    output: expect.stringContaining(`${line} (reason: guard checks it.)`),
  });
});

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
