import { builtInAnswer, Repository, reviewAnswer } from "@codex-cc/testkit";
import { expect, test } from "vitest";
import { setUp } from "../../setup.ts";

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
  model.queue(builtInAnswer());
  const report = await json(["review", "--base", "main"], { cwd: clone.root });
  expect(report).toMatchObject({
    verdict: "approve",
    target: { kind: "branch", base: upstream, files: 1 },
  });
  expect(model.last.prompt).toContain("+mine");
  expect(model.last.prompt).not.toContain("theirs");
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
