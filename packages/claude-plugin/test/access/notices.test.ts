import { join } from "node:path";
import { type CodexReply, reviewAnswer, writeFiles } from "@codex-cc/testkit";
import { expect, test } from "vitest";
import { setUpGate } from "../features/gate/setup.ts";
import { setUp } from "../setup.ts";

const BLOCKER = { call: "send_message_to_user_async", input: { message: "The key is missing." } };
const QUESTION = {
  call: "request_user_input_async",
  input: { questions: [{ title: "Which database?", options: ["Postgres", "SQLite"] }] },
};

test("a blocker and a question are shown above the last message, also when the run fails", async () => {
  const { model, cli, json } = await setUp();
  model.queue(BLOCKER, QUESTION, { say: "See above." });
  expect((await cli(["rescue", "x"])).stdout).toMatch(
    /^The key is missing\.\n\nWhich database\?[^]*SQLite[^]*\n\nSee above\.\n\nNo files changed/,
  );
  model.queue(BLOCKER, QUESTION, { fail: "server_error" });
  expect(await json(["rescue", "x"])).toMatchObject({
    error: { code: "server" },
    notices: ["The key is missing."],
    message: expect.stringContaining("Which database?"),
  });
  expect((await json(["rescue", "x"])).notices).toEqual([]);
});

test("a review and the gate show a blocker too", async () => {
  const { model, repo, json, stop } = await setUpGate();
  const said = "Codex also said: The key is missing.";
  repo.write({ "a.txt": "two\n" });
  model.queue(BLOCKER, reviewAnswer(), BLOCKER, reviewAnswer());
  expect((await stop()).systemMessage).toContain(said);
  expect(await json(["adversarial-review"])).toMatchObject({
    verdict: "approve",
    warnings: [said],
  });
});

test.each([false, true])(
  "a refused MCP call is named, with a fix that works (oldest: %s)",
  async (oldestCodex) => {
    const { machine, model, cli, json } = await setUp(undefined, { oldestCodex });
    const script = join(import.meta.dirname, "mcp-server.cjs");
    const server = `[mcp_servers.docs]\ncommand = "node"\nargs = [${JSON.stringify(script)}]\nrequired = true\n`;
    const call = { call: "lookup", namespace: "mcp__docs", input: {} };
    machine.configureCodex({ settings: server });
    model.queue(call);
    const { stdout, exitCode } = await cli(["rescue", "x"]);
    expect(exitCode).toBe(0);
    expect(stdout).toContain("Warning: The MCP tool docs.lookup was refused");

    machine.configureCodex({ settings: server + /set (.*) under/.exec(stdout)![1] });
    model.queue(call);
    expect((await json(["rescue", "x"])).notices).toEqual([]);
    expect(model.last.toolOutput).toContain("Looked up.");
  },
);

test("commands and edits that Codex refused are named, though it sends no event for them", async () => {
  const { machine, model, json } = await setUp();
  writeFiles(machine.codexHome, {
    "rules/my.rules": `prefix_rule(pattern=["touch"], decision="forbidden")\nprefix_rule(pattern=["mkdir"], decision="prompt")`,
  });
  const escalation = { cmd: "true", sandbox_permissions: "require_escalated", justification: "x" };
  model.queue(
    { run: "touch x" },
    { run: "rm -rf z" },
    { run: "mkdir y" },
    { call: "exec_command", input: escalation },
    { patch: `*** Add File: ${machine.root}/outside\n+a` },
  );
  expect((await json(["rescue", "x"])).notices).toEqual(
    [
      /`forbidden` rule.*touch x/,
      /^Codex refused a command.*rm -rf z.*not permitted/,
      /`prompt` rule/,
      /leave the sandbox/,
      /edit was refused/,
    ].map((words) => expect.stringMatching(words)),
  );
});

test.skipIf(process.platform !== "linux")(
  "a rescue says that the sandbox could not start, and its follow-up does not",
  async () => {
    const { machine, model, json } = await setUp();
    model.queue({ run: "true" });
    expect(
      (await json(["rescue", "x"], { env: { PATH: machine.breakSandbox() } })).notices,
    ).toEqual([expect.stringMatching(/could start no command \(bwrap: .*user namespaces/)]);
    expect((await json(["rescue", "--resume", "x"])).notices).toEqual([]);
  },
);

test("a warning that Codex repeats is shown once", async () => {
  const { machine, cli } = await setUp();
  machine.configureCodex({ settings: "no_such_setting = 1" });
  expect((await cli(["rescue", "x"])).stderr.match(/Codex warns/g)).toHaveLength(1);
});

test.each<[string, CodexReply]>([
  ["plan does not include Codex", { status: 429, error: { type: "usage_not_included" } }],
  [
    "this country",
    { status: 403, error: { message: "Country, region, or territory not supported" } },
  ],
  ["usage policy", { fail: "cyber_policy" }],
])("the gate blocks once for a failure that cannot mend: %s", async (cause, reply) => {
  const { model, repo, stop, again } = await setUpGate();
  model.always(reply);
  repo.write({ "a.txt": "two\n" });
  expect((await stop()).reason).toContain(cause);
  expect(await again()).toEqual({ systemMessage: expect.stringContaining(cause) });
});

test("inside Claude Code's sandbox, excludedCommands comes before any other advice", async () => {
  const { machine, model, repo, cli, json } = await setUp();
  repo.write({ "a.txt": "two\n" });
  const unwritable = join(machine.folder("files", { file: "" }), "file", "folder");
  const env = { SANDBOX_RUNTIME: "1", CODEX_CC_HOME: unwritable };
  const { stderr } = await cli(["review"], { env });
  expect(stderr).toMatch(/^Warning: Claude Code's sandbox .* sandbox\.excludedCommands/);
  expect(stderr.match(/excludedCommands/g)).toHaveLength(1);

  const { error } = await json(["review"], { env: { ...env, CODEX_HOME: unwritable } });
  expect(error.message).toMatch(/^Claude Code's sandbox .* sandbox\.excludedCommands/);
  expect((await json(["setup"], { env })).next_steps[0]).toContain("excludedCommands");
  model.queue({ status: 401, error: {} });
  expect((await json(["review"], { env })).error.message).toMatch(/^Codex is not logged in/);
});
