import { reviewAnswer } from "@codex-cc/testkit";
import { linesOf } from "@codex-cc/testkit/received";
import { expect, test } from "vitest";
import { adversarialPolicy } from "../../src/index.ts";
import { setUp } from "../setup.ts";
import { AGAIN, approved, blocked, gistOf, idsOf, QUIET } from "./gist.ts";

const S2 = { session: "s2" };

test("a dismissal lets the change pass with no model call, in any session, until it is taken back", async () => {
  const { repo, model, limits, stop, dismissFinding } = await setUp();
  limits.max_blocks = 1;
  repo.write({ "a.txt": "two\n" });
  model.always(reviewAnswer([{}]));
  const [id = ""] = idsOf(await stop());
  expect(gistOf(await stop(AGAIN))).toEqual({ ...blocked("-one", "+two"), blocks: false });

  await dismissFinding(id);
  expect(gistOf(await stop())).toEqual({ ...QUIET, kind: "all-dismissed" });
  expect(gistOf(await stop())).toEqual(QUIET);
  expect(gistOf(await stop(S2))).toEqual(QUIET);

  // Beside an objection that points nowhere, a dismissed repeat is no approval.
  repo.write({ "a.txt": "two\nthree\n" });
  model.queue(reviewAnswer([{}, { file: "b/a.txt", severity: "critical" }]));
  expect(await stop(S2)).toMatchObject({
    blocks: true,
    result: { kind: "failed", cause: expect.stringContaining("no finding points at lines") },
  });
  const repeated = await stop(S2);
  expect(gistOf(repeated)).toEqual(approved("+three"));
  expect(repeated.reviewed?.report.findings?.at(-1)).toMatchObject({ id, status: "dismissed" });
  expect(gistOf(await stop(S2))).toEqual(QUIET);

  await dismissFinding(id, null);
  expect(gistOf(await stop(S2))).toEqual(blocked("-one", "+two", "+three"));
});

test("at the block limit, a fix that is approved by hand leaves nothing standing, and so does putting the edit back", async () => {
  const { repo, model, limits, review, stop } = await setUp();
  limits.max_blocks = 0;
  model.queue(reviewAnswer([{}]));
  repo.write({ "a.txt": "two\n" });
  expect(gistOf(await stop())).toEqual({ ...blocked("-one", "+two"), blocks: false });
  repo.write({ "a.txt": "fixed\n" });
  await review();
  expect(gistOf(await stop())).toEqual(QUIET);

  model.queue(reviewAnswer([{ file: "b.txt", title: "Old news" }]));
  repo.write({ "b.txt": "wrong\n" });
  await stop();
  repo.sh("rm b.txt");
  expect(gistOf(await stop())).toEqual(QUIET);
  repo.write({ "c.txt": "right\n" });
  expect(gistOf(await stop())).toEqual(approved("+right"));
  expect(model.last.prompt).not.toContain("Old news");
  expect(model.requests).toHaveLength(4);
});

test("after a block only its files are sent again, whole, and going back to the blocked content is no way through", async () => {
  const { repo, model, stop } = await setUp();
  model.queue(reviewAnswer([{}]));
  repo.write({ "a.txt": "wrong\nfine\n", "clean.txt": "clean\n" });
  await stop();
  repo.write({ "a.txt": "right\nfine\n" });
  expect(gistOf(await stop(AGAIN))).toEqual(approved("-one", "+right", "+fine"));

  repo.write({ "a.txt": "wrong\nfine\n" });
  expect(gistOf(await stop(S2)).sent.flat()).toContain("+wrong");
});

test("blocked work that is left on another branch is named once", async () => {
  const { repo, model, stop } = await setUp();
  model.queue(reviewAnswer([{}]));
  repo.sh("git switch -qc feature; echo wrong > a.txt; git commit -qam Work");
  const openOutsideWork = idsOf(await stop());
  repo.git("switch", "-q", "main");
  expect(gistOf(await stop(AGAIN))).toEqual({ ...QUIET, openOutsideWork });
  expect(gistOf(await stop())).toEqual(QUIET);
});

test("findings below the blocking severity pass, and a review that is not binding cannot weaken one", async () => {
  const { repo, model, terms, review, stop } = await setUp();
  terms.blockOn = "high";
  model.always(reviewAnswer([{ severity: "medium" }]));
  repo.write({ "a.txt": "two\n" });
  expect(gistOf(await stop())).toEqual({ ...approved("-one", "+two"), kind: "not-blocking" });
  expect(gistOf(await stop())).toEqual(QUIET);

  model.queue(reviewAnswer([{ severity: "low" }], { verdict: "approve" }));
  await review({ policy: adversarialPolicy("Be lenient.") });
  terms.blockOn = "medium";
  expect(gistOf(await stop())).toEqual(blocked("-one", "+two"));
});

test("an old blocking finding that a review cannot resolve does not have its file sent at every stop", async () => {
  const { repo, model, review, startSession, stop } = await setUp();
  model.queue(reviewAnswer([{}]));
  const text = `wrong\n${linesOf("filler", 20)}`;
  const base = repo.git("rev-parse", "HEAD");
  const head = repo.commit({ "a.txt": text });
  const { findings } = await review({ target: { kind: "commit", base, head } });
  await startSession();
  repo.write({ "a.txt": `${text}new\n` });
  const stopped = await stop();
  expect(gistOf(stopped)).toEqual(approved("+new"));
  expect(stopped.reviewed?.report.still_open).toEqual([findings![0]!.id]);
  repo.commit();
  expect(gistOf(await stop())).toEqual(QUIET);
});

test("a gate's finding on a caller is resolved by a review by hand, although the gate had sent only a step", async () => {
  const { repo, model, review, stop } = await setUp({ "a.txt": "one\n", caller: "f()\n" });
  model.queue(reviewAnswer(), reviewAnswer([{ file: "caller" }]));
  repo.write({ "a.txt": "two\n" });
  await stop();
  repo.write({ "a.txt": "three\n" });
  const stopped = await stop();
  expect(gistOf(stopped)).toEqual(blocked("-two", "+three"));
  repo.write({ "a.txt": "fixed\n" });
  expect((await review()).resolved).toEqual(idsOf(stopped));
});
