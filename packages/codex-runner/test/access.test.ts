import { existsSync, readFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { startServer, writeFiles } from "@codex-cc/testkit";
import { expect, onTestFinished, test } from "vitest";
import { parsePermissions } from "../src/access/permissions.ts";
import { findCodexHome } from "../src/home.ts";
import { runReview, runTask } from "../src/index.ts";
import { findWindowsProblem } from "../src/inspect.ts";
import { EMIT, failureOf, setUp } from "./setup.ts";

const DENYING = `default_permissions = "codex-cc"
[permissions.codex-cc]
extends = ":workspace"
filesystem.":workspace_roots" = { "." = "write", "a.txt" = "deny" }`;

test("a task and a review keep the user's denials, and full access is refused under them", async () => {
  const { machine, model, repo, run, task } = await setUp();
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

test("a ChatGPT workspace's policy stops the run that fetches it, and the next before it starts", async () => {
  const { machine, model, repo, task } = await setUp();
  const contents =
    'default_permissions = ":workspace"\nallowed_permission_profiles.":workspace" = true';
  const bundle = { requirements_toml: { enterprise_managed: [{ id: "1", name: "n", contents }] } };
  const workspace = await startServer(({ url }, _body, response) => {
    response.writeHead(url?.endsWith("/config/bundle") ? 200 : 404).end(JSON.stringify(bundle));
  });
  onTestFinished(() => workspace.close());
  const account = {
    chatgpt_plan_type: "enterprise",
    chatgpt_account_id: "a",
    chatgpt_user_id: "u",
  };
  const claims = JSON.stringify({ exp: 4e9, "https://api.openai.com/auth": account });
  const token = `e30.${Buffer.from(claims).toString("base64url")}.x`;
  const tokens = { id_token: token, access_token: token, refresh_token: "r", account_id: "a" };
  const config = readFileSync(join(machine.codexHome, "config.toml"), "utf8");
  writeFiles(machine.codexHome, {
    "auth.json": JSON.stringify({ auth_mode: "chatgpt", tokens, last_refresh: new Date() }),
    "config.toml": config.replace(/(?<=chatgpt_base_url = ")[^"]*/, workspace.url),
  });
  model.always({ stream: "hang" });

  expect(await failureOf(runTask(task))).toMatchObject({
    code: "sandbox",
    threadId: expect.any(String),
  });
  expect(await failureOf(runTask(task))).toMatchObject({
    code: "sandbox",
    threadId: undefined,
    message: expect.stringContaining(`it could write to ${repo.root}`),
  });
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

  const problem = (windows: unknown, platform: NodeJS.Platform) =>
    findWindowsProblem({ config: { windows } }, platform);
  expect(problem(null, "win32")).toContain("until windows.sandbox is set");
  expect([problem({ sandbox: "elevated" }, "win32"), problem(null, "linux")]).toEqual([
    undefined,
    undefined,
  ]);
});
