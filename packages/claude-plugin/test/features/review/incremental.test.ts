import { writeFileSync } from "node:fs";
import { builtInAnswer } from "@codex-cc/testkit";
import { approve, linesOf, sentChanges } from "@codex-cc/testkit/received";
import { expect, test } from "vitest";
import { asClaude, setUp } from "../../setup.ts";

const FILLER = linesOf("filler", 10);

async function setUpReviews() {
  const world = await setUp({ "a.txt": FILLER });
  world.model.always(approve);
  /** What `--incremental` would make of each file. */
  const states = async () =>
    (await world.json(["review", "--incremental", "--dry-run"])).coverage.map(
      ({ state }: { state: string }) => state,
    );
  return { ...world, states };
}

test("every review writes receipts, but only --incremental uses them", async () => {
  const { repo, model, cli, json } = await setUpReviews();
  repo.commit({ "a.txt": `${FILLER}b\n` });
  await cli(["review", "--commit", "HEAD"]);
  expect(await json(["review", "--incremental", "--base", "HEAD^"])).toMatchObject({
    verdict: "approve",
    coverage: [{ path: "a.txt", state: "earlier", reason: null }],
    parts: [],
    exitCode: 0,
  });
  await cli(["review", "--base", "HEAD^"]);
  expect(model.requests.map(sentChanges)).toEqual([["+b"], ["+b"]]);
});

test("prose, a focus and Claude's choice of model earn no receipt", async () => {
  const { repo, model, cli, states } = await setUpReviews();
  repo.write({ "a.txt": "two\n" });
  model.queue({ say: "Looks fine." });
  await cli(["review"]);
  await cli(["adversarial-review", "The names."]);
  await cli(["review", "--model", "small"], asClaude());
  expect([model.requests.length, await states()]).toEqual([3, ["reviewed"]]);
});

test("an open finding of an earlier file is printed again, and counts for --fail-on", async () => {
  const { repo, model, cli, json } = await setUpReviews();
  repo.write({ "a.txt": "minor\n", "b.txt": "wrong\n" });
  await cli(["setup", "--block-on", "high"]);
  model.queue(
    builtInAnswer([
      { title: "Serious", priority: 1, path: repo.path("b.txt"), line: 1 },
      { title: "Minor", priority: 2, path: repo.path("a.txt"), line: 1 },
    ]),
  );
  const [serious, minor] = (await json(["review"])).findings;

  await cli(["dismiss", serious.id]);
  const { stdout, exitCode } = await cli(["review", "--incremental", "--fail-on", "medium"]);
  expect(stdout).toMatch(
    /Verdict: approve, 1 finding\n\nCoverage: 0 files reviewed, 2 covered earlier/,
  );
  expect(stdout).toContain(`Finding ${minor.id} (still open)`);
  expect([exitCode, model.requests.length]).toEqual([4, 1]);
});

test("a damaged receipt is reported, and costs a review", async () => {
  const { repo, model, cli, states, stateFiles } = await setUpReviews();
  repo.write({ "a.txt": "two\n", "b.txt": "new\n" });
  await cli(["adversarial-review"]);
  for (const file of stateFiles(/^receipts.*\.json$/)) writeFileSync(file, "{");
  expect((await cli(["review", "--incremental"])).stderr).toContain("is reviewed again");
  expect(sentChanges(model.last)).toContain("+new");
  expect(await states()).toEqual(["earlier", "earlier"]);
});
