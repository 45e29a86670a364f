import { setTimeout } from "node:timers/promises";
import { builtInAnswer, reviewAnswer } from "@codex-cc/testkit";
import { expect, test } from "vitest";
import { setUp } from "../../setup.ts";
import { setUpGate } from "../gate/setup.ts";
import { setUpTerminals } from "../gate/terminal.ts";

test.each([false, true])(
  "a report names the model that the service was asked for (oldest Codex: %s)",
  async (oldestCodex) => {
    const { machine, model, repo, json } = await setUp(undefined, { oldestCodex });
    repo.write({ "a.txt": "two\n" });
    model.queue(reviewAnswer(), reviewAnswer(), builtInAnswer([]));
    expect((await json(["adversarial-review"])).model).toBe(model.last.body.model);
    expect((await json(["adversarial-review", "--model", "my/model:1"])).model).toBe("my/model:1");
    machine.configureCodex({ settings: 'review_model = "careful"' });
    expect([(await json(["review"])).model, model.last.body.model]).toEqual(["careful", "careful"]);
  },
);

test("a report has the review's time, and no model if none was called", async () => {
  const { model, repo, cli, json } = await setUp();
  repo.write({ "a.txt": "two\n" });
  model.queue(() => setTimeout(300, reviewAnswer()));
  const report = await json(["adversarial-review", "--model", "quick"]);
  expect(report.duration_ms).toBeGreaterThanOrEqual(300);
  expect(report).not.toHaveProperty("blocked");
  expect((await cli(["reports", "latest"])).stdout).toMatch(/^Cost: [\d.]+ s, 110 tokens, quick$/m);
  expect(await json(["adversarial-review", "--incremental"])).toMatchObject({ model: null });
});

test("the list counts the files that were sent, and says which stops were blocked", async () => {
  const { model, repo, cli, json, stop } = await setUpGate();
  repo.write({ "b.txt": "b\n", "c.txt": "c\n", "logo.png": "\0" });
  model.queue(reviewAnswer());
  await stop();
  repo.write({ "a.txt": "two\n" });
  model.queue(() => (repo.write({ "a.txt": "three\n" }), reviewAnswer()));
  expect(await stop()).toMatchObject({ decision: "block" });
  model.queue(reviewAnswer([{ severity: "low" }]));
  await stop();
  repo.write({ "b.txt": "wrong\n" });
  model.queue(reviewAnswer([{ file: "b.txt" }]));
  await stop();

  const { reports } = await json(["reports"]);
  expect(reports.map(({ blocked, blocked_for }: any) => blocked && blocked_for)).toEqual([
    "findings",
    false,
    "later-edits",
    false,
  ]);
  const rows = (await cli(["reports"])).stdout.trim().split("\n").slice(-5);
  expect(rows.map((row) => row.split(/ {2,}/).slice(4).toSpliced(1, 1))).toEqual([
    ["FILES SENT", "TOKENS", "RESULT"],
    ["1", "110", "blocked: needs attention, 2 findings"],
    ["1", "110", "needs attention, 1 finding"],
    ["1", "110", "blocked, because files changed during the review"],
    ["2", "110", "approve, no findings"],
  ]);
  expect((await cli(["reports", reports[2].id])).stdout).toMatch(
    /since \w+\n\nVerdict: approve, no findings\n\nThe gate blocked, because files changed/,
  );
});

test("a wake counts as a block, and a finding past the limit does not", async () => {
  const { terminal, model, json } = await setUpTerminals(["--max-blocks", "1"]);
  model.always(reviewAnswer([{}]));
  await terminal.turn(() => terminal.write("a.txt", "wrong\n"));
  await terminal.wake("");
  terminal.write("a.txt", "still wrong\n");
  await (
    await terminal.stop({ stop_hook_active: true })
  ).background;
  const { reports } = await json(["reports"]);
  expect(reports.map(({ blocked }: any) => blocked)).toEqual([false, true]);
});
