import { describe, expect, test } from "vitest";
import { inspectCodex, isSupportedVersion } from "../src/index.ts";
import { setUp } from "./setup.ts";

describe.each([
  ["0.177.3", false],
  ["0.142.0", true],
])("Codex %s", (version, oldestCodex) => {
  test.each([
    [{ provider: null }, {}, { kind: "logged-out" }],
    [{ provider: null }, { CODEX_API_KEY: "dummy" }, { kind: "ready", via: "environment" }],
    [{ provider: null }, { OPENAI_API_KEY: "dummy" }, { kind: "logged-out" }],
    [{}, {}, { kind: "ready", via: "provider" }],
    [{ provider: 'env_key = "KEY"' }, {}, { kind: "missing-key", variable: "KEY" }],
    [{ provider: 'env_key = "gsk_a98765b"' }, {}, { kind: "missing-key", variable: null }],
    [{ provider: 'env_key = "KEY"' }, { KEY: "dummy" }, { kind: "ready", via: "provider" }],
  ])("with %j and %j the login is %j", async (config, env, login) => {
    const { machine, model, run } = await setUp({ oldestCodex });
    machine.configureCodex(config);
    expect(await inspectCodex({ ...run, env: { ...run.env, ...env } })).toEqual({
      kind: "installed",
      version,
      supported: true,
      login,
      configProblem: null,
      sandboxProblem: null,
    });
    expect(model.requests).toEqual([]);
  });

  test("a saved key is ready, and a broken configuration is reported apart from the login", async () => {
    const { machine, run } = await setUp({ oldestCodex });
    machine.configureCodex({ provider: null });
    await machine.run("codex", ["login", "--with-api-key"], { input: "sk-dummy-1234567890" });
    expect(await inspectCodex(run)).toMatchObject({ login: { kind: "ready", via: "api-key" } });

    machine.configureCodex({ settings: "not toml" });
    expect(await inspectCodex(run)).toMatchObject({
      login: { kind: "unknown" },
      configProblem: expect.stringContaining("config.toml"),
    });
  });
});

test("tells a missing Codex from one that cannot run", async () => {
  const { machine, run, withFake } = await setUp();
  expect(await inspectCodex({ ...run, env: { PATH: machine.pathWithoutCodex } })).toEqual({
    kind: "missing",
  });
  const broken = withFake('console.error("Error: wrong platform"); process.exit(1)');
  expect(await inspectCodex(broken)).toEqual({ kind: "broken", problem: "Error: wrong platform" });
});

test("0.142 is the oldest supported version", () => {
  const versions = ["0.99.0", "0.141.9", "0.142.0", "0.200.0-alpha.1", "1.0.0"];
  expect(versions.map(isSupportedVersion)).toEqual([false, false, true, true, true]);
});
