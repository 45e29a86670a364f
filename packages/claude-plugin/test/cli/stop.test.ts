import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { setUp, WITH_LAUNCHER } from "../setup.ts";

test.each([
  ["SIGTERM", 143, ["rescue", "x"]],
  ["SIGINT", 130, ["rescue", "x"]],
  ["SIGHUP", 129, ["adversarial-review"]],
  ["SIGTERM", 143, ["review"]],
] as const)(
  "%s gives exit %i and leaves no process or placeholder: %j",
  async (signal, exitCode, args) => {
    const { machine, model, repo, cli, untilRunning } = await setUp(undefined, WITH_LAUNCHER);
    repo.write({ "a.txt": "two\n" });
    model.queue({ run: "sleep 300" });
    const run = cli([...args]);
    await untilRunning("sleep 300");
    run.kill(signal);
    expect(await run).toMatchObject({
      exitCode,
      stderr: expect.stringContaining(`Stopped by ${signal}.`),
    });
    expect(machine.processes()).toEqual([]);
    expect(readdirSync(repo.root).sort()).toEqual([".git", "a.txt"]);
  },
);

test("a timeout ends Codex and its command", async () => {
  const { machine, model, json, untilRunning } = await setUp(undefined, WITH_LAUNCHER);
  model.queue({ run: "sleep 300" });
  const run = json(["rescue", "--timeout", "8", "x"]);
  await untilRunning("sleep 300");
  expect(await run).toMatchObject({
    exitCode: 1,
    error: { code: "timeout" },
    thread_id: expect.any(String),
  });
  expect(machine.processes()).toEqual([]);
});

test("even SIGKILL ends Codex and its command", async () => {
  const { machine, model, cli, untilRunning } = await setUp(undefined, WITH_LAUNCHER);
  model.queue({ run: "sleep 300" });
  const run = cli(["rescue", "x"]);
  await untilRunning("sleep 300");
  run.kill("SIGKILL");
  await expect.poll(() => machine.processes(), { timeout: 15_000 }).toEqual([]);
});
