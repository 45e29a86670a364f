import { writeFileSync } from "node:fs";
import { programs } from "@codex-cc/testkit";
import { expect, test } from "vitest";
import { diagnose } from "../../../src/features/setup/diagnose.ts";
import { setUp } from "../../setup.ts";

test.each([
  ["nothing", { provider: null }, {}, "codex login"],
  ["CODEX_API_KEY", { provider: null }, { CODEX_API_KEY: "sk-dummy-98765" }, undefined],
  [
    "OPENAI_API_KEY",
    { provider: null },
    { OPENAI_API_KEY: "sk-dummy-98765" },
    "does not read OPENAI_API_KEY",
  ],
  ["a provider that needs no login", {}, {}, undefined],
  ["a provider whose key is unset", { provider: 'env_key = "MY_KEY"' }, {}, "Set MY_KEY"],
  [
    "a broken configuration",
    { settings: 'key = "sk-dummy-98765' },
    {},
    "Correct Codex's configuration",
  ],
  [
    "a key in place of its variable",
    { provider: 'env_key = "gsk_a98765b"' },
    {},
    "not the key itself",
  ],
  [
    "a key in a value of the wrong type",
    { provider: 'http_headers = "Bearer a98765"' },
    {},
    "Correct Codex's configuration",
  ],
  ["Claude Code's sandbox", {}, { SANDBOX_RUNTIME: "1" }, "sandbox.excludedCommands"],
])("with %s", async (_name, config, env, step) => {
  const { machine, model, json } = await setUp();
  machine.configureCodex(config);
  const result = await json(["setup"], { env });
  expect(result).toMatchObject({
    exitCode: 0,
    ready: !step,
    gate: { enabled: false },
  });
  expect(result.next_steps).toEqual(
    [step ?? []].flat().map((words) => expect.stringContaining(words)),
  );
  expect(JSON.stringify(result)).not.toMatch(/sk-|98765/);
  expect(model.requests).toEqual([]);
});

test.each([
  'env_key = "gsk_a98765b"',
  'http_headers = "Bearer a98765"',
  "http_headers = { a = 98765 }",
])("a run that fails on %s does not print the value", async (provider) => {
  const { machine, cli } = await setUp();
  machine.configureCodex({ provider });
  const { exitCode, stdout, stderr } = await cli(["rescue", "go"]);
  expect(exitCode).toBe(1);
  expect(stderr).toMatch(/\[(key|value)\]/);
  expect(stdout + stderr).not.toContain("98765");
});

test("a saved key is ready, and no part of it is printed", async () => {
  const { machine, cli } = await setUp();
  machine.configureCodex({ provider: null });
  await machine.run("codex", ["login", "--with-api-key"], { input: "sk-dummy-0000098765" });
  const { stdout } = await cli(["setup"]);
  expect(stdout).toMatch(/^# codex-cc is ready\n\n- Codex: 0\.177\.3\n- Login: saved API key/);
  expect(stdout).not.toMatch(/sk-d|98765/);
});

test("a missing Codex, a missing Git and an unwritable state folder are exit 0, each with a step", async () => {
  const { machine, json } = await setUp();
  writeFileSync(machine.stateHome, "");
  const result = await json(["setup"], { env: { PATH: machine.folder("empty") } });
  expect(result).toMatchObject({ exitCode: 0, ready: false, versions: { codex: null, git: null } });
  expect(result.next_steps.join("\n")).toMatch(
    /^Install Codex.*\nInstall Git.*\nMake .* writable.*$/,
  );
});

test.each([
  [
    'if (process.argv[2] === "--version") { console.log("codex-cli 0.120.0"); process.exit(0); }',
    "Update Codex",
  ],
  [
    'if (process.argv[2] === "sandbox") { console.error("bwrap: no namespace"); process.exit(1); }',
    "why the sandbox cannot start",
  ],
])("notices a Codex for which %s", async (fault, step) => {
  const { machine, json } = await setUp();
  const PATH = machine.fakeCodex(`${fault}\nimport(${JSON.stringify(programs.codex)});`);
  expect(await json(["setup"], { env: { PATH } })).toMatchObject({
    ready: false,
    next_steps: [expect.stringContaining(step)],
  });
});

test.each([
  ["20.18.9", "2.38.1", ["Codex", "Node", "Git"]],
  ["20.19.0", "2.39.0", ["Codex"]],
  ["24.1.0", "3.0.0", ["Codex"]],
])("with Node %s and Git %s the problems are %j", (nodeVersion, gitVersion, names) => {
  const checks = diagnose({
    codex: { kind: "missing" },
    nodeVersion,
    gitVersion,
    home: "",
    stateProblem: undefined,
    inClaudeSandbox: false,
  });
  expect(checks.filter((check) => check.nextStep).map((check) => check.name)).toEqual(names);
});

test.skipIf(process.platform !== "linux")("the default state folder is XDG's", async () => {
  const { machine, cli } = await setUp();
  const { stdout } = await cli(["setup"], { env: { CODEX_CC_HOME: undefined } });
  expect(stdout).toContain(`State folder: ${machine.env.HOME}/.local/state/codex-cc\n`);
});

test("a repository that Git cannot read is a problem", async () => {
  const { repo, json } = await setUp();
  repo.write({ ".git/index": "garbage" });
  expect(await json(["setup"])).toMatchObject({
    ready: false,
    next_steps: [expect.stringContaining("index")],
  });
});

test("the gate's settings are kept, and a linked worktree follows until it has its own", async () => {
  const { machine, repo, cli, json } = await setUp();
  const linked = { cwd: `${machine.root}/linked` };
  repo.git("worktree", "add", "--quiet", linked.cwd);
  expect(
    (await cli(["setup", "--enable-review-gate", "--max-blocks=unlimited", "--gate-model=m"]))
      .stdout,
  ).toContain("Codex quota");
  const settings = {
    enabled: true,
    max_blocks: "unlimited",
    max_failures: 1,
    model: "m",
    effort: null,
  };
  expect((await json(["setup", "--max-failures=1"])).gate).toMatchObject(settings);
  expect((await json(["setup"], linked)).gate).toMatchObject(settings);
  expect(
    (await json(["setup", "--disable-review-gate", "--gate-model=default"], linked)).gate,
  ).toMatchObject({ ...settings, enabled: false, model: null });
  expect((await json(["setup"])).gate).toMatchObject(settings);
  expect((await json(["setup"], { env: { CODEX_CC_GATE: "off" } })).gate.enabled).toBe(false);
});
