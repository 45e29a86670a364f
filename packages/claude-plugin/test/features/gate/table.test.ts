import { existsSync } from "node:fs";
import { type CodexReply, findProgram, reviewAnswer } from "@codex-cc/testkit";
import { sentPaths } from "@codex-cc/testkit/received";
import { describe, expect, test } from "vitest";
import { asClaude, setUp } from "../../setup.ts";
import { setUpGate } from "./setup.ts";

const BLOCK = { decision: "block" };
const stops = (words: string) => ({ systemMessage: expect.stringContaining(words) });

test("with the gate off the hook is silent, whatever its input", async () => {
  const { repo, model, hook } = await setUp();
  repo.write({ "a.txt": "two\n" });
  expect([await hook("stop", {}), await hook("stop", ""), await hook("stop", "null")]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  expect(model.requests).toEqual([]);
});

test("by default the gate blocks three times for findings and three times for failures", async () => {
  const { json } = await setUpGate({ start: false });
  expect((await json(["setup"])).gate).toMatchObject({ max_blocks: 3, max_failures: 3 });
});

test("CODEX_CC_GATE=off turns it off everywhere", async () => {
  const { repo, stop } = await setUpGate();
  repo.write({ "a.txt": "two\n" });
  expect(await stop({}, { env: { CODEX_CC_GATE: "off" } })).toBeUndefined();
});

test("an approval is not asked for again, and is saved as a report but not as a thread", async () => {
  const { machine, repo, model, stop, json } = await setUpGate({
    options: "--gate-model m --gate-effort low",
  });
  model.always(reviewAnswer());
  repo.write({ "a.txt": "two\n" });
  expect(await stop()).toEqual({ systemMessage: "Codex approved the change (1 file)." });
  expect(model.last.body).toMatchObject({ model: "m", reasoning: { effort: "low" } });
  repo.commit();
  expect(await stop()).toBeUndefined();

  expect((await json(["reports"])).reports[0]).toMatchObject({
    kind: "gate",
    target: { kind: "gate" },
    thread_id: null,
  });
  expect(existsSync(`${machine.codexHome}/sessions`)).toBe(false);
});

test.skipIf(!findProgram("git-lfs"))(
  "a stop with nothing new starts no Codex, with submodules and LFS files too",
  async () => {
    const { machine, repo, model, hook, stop } = await setUpGate({ start: false });
    repo.sh("git lfs install --local; git lfs track '*.bin'");
    repo.commit({ "data.bin": "large" });
    const inner = repo.addSubmodule(machine.repository({ x: "1\n" }, "library"), "lib");
    await hook("session-start", { source: "startup" });
    const spy = {
      env: {
        PATH: machine.fakeCodex(`require("fs").writeFileSync("${machine.root}/started", "")`),
      },
    };
    repo.sh("touch data.bin lib/x");
    expect(await stop({}, spy)).toBeUndefined();

    inner.write({ x: "2\n" });
    repo.write({ "data.bin": "larger" });
    model.queue(reviewAnswer());
    expect(await stop({ cwd: inner.root })).toEqual(stops("Skipped (in Git LFS): data.bin"));
    expect(model.last.prompt).toMatch(/b\/lib\/x[^]*lfs-pointer: data\.bin/);
    expect(await stop({}, spy)).toBeUndefined();
    expect(existsSync(`${machine.root}/started`)).toBe(false);
  },
);

test("a live writing rescue puts the review off, in its own session only", async () => {
  const { repo, model, cli, stop, untilRunning } = await setUpGate();
  repo.write({ "a.txt": "two\n" });
  model.queue({ run: "sleep 300" }, reviewAnswer(), reviewAnswer());
  const rescue = cli(["rescue", "x"], asClaude("s1"));
  await untilRunning("sleep 300");
  expect(await stop()).toEqual(stops("put off"));
  expect(await stop({ session_id: "s2" })).toEqual(stops("approved"));
  rescue.kill("SIGKILL");
  await rescue;
  repo.write({ "a.txt": "three\n" });
  expect(await stop()).toEqual(stops("approved"));
});

test("without Codex, Claude stops with a note and the work is still owed", async () => {
  const { machine, repo, model, stop } = await setUpGate();
  repo.write({ "a.txt": "two\n" });
  expect(await stop({}, { env: { PATH: machine.pathWithoutCodex } })).toEqual(
    stops("Codex is not installed"),
  );
  model.queue(reviewAnswer());
  await stop();
  expect(model.last.prompt).toContain("+two");
});

test("a tree that changes during the review blocks, and the late edits are reviewed", async () => {
  const { repo, model, stop, again } = await setUpGate();
  repo.write({ "a.txt": "two\n" });
  model.queue(() => {
    repo.write({ "late.txt": "late\n" });
    return reviewAnswer();
  }, reviewAnswer());
  expect(await stop()).toMatchObject({ ...BLOCK, reason: expect.stringContaining("stop again") });
  expect(await again()).toEqual(stops("1 file reviewed, 1 covered earlier"));
  expect(sentPaths(model.last)).toEqual(["late.txt"]);
});

describe("failures", () => {
  test("an answer in prose or a stream that is cut blocks, up to the limit that is set", async () => {
    const { repo, model, stop, again } = await setUpGate({ options: "--max-failures 2" });
    repo.write({ "a.txt": "two\n" });
    model.queue({ say: "prose" }, { stream: "cut" }, { say: "" }, { say: "" });
    expect(await stop()).toMatchObject({
      ...BLOCK,
      reason: expect.stringMatching(/requested shape[^]*--disable-review-gate/),
    });
    expect(await again()).toMatchObject(BLOCK);
    expect(await again()).toEqual(stops("not reviewed"));
    expect(await stop()).toMatchObject(BLOCK);
  });

  test.each<CodexReply>([{ fail: "insufficient_quota" }, { status: 401, error: {} }])(
    "block only once for %j",
    async (reply) => {
      const { repo, model, stop, again } = await setUpGate();
      repo.write({ "a.txt": "two\n" });
      model.always(reply);
      expect(await stop()).toMatchObject(BLOCK);
      expect(await again()).toEqual(stops("not reviewed"));
    },
  );
});
