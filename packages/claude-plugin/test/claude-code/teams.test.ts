import { reviewAnswer } from "@codex-cc/testkit";
import { sentPaths } from "@codex-cc/testkit/received";
import { expect, test } from "vitest";
import { codeInManual, setUp } from "../setup.ts";

test("the manual's three files turn the gate on in Claude Code, with the team's rules", async () => {
  const [rules = "", settings = "", forClaude = "", shown = ""] = codeInManual("teams.md");
  const { machine, model, claude } = await setUp({
    "REVIEW.md": rules,
    ".codex-cc.json": settings,
    ".claude/settings.json": forClaude,
  });
  await claude("/codex:setup");
  expect(machine.claude.last.toolResult?.text).toContain(shown);
  machine.claude.queue({
    tool: "Bash",
    input: { command: "echo 1.5 > a.txt; mkdir docs; echo x > docs/a.md" },
  });
  model.queue(reviewAnswer());
  await claude("Change it.", { args: ["--allowedTools", "Bash"] });
  expect(model.requests.map(sentPaths)).toEqual([["a.txt"]]);
  expect(model.last.prompt).toContain(rules);
});

test("Claude is told that it can have a plan challenged, and can", async () => {
  const { machine, model, claude } = await setUp();
  const input = { skill: "codex:adversarial-review", args: "--plan --wait Drop the lock." };
  machine.claude.queue({ tool: "Skill", input });
  model.queue(reviewAnswer());
  await claude("Check my plan.", {
    args: [
      "--allowedTools",
      "Skill(codex:adversarial-review)",
      "Bash(codex-cc adversarial-review *)",
    ],
  });
  expect(JSON.stringify(machine.claude.requests[0])).toMatch(
    /codex:adversarial-review: [^\\]*--plan/,
  );
  expect(model.last.prompt).toContain("Drop the lock.");
  expect(machine.claude.last.toolResult?.text).toContain("review of a plan");
});
