import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { asClaude, setUp } from "../setup.ts";

test.each(["as installed", "with CLAUDE_CONFIG_DIR", "when SessionStart never ran"])(
  "a conversation continues in Codex, twice over, %s",
  async (variant) => {
    const { machine, model, repo, claude } = await setUp();
    const env = variant.includes("CONFIG")
      ? { CLAUDE_CONFIG_DIR: machine.folder("other config") }
      : {};
    if (variant.includes("never")) {
      const file = join(machine.plugin, "hooks", "hooks.json");
      writeFileSync(
        file,
        JSON.stringify({
          hooks: { ...JSON.parse(readFileSync(file, "utf8")).hooks, SessionStart: undefined },
        }),
      );
    }
    machine.claude.queue({ say: "Noted: tangerine." });
    const { sessionId } = await claude("Remember tangerine.", { env });
    const next = (prompt: string) => claude(prompt, { env, args: ["--resume", sessionId] });
    const transferAndResume = async () => {
      const run = await next("/codex:transfer");
      expect(run.denials).toEqual([]);
      const id = /codex resume (\S+)/.exec(run.results.join())![1]!;
      await machine.run("codex", ["exec", "resume", id, "Go on."], { cwd: repo.root });
      return { id, history: model.last.history.join("\n") };
    };

    const first = await transferAndResume();
    expect(first.history).toMatch(/Remember tangerine\.[^]*Noted: tangerine\./);
    await next("Now kiwi.");
    const second = await transferAndResume();
    expect(second.id).not.toBe(first.id);
    expect(second.history).toMatch(/Remember tangerine\.[^]*Now kiwi\./);
  },
);

test("a session that entered a worktree continues there", async () => {
  const { machine, model, repo, claude } = await setUp();
  machine.claude.queue({ tool: "EnterWorktree", input: { name: "side" } }, { say: "Entered." });
  const { sessionId } = await claude("Work in a worktree.", {
    args: ["--allowedTools=EnterWorktree"],
  });
  const worktree = repo.path(".claude/worktrees/side");
  const run = await claude("/codex:transfer", { args: ["--resume", sessionId] });
  const id = /codex resume (\S+)/.exec(run.results.join())![1]!;
  model.queue({ run: "pwd" });
  await machine.cli(["rescue", "--thread", id, "Go on."], {
    cwd: worktree,
    ...asClaude(sessionId),
  });
  expect(model.last.toolOutput).toContain(`${worktree}\n`);
  expect(run.results.join()).toContain(worktree);
});
