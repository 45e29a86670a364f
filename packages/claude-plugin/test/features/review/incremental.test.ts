import { rmSync, writeFileSync } from "node:fs";
import { builtInAnswer, reviewAnswer } from "@codex-cc/testkit";
import { approve, linesOf, sentChanges } from "@codex-cc/testkit/received";
import { expect, test } from "vitest";
import { asClaude, setUp } from "../../setup.ts";

const FILLER = linesOf("filler", 10);

async function setUpReviews() {
  const world = await setUp({ "a.txt": FILLER });
  world.model.always(approve);
  /** What `--incremental` would make of each file. */
  const states = async (...args: string[]) =>
    (await world.json(["review", "--incremental", "--dry-run", ...args])).coverage.map(
      ({ state }: { state: string }) => state,
    );
  return { ...world, states };
}

test("receipts add up, and carry over a rebase, but only --incremental uses them", async () => {
  const { repo, model, cli, json, states } = await setUpReviews();
  repo.git("switch", "-qc", "topic");
  for (const added of ["b\n", "b\nc\n"]) {
    repo.commit({ "a.txt": FILLER + added });
    await cli(["review", "--commit", "HEAD"]);
  }
  expect(await json(["review", "--incremental"])).toMatchObject({
    verdict: "approve",
    coverage: [{ path: "a.txt", state: "earlier", reason: null }],
    parts: [],
    exitCode: 0,
  });

  repo.git("switch", "-q", "main");
  repo.commit({ "a.txt": `theirs\n${FILLER}` });
  repo.sh("git switch -q topic; git rebase -q main; echo d >> a.txt");
  await cli(["review", "--incremental", "--base", "main"]);
  await cli(["review", "--base", "main"]);
  expect(model.requests.map(sentChanges)).toEqual([
    ["+b"],
    ["+c"],
    ["+c", "+d"],
    ["+b", "+c", "+d"],
  ]);

  repo.sh("chmod +x a.txt");
  expect(await states("--base", "main")).toEqual(["reviewed"]);
});

test("a receipt does not cover the unreviewed line beside its own", async () => {
  const { repo, model, cli } = await setUpReviews();
  repo.commit({ "a.txt": `${FILLER}unreviewed\n` });
  repo.sh("echo reviewed >> a.txt");
  await cli(["review"]);
  await cli(["review", "--incremental", "--base", "HEAD^"]);
  expect(sentChanges(model.last)).toContain("+unreviewed");
});

test("prose, an objection that points nowhere, a focus and Claude's choice of model earn no receipt", async () => {
  const { repo, model, cli, states } = await setUpReviews();
  repo.write({ "a.txt": "two\n" });
  model.queue({ say: "Looks fine." }, reviewAnswer([{ file: "none" }]));
  await cli(["review"]);
  await cli(["adversarial-review"]);
  await cli(["adversarial-review", "The names."]);
  await cli(["review", "--model", "small"], asClaude());
  expect([model.requests.length, await states()]).toEqual([4, ["reviewed"]]);
});

test("an open finding of an earlier file is reported again, and a blocking one suspends its receipts", async () => {
  const { repo, model, cli, json, states } = await setUpReviews();
  repo.write({ "a.txt": "minor\n", "b.txt": "wrong\n" });
  await cli(["setup", "--block-on", "high"]);
  model.queue(
    builtInAnswer([
      { title: "Serious", priority: 1, path: repo.path("b.txt"), line: 1 },
      { title: "Minor", priority: 2, path: repo.path("a.txt"), line: 1 },
    ]),
  );
  const [serious, minor] = (await json(["review"])).findings;
  expect(await states()).toEqual(["earlier", "reviewed"]);

  await cli(["dismiss", serious.id]);
  const { stdout, exitCode } = await cli(["review", "--incremental", "--fail-on", "medium"]);
  expect(stdout).toMatch(
    /Verdict: approve, 1 finding\n\nCoverage: 0 files reviewed, 2 covered earlier/,
  );
  expect(stdout).toContain(`Finding ${minor.id} (still open)`);
  expect([exitCode, model.requests.length]).toEqual([4, 1]);
});

test("a damaged receipt, or one whose finding is lost, costs a review", async () => {
  const { machine, repo, model, cli, states, stateFiles } = await setUpReviews();
  repo.write({ "a.txt": "two\n", "b.txt": "new\n" });
  model.queue(reviewAnswer([{}]));
  await cli(["adversarial-review"]);
  rmSync(`${machine.stateHome}/findings`, { recursive: true });
  expect(await states()).toEqual(["reviewed", "earlier"]);

  for (const file of stateFiles(/^receipts.*\.json$/)) writeFileSync(file, "{");
  expect((await cli(["review", "--incremental"])).stderr).toContain("is reviewed again");
  expect(sentChanges(model.last)).toContain("+new");
  expect(await states()).toEqual(["earlier", "earlier"]);
});
