import { reviewAnswer } from "@codex-cc/testkit";
import { expect, test } from "vitest";
import { asClaude } from "../../setup.ts";
import { setUpGate } from "../gate/setup.ts";
import { at, lines, offersIn, setUpFindings } from "./setup.ts";

test("a dismissed repeat counts for nothing, in another worktree too, but another problem on its lines does", async () => {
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

  const findings = [at(5, { line_end: 6 }), at(5, { title: "Another problem" })];
  expect(await review(findings, ["--fail-on", "low"])).toMatchObject({
    exitCode: 4,
    findings: [
      { id, status: "dismissed" },
      { title: "Another problem", status: "open" },
    ],
  });
});

test("a dismissal lapses with its lines, holds again with them, and can be taken back", async () => {
  const { repo, cli, review, findBug, statuses } = await setUpFindings();
  const id = await findBug();
  await cli(["dismiss", id]);
  repo.write({ "a.txt": lines({ 5: "worse bug" }) });
  expect(await review([at(5, { same_as: id })])).toMatchObject({
    verdict: "needs-attention",
    findings: [{ id, status: "open" }],
  });
  repo.write({ "a.txt": lines({ 5: "bug" }) });
  expect(await statuses()).toEqual(["dismissed"]);
  await cli(["dismiss", id, "--reopen"]);
  expect(await statuses()).toEqual(["open"]);

  // The user means the lines as they are when dismissing.
  repo.write({ "a.txt": lines({ 5: "half a fix" }) });
  await cli(["dismiss", id]);
  expect(await statuses()).toEqual(["dismissed"]);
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
  expect(await statuses()).toEqual(["open", "open"]);

  expect(await type(`\`${a.toUpperCase()}\`, ${b} "it's $(meant) \u001B"`)).toContain("\\u001b");
  expect((await json(["findings", "--all"])).findings).toMatchObject(
    [a, b].map(() => ({ status: "dismissed", dismissal_reason: "it's $(meant) \u001B" })),
  );
});

test("a block shows how to dismiss, and the dismissal lets the change pass with no model call", async () => {
  const { repo, model, hook, stop, again } = await setUpGate({ options: "--max-blocks 1" });
  repo.write({ "a.txt": "two\n" });
  model.always(reviewAnswer([{}]));
  const { reason, systemMessage } = await stop();
  const id = /\/codex:dismiss (\w+)/.exec(systemMessage)![1]!;
  expect(systemMessage).toContain(`- ${id} [high] a.txt:1 Wrong value`);
  expect(reason).toMatch(new RegExp(`Only the user can dismiss.*/codex:dismiss ${id}`));
  expect((await again()).systemMessage).toContain(`/codex:dismiss ${id}`);

  await hook("typed-command", { command_name: "codex:dismiss", command_args: id });
  expect(await stop()).toEqual({
    systemMessage: "You have dismissed what Codex found in this change, so it passes.",
  });
  expect(await stop()).toBeUndefined();
  expect(model.requests).toHaveLength(2);

  expect(await stop({ session_id: "s2" })).toEqual({
    systemMessage: expect.stringMatching(/^Codex approved.*\n.*1 dismissed/),
  });
});
