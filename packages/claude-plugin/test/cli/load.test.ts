import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { reviewAnswer } from "@codex-cc/testkit";
import { describe, expect, test } from "vitest";
import { canMount, setUp } from "../setup.ts";

test(
  "16 runs at once over four worktrees each get their own result",
  { timeout: 300_000 },
  async () => {
    const { machine, model, repo, json } = await setUp();
    const worktrees = ["w1", "w2", "w3", "w4"].map((name) => join(machine.root, name));
    for (const cwd of worktrees) {
      repo.git("worktree", "add", "--quiet", cwd);
      writeFileSync(join(cwd, "a.txt"), "two\n");
    }
    model.always(({ body, prompt, toolOutput }) => {
      if (body.text?.format) return reviewAnswer();
      return toolOutput === undefined ? { patch: `*** Add File: ${prompt}\n+x` } : { say: prompt };
    });
    const commands = [
      ["rescue", "one"],
      ["rescue", "two"],
      ["adversarial-review"],
      ["adversarial-review"],
    ];
    const runs = await Promise.all(
      worktrees.flatMap((cwd) => commands.map((args) => json(args, { cwd }))),
    );

    const rescued = (path: string, workspace: string) => ({
      exitCode: 0,
      workspace,
      message: path,
      changes: expect.arrayContaining([{ path, status: "added", added: 1, removed: 0 }]),
    });
    const approved = { exitCode: 0, verdict: "approve" };
    expect(runs).toMatchObject(
      worktrees.flatMap((cwd) => [rescued("one", cwd), rescued("two", cwd), approved, approved]),
    );
    expect(new Set(runs.map((run) => run.thread_id)).size).toBe(16);
    expect(await json(["reports"])).toMatchObject({ reports: { length: 8 }, warnings: [] });
    expect(machine.processes()).toEqual([]);
  },
);

// Each command gets a mount namespace of its own, with a copy of the state folder on a tiny disk.
describe.skipIf(!canMount).each([
  ["full", 'head -c 2M /dev/zero > "$CODEX_CC_HOME/filler" 2>/dev/null'],
  ["read-only", 'mount -o remount,ro "$CODEX_CC_HOME"'],
])("with a %s state folder", (_name, spoil) => {
  async function setUpSpoiled() {
    const world = await setUp();
    const { machine, repo } = world;
    await world.json(["setup", "--enable-review-gate"]);
    await world.rescue("echo two > a.txt");
    const disk = machine.folder("disk");
    const script = `mount -t tmpfs -o size=1m x "$CODEX_CC_HOME" || exit; cp -a '${machine.stateHome}/.' "$CODEX_CC_HOME"; ${spoil}; exec "$@"`;
    const spoiled = (args: string[], input = "") =>
      machine.run(
        "unshare",
        [
          "--map-root-user",
          "--mount",
          "sh",
          "-c",
          script,
          "-",
          "node",
          join(machine.plugin, "bin", "codex-cc"),
          ...args,
        ],
        { cwd: repo.root, env: { CODEX_CC_HOME: disk }, input },
      );
    return { ...world, spoiled };
  }

  test("answers still arrive, with a warning, and undo changes nothing", async () => {
    const { model, repo, spoiled } = await setUpSpoiled();
    model.queue({ say: "The answer." }, reviewAnswer());
    expect(await spoiled(["rescue", "x"])).toMatchObject({
      exitCode: 0,
      stdout: expect.stringMatching(/^The answer/),
      stderr: expect.stringContaining("cannot be undone"),
    });
    expect(await spoiled(["adversarial-review"])).toMatchObject({
      exitCode: 0,
      stderr: expect.stringContaining("report was not saved"),
    });
    expect(await spoiled(["undo"])).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining("state folder cannot be written"),
    });
    expect(repo.read("a.txt")).toBe("two\n");
    expect(JSON.parse((await spoiled(["setup", "--json"])).stdout)).toMatchObject({
      ready: false,
      gate: { enabled: true },
    });
  });

  test("the gate blocks once in a turn, and says why not again", async () => {
    const { model, repo, spoiled } = await setUpSpoiled();
    model.always(reviewAnswer([{}]));
    const stop = async (stop_hook_active: boolean) =>
      JSON.parse(
        (
          await spoiled(
            ["hook", "stop"],
            JSON.stringify({ session_id: "s", cwd: repo.root, stop_hook_active }),
          )
        ).stdout,
      );
    expect(await stop(false)).toMatchObject({ decision: "block" });
    expect(await stop(true)).toEqual({ systemMessage: expect.stringContaining("cannot save") });
  });
});
