import { setTimeout as sleep } from "node:timers/promises";
import { parseReport } from "@codex-cc/review-schema";
import { reviewAnswer } from "@codex-cc/testkit";
import { approve, blockOf, filesForParts, sentPaths } from "@codex-cc/testkit/received";
import { expect, test, vi } from "vitest";
import { setUp, WITH_LAUNCHER } from "../../setup.ts";

async function withParts(count: number, options?: Parameters<typeof setUp>[1]) {
  const world = await setUp(undefined, options);
  world.repo.write(filesForParts(count));
  return world;
}

test("parts run four at once, name the rest, show their progress and add up to one report", async () => {
  const { model, cli, json } = await withParts(5);
  let arrivedBeforeAnyAnswer = 0;
  model.always(async (request) => {
    await vi.waitUntil(() => model.requests.length >= 4, 60_000);
    if (arrivedBeforeAnyAnswer === 0) await sleep(1000);
    arrivedBeforeAnyAnswer ||= model.requests.length;
    return approve(request);
  });
  const { stdout, stderr } = await cli(["review"]);
  expect(arrivedBeforeAnyAnswer).toBe(4);
  const paths = Object.keys(filesForParts(5));
  for (const request of model.requests) {
    const rest = blockOf("rest", request).split("\n");
    expect([...sentPaths(request), ...rest].sort()).toEqual(paths);
  }

  expect(stderr).toMatch(/^Reviewing uncommitted changes \(5 files\) in 5 parts\n/);
  expect(stderr.match(/^Part \d of 5: reviewed$/gm)).toHaveLength(5);
  expect(stdout).toContain("Coverage: 5 files reviewed (5 parts)\n\nThe change is sound.\n");
  const report = parseReport((await json(["reports"])).reports[0]);
  expect(report).toMatchObject({
    thread_id: report.parts![0]!.thread_id,
    usage: { input_tokens: 500, cached_input_tokens: 200, output_tokens: 50 },
    parts: paths.map((path) => ({ files: [path], thread_id: expect.any(String) })),
  });
  expect(new Set(report.parts!.map((part) => part.thread_id)).size).toBe(5);
});

test("when a part fails, the other's findings are kept, and its thread can be continued", async () => {
  const { model, cli, json } = await withParts(2);
  model.always((request) =>
    sentPaths(request).includes("p1/f.txt")
      ? { stream: "cut" }
      : reviewAnswer([{ file: "p2/f.txt" }]),
  );
  const run = await cli(["adversarial-review", "--fail-on", "low"]);
  expect(run.exitCode).toBe(1);
  expect(run.stdout).toMatch(
    /Verdict: NOT REVIEWED, 1 finding\n\nCoverage: 1 file reviewed, 1 unread \(2 parts\)\n\nUnread \(Codex gave no usable answer\): p1\/f.txt\n\nPart 1: [^]*\[high\] Wrong value/,
  );
  model.always({ say: "Because." });
  const thread = /thread of part 2: (\S+)/.exec(run.stdout)![1]!;
  await json(["rescue", "--thread", thread, "--read-only", "Why?"]);
  expect(model.last.history.join()).toContain("Wrong value");
});

test("a quota failure starts no further part, and with no answer the error is Codex's", async () => {
  const { model, json } = await withParts(6);
  model.always({ fail: "insufficient_quota" });
  expect(await json(["review"])).toMatchObject({ exitCode: 1, error: { code: "usage-limit" } });
  expect(model.requests.length).toBeLessThanOrEqual(4);
});

test("--timeout covers all parts together", async () => {
  const { machine, model, json } = await withParts(6);
  model.queue(approve);
  model.always({ stream: "hang" });
  const report = await json(["adversarial-review", "--timeout", "8"]);
  expect(report).toMatchObject({
    exitCode: 1,
    verdict: "not-reviewed",
    summary: expect.stringContaining("did not finish within 8 s"),
    target: { unseen: { length: 5 } },
  });
  // The sixth part was still waiting for its turn, and got no time of its own.
  expect(model.requests).toHaveLength(5);
  expect(machine.processes()).toEqual([]);
});

test("stopping the command stops every part, and starts no other", async () => {
  const { machine, model, cli, json } = await withParts(5, WITH_LAUNCHER);
  model.always({ run: "sleep 300" });
  const run = cli(["review"]);
  const sleepers = () => machine.processes().filter(({ command }) => command === "sleep 300");
  await vi.waitUntil(() => sleepers().length === 4, 60_000);
  run.kill("SIGINT");
  expect((await run).exitCode).toBe(130);
  expect(machine.processes()).toEqual([]);
  expect([model.requests.length, (await json(["reports"])).reports]).toEqual([4, []]);
});
