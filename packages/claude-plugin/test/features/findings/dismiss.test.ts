import { at, lines, reviewAnswer } from "@codex-cc/testkit";
import { offersIn } from "@codex-cc/testkit/received";
import { expect, test } from "vitest";
import { asClaude } from "../../setup.ts";
import { setUpFindings } from "./setup.ts";

test("a dismissed repeat counts for nothing, in another worktree too, until it is reopened", async () => {
  const { machine, repo, model, cli, review, findBug } = await setUpFindings();
  const id = await findBug();
  expect((await cli(["dismiss", id, "It is", "checked upstream"])).stdout).toBe(
    `Dismissed in every session and worktree, until the lines change:
- ${id} [high] a.txt:5 Wrong value (reason: It is checked upstream)
To take it back: codex-cc dismiss --reopen ${id}
`,
  );

  const other = { cwd: `${machine.root}/other` };
  repo.sh(
    `git worktree add -q ${other.cwd}; (echo new; sed 's/$/\\r/' a.txt) > ${other.cwd}/a.txt`,
  );
  const repeat = at(6, { title: "Reworded", same_as: id });
  const report = await review([repeat], ["--fail-on", "low"], other);
  expect(offersIn(model.last)).toMatchObject([
    { id, status: "dismissed", users_reason: "It is checked upstream" },
  ]);
  expect(report).toMatchObject({
    verdict: "approve",
    exitCode: 0,
    findings: [{ id, status: "dismissed" }],
  });
  const exported = async (format: string) =>
    JSON.parse((await cli(["reports", report.id, "--format", format])).stdout);
  expect((await exported("sarif")).runs[0].results).toMatchObject([
    { properties: { id }, suppressions: [{ justification: "It is checked upstream" }] },
  ]);
  expect((await exported("rdjson")).diagnostics).toEqual([]);

  expect((await cli(["dismiss", id, "--reopen"])).stdout).toBe(
    `Reopened:\n- ${id} [high] a.txt:5 Wrong value\n`,
  );
});

test("a dismissal made while a review runs is kept", async () => {
  const { model, cli, json, findBug, statuses } = await setUpFindings();
  const id = await findBug();
  model.queue(async () => {
    await cli(["dismiss", id]);
    return reviewAnswer([at(5, { same_as: id })]);
  });
  await json(["adversarial-review"]);
  expect(await statuses()).toEqual(["dismissed"]);
});

test("Claude can read findings and not dismiss them, and bad input dismisses none", async () => {
  const { repo, json, hook, review, statuses } = await setUpFindings();
  repo.write({ "a.txt": lines({ 5: "bug" }) });
  const [a, b] = (await review([at(5), at(4)])).findings.map(({ id }: any) => id);
  expect((await json(["findings"], asClaude())).findings).toHaveLength(2);
  expect(await json(["dismiss", a, "fine"], asClaude())).toMatchObject({
    exitCode: 2,
    error: {
      code: "user-decision",
      message: expect.stringContaining(`/codex:dismiss --json ${a} fine`),
    },
  });
  expect(await hook("skill", { tool_input: { skill: "codex:dismiss", args: a } })).toBeUndefined();

  const type = async (command_args: string) =>
    (await hook("typed-command", { command_name: "codex:dismiss", command_args })).reason;
  expect(await type("")).toContain("Name the finding");
  expect(await type(`${a},z9zz9z`)).toContain('no finding "z9zz9z"');
  expect(await type(`${a} ${b}`)).toContain("Join ids with commas");
  expect(await type(`${a} ${"x".repeat(1001)}`)).toContain("over 1,000 characters");
  expect(await type(`${a} never --reopen`)).toContain("takes no reason");
  expect(await statuses()).toEqual(["open", "open"]);

  expect(await type(`${a}, "x" is not "y"`)).toContain('(reason: "x" is not "y")');

  expect(await type(`\`${a.toUpperCase()}\`, ${b} "it's $(meant) \u001B"`)).toContain("\\u001b");
  expect((await json(["findings", "--all"])).findings).toMatchObject(
    [a, b].map(() => ({ status: "dismissed", dismissal_reason: "it's $(meant) \u001B" })),
  );
});
