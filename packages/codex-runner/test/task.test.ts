import { existsSync, readdirSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import * as z from "zod";
import { type CodexEvent, runTask } from "../src/index.ts";
import { EMIT, failureOf, setUp, THREAD } from "./setup.ts";

test("sends the prompt unchanged and returns the answer, the usage and the events", async () => {
  const { model, task, repo } = await setUp();
  const prompt = '- "q" \\ $(id)\r\n\n\u2028 日本語 \0 \n';
  model.queue({ run: "echo hi > b.txt" }, { say: "one\u2028two\u2029three" });
  const events: CodexEvent[] = [];
  const turn = await runTask({
    ...task,
    prompt,
    sandbox: "workspace-write",
    onEvent: (event) => void events.push(event),
  });

  expect(model.requests[0]?.prompt).toBe(prompt);
  expect(turn.message).toBe("one\u2028two\u2029three");
  expect(turn.usage).toEqual({ inputTokens: 200, cachedInputTokens: 80, outputTokens: 20 });
  expect(repo.read("b.txt")).toBe("hi\n");
  expect(events[0]).toEqual({ type: "thread.started", thread_id: turn.threadId });
  expect(events.map((event) => event.type)).not.toContain("unknown");
});

test("commentary is not an answer, and Codex's warnings are kept", async () => {
  const { model, task } = await setUp();
  model.queue({ say: "I will look.", phase: "commentary" });
  const turn = await runTask({ ...task, model: "no-such-model" });
  expect(turn.message).toBe("");
  expect(turn.warnings.join()).toContain("no-such-model");
});

test.each([false, true])(
  "a follow-up keeps history, model and effort, and counts its own tokens (oldest: %s)",
  async (oldestCodex) => {
    const { model, task } = await setUp({ oldestCodex });
    model.queue({ say: "First answer." });
    const first = await runTask({ ...task, model: "chosen", effort: "low" });
    const second = await runTask({
      ...task,
      prompt: "Go on.",
      threadId: first.threadId.toUpperCase(),
    });

    expect(second.threadId).toBe(first.threadId);
    expect(model.last.history).toEqual(
      expect.arrayContaining(["Do it.", "First answer.", "Go on."]),
    );
    expect(model.last.body.model).toBe("chosen");
    expect(second.usage).toEqual({ inputTokens: 100, cachedInputTokens: 40, outputTokens: 10 });
  },
);

test("a follow-up keeps the effort after the configuration has changed", async () => {
  const { machine, model, task } = await setUp();
  machine.configureCodex({ settings: 'model_reasoning_effort = "low"' });
  const { threadId } = await runTask(task);
  machine.configureCodex({ settings: 'model_reasoning_effort = "high"' });
  await runTask({ ...task, threadId });
  expect(model.last.body.reasoning?.effort).toBe("low");
});

test("starts Codex at once, but holds the prompt back until beforePrompt has resolved", async () => {
  const { repo, withFake } = await setUp();
  // A prompt sent too early would be waiting in the pipe, however slowly this Codex started.
  const options = withFake(`${EMIT} const fs = require("fs"); let prompt = "";
    process.stdin.on("data", (text) => (prompt += text)).on("end", () => { start(); say(prompt); complete(); });
    setImmediate(() => setImmediate(() => fs.writeFileSync("waiting", "[" + prompt + "]")));`);
  const beforePrompt = async () => {
    await vi.waitUntil(() => existsSync(repo.path("waiting")), 60_000);
  };
  const turn = await runTask({ ...options, beforePrompt });
  expect([repo.read("waiting"), turn.message]).toEqual(["[]", "Do it."]);
});

test.each(["beforePrompt", "onEvent"])(
  "an error in %s ends the run and reaches the caller",
  async (name) => {
    const { machine, model, task } = await setUp();
    model.always({ stream: "hang" });
    const error = new Error("mine");
    await expect(runTask({ ...task, [name]: () => Promise.reject(error) })).rejects.toBe(error);
    expect(machine.processes()).toEqual([]);
  },
);

describe("structured output", () => {
  const zodSchema = z.object({ count: z.number() });
  const schemas = [
    ["zod", zodSchema],
    [
      "JSON Schema",
      { type: "object", properties: { count: { type: "number" } }, required: ["count"] },
    ],
  ] as const;

  test.each(schemas)("is sent, parsed and validated with %s", async (_name, outputSchema) => {
    const { machine, model, task } = await setUp();
    // The schema's file goes to this process's temporary folder, not to Codex's.
    vi.stubEnv("TMPDIR", machine.env.TMPDIR);
    onTestFinished(() => void vi.unstubAllEnvs());
    model.queue({ say: '{"count":3}' }, { say: '{"count":"3"}' }, { say: "not json" });
    expect((await runTask({ ...task, outputSchema })).output).toEqual({ count: 3 });
    expect(model.last.body.text?.format?.schema).toMatchObject({ required: ["count"] });

    const mismatch = await failureOf(runTask({ ...task, outputSchema }));
    expect(mismatch).toMatchObject({ code: "invalid-output", output: '{"count":"3"}' });
    expect(mismatch.message).toContain("count");
    expect(mismatch.threadId).toBeDefined();
    expect((await failureOf(runTask({ ...task, outputSchema }))).code).toBe("invalid-output");
    expect(readdirSync(machine.env.TMPDIR).filter((name) => name.startsWith("codex-cc"))).toEqual(
      [],
    );
  });
});

describe("input that cannot be run is refused before Codex starts", () => {
  test.each([
    [{ sandbox: undefined }, "sandbox must be"],
    [{ prompt: " \n" }, "empty"],
    [{ prompt: "x".repeat(1_048_577) }, "1048577 characters"],
    [{ threadId: "my-thread" }, "not a Codex thread id"],
    [{ cwd: "/no/such/folder" }, "/no/such/folder is not a directory"],
    [{ network: true }, "no effect"],
    [{ timeoutMs: 2 ** 31 }, "timeoutMs"],
    [{ model: "a\0b" }, "cannot be passed"],
  ])("case %#", async (change, words) => {
    const { withFake, repo } = await setUp();
    const options = withFake(`require("fs").writeFileSync("started", "")`);
    const error = await failureOf(runTask({ ...options, ...(change as object) }));
    expect(error.code).toBe("invalid-input");
    expect(error.message).toContain(words);
    expect(existsSync(repo.path("started"))).toBe(false);
  });
});

test("the prompt limit counts characters as Codex does", async () => {
  const { model, task } = await setUp();
  const prompt = "😀".repeat(600_000);
  await runTask({ ...task, prompt });
  expect(model.requests[0]?.prompt === prompt).toBe(true);
});

describe("a Codex that misbehaves", () => {
  test("exit 0 without a completed turn is a failure", async () => {
    const { withFake } = await setUp();
    const error = await failureOf(runTask(withFake(`${EMIT} start(); say("Half");`)));
    expect(error).toMatchObject({ code: "failed", threadId: THREAD, exitCode: 0, output: "Half" });
  });

  test("an exit before a long prompt is read is an error, not a crash", async () => {
    const { withFake } = await setUp();
    const options = withFake(
      `console.error("error: unexpected argument '--x' found"); process.exit(2)`,
    );
    const error = await failureOf(runTask({ ...options, prompt: "x".repeat(1_000_000) }));
    expect(error).toMatchObject({ code: "unsupported", exitCode: 2 });
  });

  test("a different thread than the one asked for is stopped", async () => {
    const { withFake } = await setUp();
    const options = withFake(`${EMIT} start(); setInterval(() => {}, 1000)`);
    const error = await failureOf(runTask({ ...options, threadId: THREAD.replace("0", "1") }));
    expect(error.code).toBe("thread-not-found");
  });

  test("unknown events and stray text are passed on, and stderr is bounded", async () => {
    const { withFake } = await setUp();
    const options = withFake(`${EMIT} start(); console.log("stray"); emit({ type: "new" });
      process.stderr.write("x".repeat(1e6) + "end"); say("Fine"); complete();`);
    const unknown: string[] = [];
    const turn = await runTask({
      ...options,
      onEvent: (event) => {
        if (event.type === "unknown") unknown.push(event.line);
      },
    });
    expect(unknown).toEqual(["stray", '{"type":"new"}']);
    expect(turn).toMatchObject({
      message: "Fine",
      usage: null,
      stderr: `${"x".repeat(16_381)}end`,
    });
  });

  test("an answer too long to read is not replaced by an earlier message", async () => {
    const { withFake } = await setUp();
    const options = withFake(
      `${EMIT} start(); say("Earlier"); say("x".repeat(17 << 20)); complete();`,
    );
    expect((await failureOf(runTask(options))).code).toBe("invalid-output");
  });
});
