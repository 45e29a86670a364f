import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { reviewAnswer } from "@codex-cc/testkit";
import { expect, test } from "vitest";
import { WITH_LAUNCHER } from "../../setup.ts";
import { setUpGate } from "./setup.ts";

test.each([
  ["settings", /^gates.\w+\.json$/],
  ["progress", /gate-\w+\.json$/],
])("damaged %s are reported and kept, and the gate stays on", async (_name, pattern) => {
  const { repo, model, enable, stop, stateFiles } = await setUpGate();
  model.queue(reviewAnswer(), reviewAnswer([{}]));
  repo.write({ "a.txt": "two\n" });
  await stop();
  const [file = ""] = stateFiles(pattern);
  writeFileSync(file, '{"version":1,"enab');
  repo.write({ "a.txt": "three\n" });
  expect(await stop()).toMatchObject({
    decision: "block",
    systemMessage: expect.stringContaining(`${file} is damaged`),
  });
  await enable();
  expect(stateFiles(/damaged/).map((path) => readFileSync(path, "utf8"))).toEqual([
    '{"version":1,"enab',
  ]);
});

test("damage is reported even on a stop with nothing new", async () => {
  const { stop, stateFiles } = await setUpGate();
  writeFileSync(stateFiles(/^gates.\w+\.json$/)[0]!, "");
  expect((await stop()).systemMessage).toContain("counts as on");
});

test("a damaged start commit is reported", async () => {
  const { stop, stateFiles } = await setUpGate();
  writeFileSync(stateFiles(/start\.json/)[0]!, '{"version":2}');
  expect((await stop()).systemMessage).toMatch(
    /a newer codex-cc wrote it[^]*Earlier commits were not reviewed/,
  );
});

test("unexpected input blocks, but not for ever", async () => {
  const { hook } = await setUpGate();
  const outputs = [];
  for (const input of ["", "not json", "[]", '{"session_id":5}'])
    outputs.push(await hook("stop", input));
  expect(outputs.map((output) => output.decision)).toEqual(["block", "block", "block", undefined]);
  expect(outputs[3].systemMessage).toMatch(/not reviewed.*unexpected input/);
});

test("a Git that fails is a failure with its cause", async () => {
  const { repo, stop } = await setUpGate();
  repo.write({ ".git/config": "[broken" });
  expect(await stop()).toMatchObject({
    decision: "block",
    reason: expect.stringContaining("bad config"),
  });
});

test("a Codex that hangs is ended at the review's deadline", async () => {
  const { machine, repo, model, stop } = await setUpGate(WITH_LAUNCHER);
  repo.write({ "a.txt": "two\n" });
  model.always({ stream: "hang" });
  const output = await stop({}, { env: { CODEX_CC_GATE_TIMEOUT: "2" } });
  expect(output).toMatchObject({
    decision: "block",
    reason: expect.stringContaining("did not finish within 2 s"),
  });
  expect(machine.processes()).toEqual([]);
  const { hooks } = JSON.parse(readFileSync(join(machine.plugin, "hooks", "hooks.json"), "utf8"));
  expect(hooks.Stop[0].hooks[0]).toMatchObject({
    timeout: 1500,
    statusMessage: expect.any(String),
  });
});

test("if a count cannot be saved, the hook blocks at most once in a turn", async () => {
  const { machine, repo, model, stop, again } = await setUpGate();
  rmSync(join(machine.stateHome, "sessions"), { recursive: true });
  writeFileSync(join(machine.stateHome, "sessions"), "");
  repo.write({ "a.txt": "two\n" });
  model.always(reviewAnswer([{}]));
  expect(await stop()).toMatchObject({ decision: "block" });
  expect(await again()).toEqual({
    systemMessage: expect.stringMatching(/Wrong value[^]*cannot save/),
  });
});

test("a broken installation still gives valid output, and blocks once", async () => {
  const { machine, stop, again } = await setUpGate();
  rmSync(join(machine.plugin, "dist", "hooks-gate.cjs"));
  expect(await stop()).toMatchObject({ decision: "block" });
  expect(await again()).toEqual({ systemMessage: expect.stringContaining("not reviewed") });
});

test.each([
  [{ status: 429, error: { code: "project_spend_limit_exceeded" } }, "reached its spend limit"],
  [{ fail: "bio_policy", message: "" }, "usage policy"],
  [{ stream: "filtered" as const }, "content filter"],
  [
    { fail: "rate_limit_exceeded", message: "Request too large for m on tokens per min (TPM)" },
    "larger than this account's rate limit",
  ],
])("%j is named, and blocks once", async (reply, cause) => {
  const { model, repo, stop, again } = await setUpGate();
  model.always(reply);
  repo.write({ "a.txt": "two\n" });
  expect(await stop()).toMatchObject({ decision: "block", reason: expect.stringContaining(cause) });
  expect(await again()).toEqual({ systemMessage: expect.stringContaining("not reviewed") });
});
