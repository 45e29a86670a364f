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

  repo.write({ "b.txt": "new\n" });
  await stop();
  expect(model.last.prompt).toContain("+new");
  expect(model.last.prompt).not.toContain("+two");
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

test("a false alarm costs one rebuttal and three blocks, and then only a reminder", async () => {
  const { repo, model, stop, again } = await setUpGate();
  model.always(reviewAnswer([{ title: "Still wrong" }]));
  repo.write({ "a.txt": "two\n" });
  expect(await stop()).toMatchObject({
    ...BLOCK,
    reason: expect.stringMatching(/Still wrong[^]*1 \| two/),
  });
  expect([await again(), await again()]).toMatchObject([BLOCK, BLOCK]);
  expect(model.last.prompt).toMatch(
    /<earlier-findings-(\w+)>\n.*Still wrong.*\n<\/earlier-findings-\1>[^]*<last-message-\1>\nI am done\./,
  );
  expect(await again()).toEqual({
    systemMessage: expect.stringMatching(/\/codex:review[^]*a\.txt:1 Still wrong/),
  });

  expect(await stop()).toEqual(stops("still stand"));
  expect(model.requests).toHaveLength(2);
  for (const text of ["First\n", "First\nSecond\n"]) {
    model.queue(reviewAnswer());
    repo.write({ "README.md": text });
    expect(await stop()).toEqual({
      systemMessage: expect.stringMatching(/^Codex approved[^]*still stand.*$/),
    });
  }
  expect(model.requests.map(sentPaths)).toEqual([
    ["a.txt"],
    ["a.txt"],
    ["README.md"],
    ["README.md"],
  ]);

  // Its file is sent whole once it changes, and only a new finding can block.
  repo.write({ "a.txt": "two\nthree\n" });
  expect(await stop()).toEqual(stops("Codex found nothing new"));
  expect(model.last.prompt).toContain("-one\n+two\n+three");
  model.queue(
    reviewAnswer([{ title: "Still wrong" }, { title: "Another", line_start: 2, line_end: 2 }]),
  );
  repo.write({ "a.txt": "two\nfour\n" });
  expect((await stop()).reason).toMatch(/^(?![^]*Still wrong)[^]*Another/);
});

test("putting the work back resets the count", async () => {
  const { repo, model, stop, again } = await setUpGate({ options: "--max-blocks 1" });
  model.always(reviewAnswer([{}]));
  for (let round = 0; round < 2; round++) {
    repo.write({ "a.txt": "two\n" });
    expect(await stop()).toMatchObject(BLOCK);
    repo.write({ "a.txt": "one\n" });
    expect(await again()).toBeUndefined();
  }
});

test("findings that come with an approval are shown, and a grounded serious one blocks", async () => {
  const { repo, model, stop } = await setUpGate();
  const approve = (finding: object) => reviewAnswer([finding], { verdict: "approve" });
  model.queue(
    approve({ severity: "high" }),
    approve({ severity: "critical", file: "none", title: "Unsure" }),
  );
  repo.write({ "a.txt": "two\n" });
  expect(await stop()).toMatchObject(BLOCK);
  repo.write({ "a.txt": "fixed\n" });
  expect(await stop()).toEqual(stops("Unsure (ungrounded)"));
});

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
  test("block three times in a turn, then say that the work was not reviewed", async () => {
    const { repo, model, stop, again } = await setUpGate();
    repo.write({ "a.txt": "two\n" });
    model.queue(
      { say: "prose" },
      reviewAnswer([{ file: "none" }]),
      reviewAnswer([], { verdict: "not-reviewed" }),
      { stream: "cut" },
      { say: "" },
      reviewAnswer(),
    );
    expect(await stop()).toMatchObject({
      ...BLOCK,
      reason: expect.stringMatching(/requested shape[^]*--disable-review-gate/),
    });
    expect(await again()).toMatchObject({
      ...BLOCK,
      reason: expect.stringMatching(/no finding points at lines[^]*Wrong value \(ungrounded\)/),
    });
    expect(await again()).toMatchObject(BLOCK);
    expect(await again()).toEqual(stops("not reviewed"));

    expect(await stop()).toMatchObject(BLOCK);
    expect(await again()).toEqual(stops("approved"));
    expect(model.last.prompt).toContain("+two");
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
