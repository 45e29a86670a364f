import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { preload, setUp } from "../../setup.ts";

test("status prints nothing with the gate off, has one form however it is asked, and starts no program", async () => {
  const { machine, cli, json } = await setUp();
  expect([(await cli(["status"])).stdout, await json(["status"])]).toEqual([
    "",
    { state: "off", findings: [], exitCode: 0 },
  ]);
  await cli(["setup", "--enable-review-gate"]);
  const noPrograms = preload(
    machine,
    `require("child_process").ChildProcess.prototype.spawn = () => process.exit(9);`,
  );
  expect(await cli(["status"], noPrograms)).toMatchObject({
    stdout: "Codex: nothing reviewed yet\n",
    exitCode: 0,
  });
  expect((await cli(["status", "--format", "json"])).stdout).toBe(
    (await cli(["status", "--json"])).stdout,
  );
  expect((await cli(["status"], { env: { CODEX_CC_GATE: "off" } })).stdout).toBe("");
  expect((await cli(["status", "--jsno"])).exitCode).toBe(2);
});

test("the status line that setup gives works after an update has moved the plugin", async () => {
  const { machine, repo, cli } = await setUp();
  const env = {
    CLAUDE_CONFIG_DIR: join(machine.root, "Zoë's settings"),
    CLAUDE_CODE_ENTRYPOINT: "cli",
  };
  const { stdout } = await cli(["setup", "--enable-review-gate"], { env });
  const { statusLine } = JSON.parse(`{${/^"statusLine".*/m.exec(stdout)![0]}}`);

  const [old, updated] = [machine.plugin, join(machine.root, "next version")];
  cpSync(old, updated, { recursive: true });
  rmSync(old, { recursive: true });
  const input = JSON.stringify({ session_id: "s", cwd: repo.root, source: "startup" });
  await machine.run("node", [join(updated, "dist", "main.cjs"), "hook", "session-start"], {
    env,
    input,
  });
  const line = await machine.run("sh", ["-c", statusLine.command], { env, cwd: repo.root });
  expect(line.stdout).toBe("Codex: nothing reviewed yet\n");
});
