import { builtInAnswer, Repository, reviewAnswer } from "@codex-cc/testkit";
import { expect, test } from "vitest";
import { READ_DIFF, setUp } from "../../setup.ts";

test("an empty target is exit 0 with no verdict, no model call and no saved report", async () => {
  const { model, repo, cli, json } = await setUp();
  repo.commit({}, "Empty");
  expect(await cli(["review"])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/^Nothing to review/),
  });
  expect(await json(["adversarial-review", "--commit", "HEAD", "--fail-on", "low"])).toMatchObject({
    exitCode: 0,
    verdict: null,
    findings: [],
    target: { files: 0 },
  });
  const sarif = JSON.parse((await cli(["review", "--format", "sarif"])).stdout);
  expect(sarif.runs[0]).toMatchObject({
    results: [],
    invocations: [{ executionSuccessful: true }],
  });
  expect([model.requests, (await json(["reports"])).reports]).toEqual([[], []]);
});

test("a clean tree with no default branch is not called empty", async () => {
  const { repo, json } = await setUp();
  repo.git("branch", "--move", "odd");
  expect(await json(["review"])).toMatchObject({
    exitCode: 2,
    error: { message: expect.stringContaining("--base") },
  });
});

test("untracked files count, from a subdirectory and before the first commit", async () => {
  const { model, repo, json } = await setUp({});
  repo.write({ "sub/new.txt": "fresh\n" });
  model.queue(reviewAnswer([{ file: "sub/new.txt" }]));
  const report = await json(["adversarial-review"], { cwd: repo.path("sub") });
  expect(model.last.prompt).toContain("+fresh");
  expect(report).toMatchObject({
    branch: "main",
    repository: "my projé",
    target: { kind: "uncommitted", files: 1 },
    findings: [{ grounded: true }],
  });
});

test("a local base that is behind its upstream counts as the upstream", async () => {
  const { machine, model, repo, json } = await setUp();
  repo.git("clone", "--quiet", repo.root, `${machine.root}/clone`);
  const upstream = repo.commit({ "theirs.txt": "theirs\n" });
  const clone = new Repository(`${machine.root}/clone`, machine.env);
  clone.sh("git fetch -q; git switch -qc topic origin/main");
  clone.commit({ "mine.txt": "mine\n" });
  model.queue({ run: `git diff ${upstream}` }, builtInAnswer());
  const report = await json(["review", "--base", "main"], { cwd: clone.root });
  expect(report).toMatchObject({
    verdict: "approve",
    target: { kind: "branch", base: upstream, files: 1 },
  });
  expect(model.requests[0]?.prompt).toContain(upstream);
});

test("a commit's findings are grounded in that commit, not in the working tree", async () => {
  const { model, repo, json } = await setUp();
  const first = repo.git("rev-parse", "HEAD");
  repo.commit({ "a.txt": "later\n" });
  model.queue(reviewAnswer([{}]));
  expect(await json(["adversarial-review", "--commit", "HEAD~"])).toMatchObject({
    target: { kind: "commit", head: first },
    findings: [{ excerpt: "one" }],
  });
});

test("what each reviewer cannot see is named", async () => {
  const { machine, model, repo, cli, json } = await setUp();
  repo.addSubmodule(machine.repository({ x: "1\n" }, "library"), "lib").write({ x: "2\n" });
  repo.write({ "a.txt": "two\n", "untracked.txt": "u\n", "big.txt": "line\n".repeat(2e6) });
  model.queue(READ_DIFF, builtInAnswer(), READ_DIFF, builtInAnswer(), reviewAnswer());
  expect((await json(["review"])).target.unseen).toEqual(["big.txt", "lib/x"]);
  expect((await cli(["review", "--base", "HEAD"])).stdout).toContain(
    "did not see the contents of: big.txt, lib/x, untracked.txt",
  );
  expect((await json(["adversarial-review"])).target.unseen).toEqual(["big.txt"]);
});

test("a 50 MB change gives a bounded prompt that says what it left out, and then needs proof", async () => {
  const { model, repo, json } = await setUp();
  for (let index = 0; index < 500; index++)
    repo.write({ [`data/${index}.txt`]: `line ${index}\n`.padEnd(50, "x").repeat(2100) });
  model.queue(reviewAnswer());
  expect(await json(["adversarial-review"])).toMatchObject({
    exitCode: 1,
    verdict: "not-reviewed",
    target: { files: 500 },
  });
  const { prompt } = model.last;
  expect(prompt.length).toBeLessThan(250_000);
  expect(prompt).toMatch(/data\/\d+\.txt \(did not fit\)[^]*and \d+ more/);

  const command = /`(git diff .*) <path>`/.exec(prompt)![1]!;
  model.queue({ run: `${command} data/499.txt | head` }, reviewAnswer());
  const report = await json(["adversarial-review"]);
  expect(report).toMatchObject({ exitCode: 0, verdict: "approve" });
  expect(
    ["data/498.txt", "data/499.txt"].filter((path) => report.target.unseen.includes(path)),
  ).toEqual(["data/498.txt"]);
});
