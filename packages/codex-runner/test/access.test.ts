import { existsSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parsePermissions } from "../src/access/permissions.ts";
import { findCodexHome } from "../src/home.ts";
import { runReview, runTask } from "../src/index.ts";
import { findSandboxProblem } from "../src/inspect.ts";
import { EMIT, failureOf, setUp } from "./setup.ts";

const DENYING = `default_permissions = "p"
permissions.p = { extends = ":workspace", filesystem = { ":workspace_roots" = { "a.txt" = "deny" } } }`;

test("a task and a review keep the user's denials, and full access is refused under them", async () => {
  const { machine, model, repo, run, task } = await setUp({ nativeCodex: true });
  machine.configureCodex({ settings: DENYING });
  for (const start of [
    () => runTask(task),
    () => runReview({ ...run, target: { kind: "uncommitted" } }),
  ]) {
    model.queue({ run: "cat a.txt; touch made" });
    await start();
    expect(model.last.toolOutput).toMatch(/a.txt: Permission denied/);
  }
  expect(existsSync(repo.path("made"))).toBe(false);
  expect((await failureOf(runTask({ ...task, sandbox: "danger-full-access" }))).code).toBe(
    "sandbox",
  );
});

test("under a profile, a Codex that does not describe its permissions is not run", async () => {
  const { machine, withFake } = await setUp();
  machine.configureCodex({ settings: DENYING });
  expect((await failureOf(runTask(withFake('console.log("[]")')))).code).toBe("sandbox");
});

test("a rule of an unknown kind makes the whole description unknown", () => {
  const parse = (entry: string) => {
    const texts = [
      "<permissions instructions>Network access is restricted.",
      `<environment_context><permission_profile type="managed">${entry}</permission_profile>`,
    ];
    const output = JSON.stringify([{ content: texts.map((text) => ({ text })) }]);
    return parsePermissions(output, { cwd: "/p", tmpdir: undefined })?.entries;
  };
  expect(parse('<entry access="deny"><path>/a&amp;lt;</path></entry>')).toEqual([
    { access: "deny", path: "/a&lt;", isGlob: false },
  ]);
  expect(parse('<entry access="deny"><regex>a</regex></entry>')).toBeUndefined();
});

test.each([
  [["permission_profile"], "sandbox"],
  [["approval_policy", "approvals_reviewer"], "sandbox"],
  [["approval_policy"], "ran"],
  [["approvals_reviewer"], "ran"],
])("requirements that come to light in a run, and replace %j: %s", async (keys, outcome) => {
  const { withFake } = await setUp();
  const task = withFake(`${EMIT} start();
for (const key of ${JSON.stringify(keys)})
  emit({ type: "item.completed", item: { id: "i", type: "error", message: "Configured value for \`" + key + "\` is disallowed by requirements; falling back" } });
say("ran"); complete();`);
  expect(
    await runTask(task).then(
      ({ message }) => message,
      ({ code }) => code,
    ),
  ).toBe(outcome);
});

test("on Windows, Codex's home ignores HOME, and its sandbox must be configured", () => {
  const options = { cwd: "/", env: { HOME: "/bash-home" } };
  expect(findCodexHome(options, "linux")).toBe("/bash-home/.codex");
  expect(findCodexHome(options, "win32")).toBe(join(userInfo().homedir, ".codex"));

  const trial = { exitCode: 0, signal: undefined, stderr: "", interruption: undefined };
  const problem = (windows: unknown, platform: NodeJS.Platform) =>
    findSandboxProblem(trial, { config: { windows } }, platform);
  expect(problem(null, "win32")).toContain("windows.sandbox is not set");
  expect([problem({ sandbox: "elevated" }, "win32"), problem(null, "linux")]).toEqual([null, null]);
});
