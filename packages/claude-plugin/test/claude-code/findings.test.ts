import { builtInAnswer, reviewAnswer } from "@codex-cc/testkit";
import { expect, test } from "vitest";
import { setUp } from "../setup.ts";

test("Claude is blocked and cannot dismiss; the user can, with no model turn, and Claude stops", async () => {
  const { machine, model, claude, json } = await setUp();
  await json(["setup", "--enable-review-gate", "--max-blocks", "1"]);
  model.always(reviewAnswer([{}]));
  let id = "";
  const edit = { tool: "Bash", input: { command: "echo two > a.txt" } };
  machine.claude.queue(edit, { say: "Done." }, ({ news }) => {
    id = /codex:dismiss (\w+)/.exec(news)![1]!;
    return { tool: "Bash", input: { command: `codex-cc dismiss ${id}` } };
  });
  const blocked = await claude("Change a.txt.", { args: ["--allowedTools", "Bash"] });
  expect(blocked.results[0]).toContain("the user's decision");

  const sameSession = { args: ["--resume", blocked.sessionId] };
  const turns = machine.claude.requests.length;
  expect((await claude(`/codex:dismiss ${id} as meant`, sameSession)).results[0]).toContain(
    "Dismissed",
  );
  expect(machine.claude.requests).toHaveLength(turns);

  const { hooks } = await claude("Go on.", sameSession);
  expect(machine.claude.last.json).toContain("as meant");
  expect(hooks.map(({ stdout }) => stdout).join()).toContain("so it passes");
  expect(model.requests).toHaveLength(2);
});

test("a review's footer leads to a rescue, and the next review resolves the finding", async () => {
  const { repo, model, claude } = await setUp();
  repo.write({ "a.txt": "bug\n" });
  model.queue(builtInAnswer([{ title: "A bug", priority: 1, path: repo.path("a.txt"), line: 1 }]));
  const [, command, id] = /(\/codex:rescue --finding (\w+))/.exec(
    (await claude("/codex:review --wait")).results[0]!,
  )!;
  expect((await claude("/codex:findings")).results[0]).toContain(`Finding ${id}`);

  model.queue({ run: "echo fixed > a.txt" }, { say: "Fixed." }, builtInAnswer());
  expect((await claude(`${command} --wait`)).denials).toEqual([]);
  expect(model.last.history.join()).toContain("A bug");
  expect((await claude("/codex:review --wait")).results[0]).toContain(`## Resolved\n\n- ${id}`);
});
