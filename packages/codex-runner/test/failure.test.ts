import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type CodexReply, startServer } from "@codex-cc/testkit";
import { expect, test, vi } from "vitest";
import { runTask } from "../src/index.ts";
import { failureOf, setUp, THREAD } from "./setup.ts";

const TOO_LARGE = {
  fail: "rate_limit_exceeded",
  message: "Request too large for m on tokens per min (TPM): Limit 30000, Requested 50000.",
};

test.each<[string, CodexReply]>([
  ["auth", { status: 401, error: { message: "Incorrect API key provided: sk-dummy***123" } }],
  [
    "usage-limit",
    { status: 429, error: { type: "usage_limit_reached", resets_at: 2_000_000_000 } },
  ],
  ["rate-limit", { status: 429, error: { message: "Slow down" } }],
  ["usage-limit", { fail: "insufficient_quota" }],
  ["context-limit", { fail: "context_length_exceeded" }],
  ["bad-request", { status: 400, error: { message: "Unsupported value: 'huge'" } }],
  ["server", { status: 500, error: { message: "Oops" } }],
  ["server", { fail: "server_error" }],
  ["server", { fail: "server_error", message: "An error occurred while processing your request." }],
  ["usage-limit", { status: 429, error: { type: "usage_not_included" } }],
  ["usage-limit", { status: 402, error: { message: "Pay" } }],
  ["region", { status: 403, error: { message: "Country, region, or territory not supported" } }],
  ["region", { status: 403, error: "<html>Sorry, you have been blocked. Cloudflare</html>" }],
  ["policy", { fail: "cyber_policy", message: "" }],
  ["policy", { fail: "bio_policy", message: "" }],
  ["policy", { fail: "misalignment_policy_violation", message: "" }],
  ["policy", { fail: "invalid_prompt", message: "Words that only the service knows." }],
  ["policy", { stream: "filtered" }],
  ["policy", { status: 400, error: { code: "content_filter", message: "No." } }],
  ["usage-limit", { status: 429, error: { code: "project_spend_limit_exceeded" } }],
  ["usage-limit", { status: 429, error: { code: "organization_spend_limit_exceeded" } }],
  ["context-limit", TOO_LARGE],
  ["context-limit", { status: 400, error: { message: "The maximum context length is 8192" } }],
  ["context-limit", { status: 400, error: { message: "It exceeds the available context size" } }],
  ["context-limit", { status: 413, error: "Too big" }],
  ["network", { stream: "cut" }],
])("%s: %j", async (code, reply) => {
  const { model, task } = await setUp();
  model.always(reply);
  const error = await failureOf(runTask(task));
  expect(error.reason ?? error.code).toBe(code);
  expect(error).toMatchObject({ exitCode: 1, threadId: expect.any(String) });
  expect(error.message).not.toContain("sk-");
});

test("Codex is kept from using its retries on a request that is too large", async () => {
  const { machine, model, task } = await setUp();
  const config = join(machine.codexHome, "config.toml");
  writeFileSync(config, readFileSync(config, "utf8").replace("stream_max_retries = 0", ""));
  model.queue(TOO_LARGE);
  // On a busy machine one retry may leave before Codex has ended.
  model.always({ stream: "hang" });
  expect((await failureOf(runTask(task))).message).toContain("waiting does not help");
});

test.each(["myapp=debug", "debug"])(
  "under RUST_LOG=%s a refused edit is noticed, and commands still get the variable",
  async (RUST_LOG) => {
    const { model, task } = await setUp();
    model.queue({ patch: "*** Add File: b.txt\n+new" }, { run: "echo log=$RUST_LOG" });
    const { notices } = await runTask({ ...task, env: { ...task.env, RUST_LOG } });
    expect(notices).toEqual([{ kind: "refusal", text: expect.stringContaining("An edit was") }]);
    expect(model.last.toolOutput).toContain(`log=${RUST_LOG}`);
  },
);

test("a stream that stays silent is a network failure once Codex gives up", async () => {
  const { machine, model, task } = await setUp();
  const silent = await startServer((_request, _body, response) => {
    response.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
  });
  machine.configureCodex({ url: silent.url, provider: "stream_idle_timeout_ms = 300" });
  const error = await failureOf(runTask(task)).finally(() => silent.close());
  expect(error.code).toBe("network");
  expect(model.requests).toEqual([]);
});

test("an unreachable endpoint fails instead of being retried for ever", async () => {
  const { machine, task } = await setUp();
  const closed = await startServer(() => {});
  await closed.close();
  machine.configureCodex({ url: closed.url });
  expect((await failureOf(runTask(task))).code).toBe("network");
});

test("a provider's missing key names the variable", async () => {
  const { machine, task } = await setUp();
  machine.configureCodex({ provider: 'env_key = "SCRIPTED_KEY"' });
  const error = await failureOf(runTask(task));
  expect(error.code).toBe("auth");
  expect(error.message).toContain("SCRIPTED_KEY");
});

test("a broken configuration gives the position but not the line", async () => {
  const { machine, task } = await setUp();
  machine.configureCodex({ settings: 'token = "secret' });
  const error = await failureOf(runTask(task));
  expect(error.code).toBe("config");
  expect(error.message).toMatch(/config\.toml:\d+/);
  expect(error.message).not.toContain("secret");
});

test("an unknown thread is an error", async () => {
  const { model, task } = await setUp();
  expect((await failureOf(runTask({ ...task, threadId: THREAD }))).code).toBe("thread-not-found");
  expect(model.requests).toEqual([]);
});

test("a thread in use is busy, and an archived one says so", async () => {
  const { machine, model, task } = await setUp();
  const { threadId } = await runTask(task);
  model.queue({ stream: "hang" });
  const controller = new AbortController();
  const holder = failureOf(runTask({ ...task, threadId, signal: controller.signal }));
  await vi.waitUntil(() => model.requests.length === 2, 60_000);
  expect((await failureOf(runTask({ ...task, threadId }))).code).toBe("thread-busy");
  controller.abort();
  await holder;

  await machine.run("codex", ["archive", threadId]);
  expect((await failureOf(runTask({ ...task, threadId }))).code).toBe("thread-archived");
});

test("a missing Codex is told apart from a missing directory", async () => {
  const { machine, task } = await setUp();
  const env = { ...machine.env, PATH: machine.pathWithoutCodex };
  expect((await failureOf(runTask({ ...task, env }))).code).toBe("codex-not-found");
  expect((await failureOf(runTask({ ...task, cwd: `${task.cwd}/gone` }))).code).toBe(
    "invalid-input",
  );
});

test("a program that the system refuses to start is a failure that gives the cause", async () => {
  const { machine, task } = await setUp();
  const executable = join(machine.root, "codex");
  writeFileSync(executable, "#!/no/such/interpreter\n", { mode: 0o755 });
  // Node emits the first of these errors, and throws the second.
  const failures = [
    await failureOf(runTask({ ...task, executable })),
    await failureOf(runTask({ ...task, model: "m".repeat(3_000_000) })),
  ];
  expect(failures).toMatchObject([
    { code: "failed", message: expect.stringContaining("ENOENT") },
    { code: "failed", message: expect.stringContaining("E2BIG") },
  ]);
});
