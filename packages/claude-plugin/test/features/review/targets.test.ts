import { builtInAnswer, Repository, reviewAnswer } from "@codex-cc/testkit";
import { approve, objectTo, sentChanges, sentPaths } from "@codex-cc/testkit/received";
import { expect, test } from "vitest";
import { setUp } from "../../setup.ts";

const TARGETS = [
  {
    args: ["--staged"],
    target: { kind: "uncommitted", source: "index" },
    script: "echo bug >> a.txt; git add a.txt; echo other > a.txt",
  },
  {
    args: ["--head", "topic"],
    target: { kind: "branch", source: "commit" },
    script: `git switch -qc topic; echo first >> a.txt; git commit -qam 1; sed -i s/first/bug/ a.txt
      git commit -qam 2; git switch -q main; echo other > a.txt; git commit -qam 3; echo more > b.txt`,
  },
  {
    args: ["--commit", "HEAD", "--path", "a.*"],
    target: { kind: "commit", source: "commit" },
    script: "echo bug >> a.txt; echo b > b.txt; git add .; git commit -qm 1; echo other > a.txt",
  },
];

test.each(
  ["review", "adversarial-review"].flatMap((command) =>
    TARGETS.map((each) => ({ command, ...each })),
  ),
)(
  "$command $args reviews that content, once, in every format",
  async ({ command, args, target, script }) => {
    const { model, repo, cli, json } = await setUp({
      "a.txt": "one\n",
      // A finding that does not block leaves the receipts standing.
      ".codex-cc.json": '{ "gate": { "block_on": "high" } }',
    });
    repo.sh(script);
    const before = repo.describeAll();
    const line = [command, ...args, "--incremental"];
    expect(await json([...line, "--dry-run"])).toMatchObject({
      target,
      parts: [{ files: ["a.txt"] }],
    });

    model.queue(objectTo(repo.root, "a.txt", 2));
    expect(await json([...line, "--fail-on", "medium"])).toMatchObject({
      exitCode: 4,
      target: { ...target, files: 1 },
      findings: [{ grounded: true, excerpt: "bug" }],
    });
    const print = async (format: string) => (await cli([...line, "--format", format])).stdout;
    expect(await print("text")).toMatch(/1 covered earlier[^]*2 \| bug/);
    expect(JSON.parse(await print("sarif")).runs[0].results).toMatchObject([
      { locations: [{ physicalLocation: { region: { startLine: 2 } } }] },
    ]);
    expect(JSON.parse(await print("rdjson")).diagnostics).toMatchObject([
      { location: { path: "a.txt" } },
    ]);
    expect(model.requests.map(sentChanges)).toEqual([["+bug"]]);
    expect(repo.describeAll()).toBe(before);
  },
);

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
  expect((await json(["adversarial-review", "Plan: x"])).error.message).toMatch(/not sent.*--plan/);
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

test("--head sees every commit of a teammate's branch, and its finding is resolved there alone", async () => {
  const { model, repo, json } = await setUp();
  repo.sh(`git switch -qc topic; echo bug > b.txt; git add .; git commit -qm 1; echo more > c.txt; git add .
    git commit -qm 2; git update-ref refs/remotes/origin/theirs HEAD; git switch -q main`);
  model.queue(reviewAnswer([{ file: "b.txt" }]), approve);
  const first = await json(["adversarial-review", "--head", "origin/theirs"]);
  expect(sentChanges(model.last)).toEqual(["+bug", "+more"]);
  expect(first.branch).toBe("origin/theirs");
  expect((await json(["findings", "--all"])).findings).toMatchObject([
    { status: "open", applies: false },
  ]);

  repo.sh(`git switch -q topic; echo fixed > b.txt; git commit -qam 3
    git update-ref refs/remotes/origin/theirs HEAD; git switch -q main`);
  expect(await json(["adversarial-review", "--head", "origin/theirs"])).toMatchObject({
    verdict: "approve",
    resolved: [first.findings[0].id],
  });
  expect((await json(["review", "--head", "theirs"])).error.message).toContain(
    "Did you mean origin/theirs?",
  );
});

test.each([
  ["--base main..topic", "Use --base main --head topic."],
  ["--commit main...topic", "Use --base main --head topic."],
  ["main..topic", "Use --base main --head topic."],
  ["../src", "review takes no text"],
  ["--head ..topic", "Use --base HEAD --head topic."],
  ["--head=--output=x", "is not a branch, tag or commit"],
  ["--head main --staged", "cannot be used together"],
  ["--plan", "Use adversarial-review --plan."],
])("review %s is refused", async (args, advice) => {
  const { json } = await setUp();
  expect(await json(["review", ...args.split(" ")])).toMatchObject({
    exitCode: 2,
    error: { message: expect.stringContaining(advice) },
  });
});

test("--path takes Git's pathspecs from where it is typed, and reaches into submodules", async () => {
  const { machine, repo, json } = await setUp({ "was-file": "old\n", "src/gone.ts": "old\n" });
  const inner = repo.addSubmodule(machine.repository(undefined, "inner"), "lib");
  inner.write({ "a.txt": "two\n" });
  repo.sh("rm was-file src/gone.ts");
  repo.write({ "was-file/x.ts": "x\n", "src/é b.ts": "x\n", "src/c.snap": "x\n" });
  const chosen = async (cwd: string, ...paths: string[]) => {
    const args = paths.flatMap((path) => ["--path", path]);
    const { coverage, error } = await json(["review", "--dry-run", ...args], {
      cwd: repo.path(cwd),
    });
    return coverage?.map(({ path }: any) => path) ?? `${error.code}: ${error.message}`;
  };
  expect(await chosen("src", ".", ":!*.snap")).toEqual(["src/gone.ts", "src/é b.ts"]);
  expect(await chosen("src", "../lib/a.txt", ":/was-file")).toEqual([
    "lib/a.txt",
    "was-file",
    "was-file/x.ts",
  ]);
  expect(await chosen(".", "lib/", repo.path("src/é b.ts"))).toEqual(["lib/a.txt", "src/é b.ts"]);
  expect(await chosen(".", "src", "scr")).toMatch(/^usage: .*matches "scr"\./);
  expect(await chosen(".", "src", ":!src")).toMatch(/^usage: .*matches "src", ":!src"\./);
  expect(await chosen(".", "../elsewhere")).toMatch(/^usage: .*outside this repository/);
});

test("a file outside --path gets no receipt, and keeps a finding that it shares open", async () => {
  const { model, repo, json } = await setUp({ "caller.txt": "calls both\n" });
  repo.write({ "a.txt": "a\n", "b.txt": "b\n" });
  model.always(approve);
  await json(["review", "--path", "a.txt"]);
  await json(["review", "--incremental"]);
  expect(model.requests.map(sentPaths)).toEqual([["a.txt"], ["b.txt"]]);

  model.queue(reviewAnswer([{ file: "caller.txt" }]));
  const { findings } = await json(["adversarial-review"]);
  expect(await json(["adversarial-review", "--path", "a.txt"])).toMatchObject({
    resolved: [],
    still_open: [findings[0].id],
  });
});

test("--fail-on after a quoted focus is an option", async () => {
  const { model, repo, cli } = await setUp();
  repo.write({ "a.txt": "two\n" });
  model.queue(reviewAnswer([{}]));
  expect((await cli(["adversarial-review", "focus", "--fail-on", "high"])).exitCode).toBe(4);
  expect(model.last.prompt).toMatch(/\n\nfocus$/);
});
