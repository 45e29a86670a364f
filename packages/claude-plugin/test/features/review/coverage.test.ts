import { randomBytes } from "node:crypto";
import { approve, linesOf, sentLines, sentPaths } from "@codex-cc/testkit/received";
import { expect, test } from "vitest";
import { setUp } from "../../setup.ts";

const IMAGE = Buffer.concat([Buffer.from("\x89PNG\0", "latin1"), randomBytes(300_000)]);

test("both commands send an untracked file and an edit inside a submodule, with or without a base", async () => {
  const { machine, model, repo, json } = await setUp();
  repo.addSubmodule(machine.repository({ x: "1\n" }, "library"), "lib").write({ x: "2\n" });
  repo.write({ "untracked.txt": "u\n" });
  model.always(approve);
  for (const args of [["review"], ["adversarial-review", "--base", "HEAD"]]) {
    expect(await json(args)).toMatchObject({
      verdict: "approve",
      target: { files: 2, unseen: [] },
    });
    expect(sentPaths(model.last)).toEqual(["lib/x", "untracked.txt"]);
  }
});

test("a source file between two long lockfiles is reviewed, and they are named as skipped", async () => {
  const { model, repo, cli, json } = await setUp();
  repo.write({
    "Cargo.lock": linesOf("cargo", 3000),
    "main.rs": "fn main() {}\n",
    "poetry.lock": "one = 2\n",
    "yarn.lock": linesOf("yarn", 3000),
  });
  model.always(approve);
  expect((await cli(["review"])).stdout).toContain(`Verdict: approve, no findings

Coverage: 2 files reviewed, 2 skipped

Skipped (lockfile diff over 10 kB): Cargo.lock, yarn.lock
`);
  expect(sentPaths(model.last)).toEqual(["main.rs", "poetry.lock"]);
  expect((await json(["reports"])).reports[0]).toMatchObject({
    target: { unseen: ["Cargo.lock", "yarn.lock"] },
    coverage: [
      { path: "Cargo.lock", state: "skipped", reason: "lockfile" },
      { path: "main.rs", state: "reviewed", reason: null },
      { path: "poetry.lock", state: "reviewed", reason: null },
      { path: "yarn.lock", state: "skipped", reason: "lockfile" },
    ],
  });
});

test("a change whose files are all skipped calls no model, exits 0 and is not approved", async () => {
  const { model, repo, cli, json } = await setUp();
  repo.write({ "logo.png": IMAGE, "big.txt": "line\n".repeat(2e6) });
  expect(await cli(["review", "--fail-on", "low"])).toMatchObject({
    exitCode: 0,
    stdout: `Nothing to review in uncommitted changes: every changed file is skipped, so no model was called.

Skipped (large or filtered, so it waits for its commit): big.txt

Skipped (binary): logo.png
`,
  });
  expect(await json(["adversarial-review"])).toMatchObject({
    exitCode: 0,
    verdict: null,
    target: { files: 2, unseen: ["big.txt", "logo.png"] },
    parts: [],
  });
  expect(await cli(["review", "--format", "sarif"])).toMatchObject({
    exitCode: 0,
    stderr:
      "Skipped (large or filtered, so it waits for its commit): big.txt\nSkipped (binary): logo.png\n",
  });
  expect(model.requests).toEqual([]);
});

test("past --max-parts the largest files are unread, which is exit 1", async () => {
  const { model, repo, cli, json } = await setUp();
  repo.write({ "a.txt": "two\n", "large.txt": linesOf("l", 1500), "mid.txt": linesOf("m", 1000) });
  model.always(approve);
  const run = await cli(["review", "--max-parts", "1"]);
  expect(run.exitCode).toBe(1);
  expect(run.stdout).toContain(`Verdict: NOT REVIEWED

Coverage: 2 files reviewed, 1 unread

Unread (past the limit of --max-parts): large.txt
`);
  expect(model.requests.map(sentPaths)).toEqual([["a.txt", "mid.txt"]]);
  const sarif = await cli([
    "reports",
    (await json(["reports"])).reports[0].id,
    "--format",
    "sarif",
  ]);
  expect(JSON.parse(sarif.stdout).runs[0].invocations[0].executionSuccessful).toBe(false);
});

test("a dry run of 10 MB lists eight parts and each file's state, and calls no model", async () => {
  const { model, repo, cli, json } = await setUp();
  for (let at = 0; at < 100; at++) repo.write({ [`data/${at}.txt`]: linesOf(`${at}`, 980) });
  const plan = await json(["review", "--dry-run"]);
  expect(plan).toMatchObject({
    exitCode: 0,
    dry_run: true,
    parts: { length: 8 },
    coverage: { length: 100 },
  });
  expect(plan.coverage.filter(({ state }: any) => state === "reviewed")).toHaveLength(16);
  expect(plan.estimated_tokens).toBeGreaterThan((16 * 98_000) / 4);
  expect((await cli(["adversarial-review", "--dry-run", "--max-parts", "1"])).stdout).toMatch(
    /^# Dry run on uncommitted changes \(100 files\)\n\nA review would have 1 part and send about 6\d,000 tokens[^]*\nUnread \(past[^]*\n## Part 1: 2 files/,
  );
  expect([model.requests, (await json(["reports"])).reports]).toEqual([[], []]);
});

test("--max-parts takes only a whole number from 1 to 1000", async () => {
  const { json } = await setUp();
  for (const value of ["0", "-1", "1.5", "many", "1001"])
    expect([value, await json(["review", `--max-parts=${value}`])]).toMatchObject([
      value,
      { exitCode: 2, error: { message: expect.stringContaining("from 1 to 1000") } },
    ]);
});

test.skipIf(process.platform !== "linux")(
  "when the sandbox can start no command, the output says that Codex saw only the diff",
  async () => {
    const { machine, model, repo, cli, hook } = await setUp();
    const broken = { env: { PATH: machine.breakSandbox() } };
    const warning = "Codex saw only the diff, because its sandbox could start no command (bwrap: ";
    repo.write({ "a.txt": "two\n" });
    model.always((request) => (request.toolOutput ? approve(request) : { run: "cat a.txt" }));

    expect((await cli(["review"], broken)).stdout).toContain(warning);
    expect((await cli(["adversarial-review"], broken)).stdout).toContain(warning);
    await cli(["setup", "--enable-review-gate"]);
    repo.write({ "a.txt": "three\n" });
    expect((await hook("stop", {}, broken)).systemMessage).toContain(warning);
    expect((await cli(["review"])).stdout).not.toContain("Warning");
    expect(sentLines(model.last)).toHaveLength(2);
  },
);
