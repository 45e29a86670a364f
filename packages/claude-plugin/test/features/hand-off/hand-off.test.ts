import { statSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { asClaude, setUp } from "../../setup.ts";

const typed = (args: string, name = "rescue") => ({
  command_name: `codex:${name}`,
  command_args: args,
});
const skill = (args: string, name = "rescue") => ({
  tool_name: "Skill",
  tool_input: { skill: `codex:${name}`, args },
});
const contextOf = (output: any): string => output.hookSpecificOutput.additionalContext;
const argsOf = (output: any) => /^codex-cc (.*)$/m.exec(contextOf(output))![1]!.split(" ");

test("a request is private, shows its access, and runs once", async () => {
  const { model, hook, cli, stateFiles } = await setUp();
  const output = await hook("typed-command", typed("--network --model m the task"));
  expect(contextOf(output)).toMatch(
    /\ncodex-cc rescue --network --request \w+\n.*run_in_background: true/,
  );
  expect(stateFiles(/^requests/).map((path) => statSync(path).mode & 0o077)).toEqual([0, 0]);

  expect((await cli(argsOf(output), asClaude())).exitCode).toBe(0);
  expect(model.last).toMatchObject({ prompt: "the task", body: { model: "m" } });
  expect(await cli(argsOf(output), asClaude())).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("already used"),
  });
  expect(model.requests).toHaveLength(1);
});

test("a line that disagrees with its request is refused, and the request is kept", async () => {
  const { model, hook, cli } = await setUp();
  const line = argsOf(await hook("typed-command", typed("--network go")));
  const request = line.slice(-2);
  for (const wrong of [
    ["rescue", ...request],
    ["rescue", "--read-only", ...request],
    ["review", ...line.slice(1)],
    [...line, "more"],
    ["rescue", "--request", "0123456789abcdef"],
  ]) {
    expect((await cli(wrong, asClaude())).exitCode).toBe(2);
  }
  expect((await cli(line, asClaude("another"))).stderr).toContain("another session");
  expect(model.requests).toEqual([]);
  expect((await cli(line, asClaude())).exitCode).toBe(0);
});

test("Claude cannot grant access through the Skill tool", async () => {
  const { hook } = await setUp();
  const context = contextOf(await hook("skill", skill("--network go")));
  expect(context).toContain("/codex:rescue --network <task>");
  expect(context).not.toMatch(/^codex-cc /m);
});

test("--wait, a subagent, a host without background tasks and the other commands run in the foreground", async () => {
  const { hook } = await setUp();
  const outputs = [
    await hook("typed-command", typed("--wait go")),
    await hook("skill", { ...skill("go"), agent_id: "a1" }),
    await hook("typed-command", typed("go"), {
      env: { CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1" },
    }),
    await hook("typed-command", typed("", "undo")),
  ];
  for (const output of outputs)
    expect(contextOf(output)).toMatch(/\nRun it in the foreground, with timeout: 600000\.$/);
});

test("other skills, the user's own commands and unexpected input get no answer", async () => {
  const { hook } = await setUp();
  expect(await hook("skill", { tool_input: { skill: "other:rescue" } })).toBeUndefined();
  expect(await hook("skill", skill("--force", "undo"))).toBeUndefined();
  for (const event of ["skill", "typed-command", "session-start"])
    expect(await hook(event, "[not json")).toBeUndefined();
});

test("a request that cannot be saved says why, and setup still runs", async () => {
  const { machine, hook } = await setUp();
  writeFileSync(machine.stateHome, "a file where the folder should be");
  expect(await hook("typed-command", typed("go"))).toEqual({
    decision: "block",
    reason: expect.stringContaining("state folder cannot be written"),
  });
  expect(argsOf(await hook("typed-command", typed("", "setup")))).toEqual(["setup"]);
});

test("a background run without text is named after its file", async () => {
  const { hook } = await setUp();
  const output = await hook(
    "typed-command",
    typed("--plan --prompt-file a.txt", "adversarial-review"),
  );
  expect(contextOf(output)).toContain('description: "Codex adversarial-review: prompt-file a.txt"');
});
