import { writeFileSync } from "node:fs";
import { at, builtInAnswer, lines, reviewAnswer } from "@codex-cc/testkit";
import { offersIn } from "@codex-cc/testkit/received";
import { expect, test } from "vitest";
import { asClaude } from "../../setup.ts";
import { setUpFindings } from "./setup.ts";

test("a review after a fix says what is resolved, still open and new", async () => {
  const { repo, model, cli, review } = await setUpFindings();
  repo.write({ "a.txt": lines({ 5: "bug", 20: "leak" }) });
  const first = await review([at(5, { title: "A bug" }), at(20, { title: "A leak" })]);
  const [bug, leak] = first.findings.map(({ id }: any) => id);

  repo.write({ "a.txt": lines({ 1: "line 0\nline 1", 5: "fixed", 20: "leak" }) });
  const repeat = at(21, { title: "Never freed", same_as: leak });
  model.queue(
    reviewAnswer([repeat, at(1, { title: "A typo", severity: "low", same_as: "z9zz9z" })]),
  );
  const { stdout } = await cli(["adversarial-review"]);
  expect(offersIn(model.last)).toMatchObject([
    { id: bug, status: "open", line_start: 6, lines_have_changed: true },
    { id: leak, status: "open", line_start: 21 },
  ]);
  expect((model.last.body.text!.format!.schema as any).properties.findings.items).toMatchObject({
    required: expect.arrayContaining(["same_as"]),
    additionalProperties: false,
  });
  const typo = /Finding (\w+) \(new\)/.exec(stdout)![1];
  expect(stdout).toContain("Findings: 1 new, 1 still open, 1 resolved");
  expect(stdout).toContain(`Never freed\n\nFinding ${leak} (still open), \`a.txt:21\``);
  expect(stdout).toContain(`## Resolved\n\n- ${bug} [high] a.txt:6 A bug\n`);
  expect(stdout).toContain(`codex-cc rescue --finding ${leak} --finding ${typo}\n`);

  repo.write({ "a.txt": lines({ 1: "line 1", 2: "", 5: "fixed", 20: "leak" }) });
  expect((await cli(["findings"])).stdout).toBe(`# 2 open findings in this checkout

--all adds the rest: 1 resolved.

## 1. [high] Never freed

Finding ${leak}, \`a.txt:19\`, confidence 90%

\`\`\`
19 | leak
\`\`\`

It breaks.

Recommendation: Use the right value.

## 2. [low] A typo

Finding ${typo} (edited since; review it again), \`a.txt:1\`, confidence 90%

\`\`\`
1 | line 1
\`\`\`

It breaks.

Recommendation: Use the right value.

---
Have Codex fix them: codex-cc rescue --finding ${leak} --finding ${typo}
If one is wrong: codex-cc dismiss <id> [reason]
`);
});

test("the built-in reviewer repeats a finding by a word in its title", async () => {
  const { repo, model, json, findBug } = await setUpFindings();
  const id = await findBug();
  const title = `[P1] (${id.toUpperCase()}) Said another way`;
  model.queue(builtInAnswer([{ title, priority: 1, path: repo.path("a.txt"), line: 4 }]));
  expect(await json(["review"])).toMatchObject({
    findings: [{ id, status: "open", title: "Said another way" }],
    still_open: [id],
    resolved: [],
  });
});

test("a focus or Claude's choice of effort resolves nothing, and only the user's review counts a change in another file", async () => {
  const { repo, review, findBug } = await setUpFindings();
  const id = await findBug();
  repo.write({ "guard.txt": "the fix\n" });
  const left = { still_open: [id], resolved: [] };
  expect(await review([], ["naming"])).toMatchObject({ ...left, binding: false });
  expect(await review([], ["--effort=low"], asClaude())).toMatchObject({ ...left, binding: false });
  expect(await review([], ["--fail-on", "high"], asClaude())).toMatchObject({
    ...left,
    binding: true,
    exitCode: 4,
  });
  expect(await review([], ["--effort=low"])).toMatchObject({ resolved: [id] });
});

test("a finding is listed only where it applies, under its file's present name, and a review says that it was put back", async () => {
  const { repo, cli, json, findBug } = await setUpFindings();
  const id = await findBug();
  repo.sh("git stash; git checkout -b other");
  expect(await json(["findings"])).toMatchObject({ findings: [], warnings: [] });
  repo.git("checkout", "main");
  expect((await cli(["review"])).stdout).toContain(
    `## Resolved\n\n- ${id} [high] a.txt:5 Wrong value`,
  );
  repo.sh("git stash pop");
  expect((await json(["findings"])).findings).toMatchObject([{ id, status: "open" }]);
  repo.sh("mv a.txt b.txt");
  await cli(["findings"]);
  // Git no longer sees a rename, so only the stored event can tell.
  repo.sh("seq 500 >> b.txt");
  expect(await json(["findings"])).toMatchObject({
    findings: [{ id, file: "b.txt", line_start: 5 }],
    warnings: [],
  });
});

test("a damaged event is named, and costs no other finding", async () => {
  const { repo, json, review, stateFiles } = await setUpFindings();
  repo.write({ "a.txt": lines({ 5: "bug" }) });
  const [lost, kept] = (await review([at(5), at(4)])).findings;
  const [file] = stateFiles(new RegExp(`${lost.id}/`));
  writeFileSync(file!, "{");
  expect(await json(["findings"])).toMatchObject({
    findings: [{ id: kept.id }],
    warnings: [expect.stringContaining(file!)],
  });
});

test("rescue --finding makes open findings the task, at their present lines", async () => {
  const { repo, model, cli, json, findBug } = await setUpFindings();
  expect((await json(["rescue", "--finding", "all"])).exitCode).toBe(2);
  const id = await findBug({ title: "A bug" });
  const base = repo.git("rev-parse", "HEAD").slice(0, 10);
  repo.commit({ "a.txt": lines({ 1: "", 5: "bug" }) });
  const { stdout } = await cli(["rescue", "--finding", "all", "Add a test too."]);
  expect(model.last.prompt).toMatch(
    new RegExp(
      `<(findings-\\w+)>\n.*A bug\n\nFinding ${id}, \`a.txt:4\`[^]*</\\1>[^]*Add a test too\\.$`,
    ),
  );
  expect(stdout).toContain(
    `Still open until a review has seen the fix: ${id}. To check: codex-cc review --base ${base}`,
  );

  await cli(["dismiss", id]);
  const refusals = [id, "z9zz9z"].map((each) => json(["rescue", "--finding", each]));
  expect(await Promise.all(refusals)).toMatchObject([
    { exitCode: 2, error: { message: expect.stringContaining("is dismissed") } },
    { exitCode: 2, error: { message: expect.stringContaining('no finding "z9zz9z"') } },
  ]);
  expect(model.requests).toHaveLength(2);
});
