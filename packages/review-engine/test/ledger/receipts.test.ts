import { reviewAnswer } from "@codex-cc/testkit";
import { linesOf, sentChanges } from "@codex-cc/testkit/received";
import { expect, test } from "vitest";
import { adversarialPolicy } from "../../src/index.ts";
import { approved, gistOf } from "../gate/gist.ts";
import { setUp } from "../setup.ts";

const FILLER = linesOf("filler", 10);
const INCREMENTAL = { incremental: true };

const statesOf = ({ coverage }: { coverage: { state: string }[] | null }) =>
  coverage?.map(({ state }) => state);

test("receipts add up, and carry over a rebase, but only an incremental review uses them", async () => {
  const { repo, model, review } = await setUp({ "a.txt": FILLER });
  const sinceMain = () => ({ target: { base: repo.git("rev-parse", "main") } });
  repo.git("switch", "-qc", "topic");
  for (const added of ["b\n", "b\nc\n"]) {
    const base = repo.git("rev-parse", "HEAD");
    const head = repo.commit({ "a.txt": FILLER + added });
    await review({ target: { kind: "commit", base, head } });
  }
  expect(await review({ ...INCREMENTAL, ...sinceMain() })).toMatchObject({
    verdict: "approve",
    coverage: [{ path: "a.txt", state: "earlier", reason: null }],
    parts: [],
  });

  repo.git("switch", "-q", "main");
  repo.commit({ "a.txt": `theirs\n${FILLER}` });
  repo.sh("git switch -q topic; git rebase -q main; echo d >> a.txt");
  await review({ ...INCREMENTAL, ...sinceMain() });
  await review(sinceMain());
  expect(model.requests.map(sentChanges)).toEqual([
    ["+b"],
    ["+c"],
    ["+c", "+d"],
    ["+b", "+c", "+d"],
  ]);

  repo.sh("chmod +x a.txt");
  expect(statesOf(await review({ ...INCREMENTAL, ...sinceMain() }))).toEqual(["reviewed"]);
});

test("a receipt does not cover the unreviewed line beside its own", async () => {
  const { repo, model, review } = await setUp({ "a.txt": FILLER });
  repo.commit({ "a.txt": `${FILLER}unreviewed\n` });
  repo.sh("echo reviewed >> a.txt");
  await review();
  await review({ ...INCREMENTAL, target: { base: repo.git("rev-parse", "HEAD^") } });
  expect(sentChanges(model.last)).toContain("+unreviewed");
});

test("an objection that points nowhere, and a review with a focus, earn no receipt", async () => {
  const { repo, model, review } = await setUp();
  repo.write({ "a.txt": "two\n" });
  model.queue(reviewAnswer([{ file: "none" }]));
  await review();
  await review({ policy: adversarialPolicy("The names.") });
  expect((await review(INCREMENTAL)).requests.map(sentChanges)).toEqual([["-one", "+two"]]);
});

test("an open finding of an earlier file is reported again, and a blocking one suspends its receipts", async () => {
  const { repo, model, terms, review, dismissFinding } = await setUp();
  repo.write({ "a.txt": "minor\n", "b.txt": "wrong\n" });
  terms.blockOn = "high";
  model.queue(reviewAnswer([{ file: "b.txt" }, { title: "Minor", severity: "medium" }]));
  const [serious, minor] = (await review()).findings!;
  // A review that fails adds nothing to the ledger.
  model.queue({ say: "" });
  expect((await review(INCREMENTAL)).requests.map(sentChanges)).toEqual([["+wrong"]]);

  await dismissFinding(serious!.id!);
  expect(await review(INCREMENTAL)).toMatchObject({
    verdict: "approve",
    coverage: [{ state: "earlier" }, { state: "earlier" }],
    findings: [{ id: minor!.id }],
    requests: [],
  });
});

test("a receipt whose finding is lost costs a review", async () => {
  const { repo, model, stored, review } = await setUp();
  repo.write({ "a.txt": "two\n", "b.txt": "new\n" });
  model.queue(reviewAnswer([{}]));
  await review();
  stored.events.length = 0;
  expect(statesOf(await review(INCREMENTAL))).toEqual(["reviewed", "earlier"]);
});

test("a file whose approved content is pruned is compared with its origin", async () => {
  const { repo, stop } = await setUp();
  repo.write({ "a.txt": "two\n" });
  await stop();
  repo.write({ "a.txt": "three\n" });
  repo.git("gc", "--quiet", "--prune=now");
  expect(gistOf(await stop())).toEqual(approved("-one", "+three"));
});
