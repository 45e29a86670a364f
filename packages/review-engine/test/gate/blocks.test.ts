import { writeFileSync } from "node:fs";
import { CodexError } from "@codex-cc/codex-runner";
import { reviewAnswer } from "@codex-cc/testkit";
import { blockOf } from "@codex-cc/testkit/received";
import { expect, test } from "vitest";
import { setUp } from "../setup.ts";
import { AGAIN, approved, blocked, gistOf, idsOf, QUIET } from "./gist.ts";

test("an approval is not asked for again", async () => {
  const { repo, stop } = await setUp();
  repo.write({ "a.txt": "two\n" });
  expect(gistOf(await stop())).toEqual(approved("-one", "+two"));
  repo.commit();
  expect(gistOf(await stop())).toEqual(QUIET);
  repo.write({ "b.txt": "new\n" });
  expect(gistOf(await stop())).toEqual(approved("+new"));
});

test("a false alarm costs one rebuttal and three blocks, and then only a reminder", async () => {
  const { repo, model, stop } = await setUp();
  model.always(reviewAnswer([{ title: "Still wrong" }]));
  repo.write({ "a.txt": "two\n" });
  const first = await stop();
  const handedOver = idsOf(first);
  expect(gistOf(first)).toEqual(blocked("-one", "+two"));
  expect(gistOf(await stop({ ...AGAIN, lastMessage: "No." }))).toEqual(blocked("-one", "+two"));
  expect(blockOf("earlier-findings", model.last)).toContain("Still wrong");
  expect(blockOf("last-message", model.last)).toBe("No.");
  expect(gistOf(await stop(AGAIN))).toEqual(blocked());
  expect(gistOf(await stop(AGAIN))).toEqual({ ...blocked(), blocks: false });

  expect(gistOf(await stop())).toEqual({ ...QUIET, handedOver });
  for (const line of ["First", "Second"]) {
    model.queue(reviewAnswer());
    repo.sh(`echo ${line} >> README.md`);
    expect(gistOf(await stop())).toEqual({ ...approved(`+${line}`), handedOver });
  }

  // Its file is sent whole once it changes, and only a new finding can block.
  repo.write({ "a.txt": "two\nthree\n" });
  expect(gistOf(await stop())).toMatchObject({
    kind: "not-blocking",
    blocks: false,
    sent: [["-one", "+two", "+three"]],
  });
  model.queue(
    reviewAnswer([{ title: "Still wrong" }, { title: "Another", line_start: 2, line_end: 2 }]),
  );
  repo.write({ "a.txt": "two\nfour\n" });
  const last = await stop();
  const another = last.reviewed!.report.findings!.find(({ title }) => title === "Another")!;
  expect(last).toMatchObject({ blocks: true, result: { objections: { ids: [another.id] } } });
});

test("putting the work back resets the count", async () => {
  const { repo, model, limits, stop } = await setUp();
  limits.max_blocks = 1;
  model.always(reviewAnswer([{}]));
  for (let round = 0; round < 2; round++) {
    repo.write({ "a.txt": "two\n" });
    expect(gistOf(await stop())).toEqual(blocked("-one", "+two"));
    repo.write({ "a.txt": "one\n" });
    expect(gistOf(await stop(AGAIN))).toEqual(QUIET);
  }
});

test("a serious finding overrules an approval only if it is grounded", async () => {
  const { repo, model, stop } = await setUp();
  const approve = (finding: object) => reviewAnswer([finding], { verdict: "approve" });
  model.queue(approve({ severity: "high" }), approve({ severity: "critical", file: "none" }));
  repo.write({ "a.txt": "two\n" });
  expect(gistOf(await stop())).toEqual(blocked("-one", "+two"));
  repo.write({ "a.txt": "fixed\n" });
  const second = await stop();
  expect(gistOf(second)).toEqual(approved("-one", "+fixed"));
  expect(second.reviewed?.report.findings).toMatchObject([{ file: "none", grounded: false }]);
});

test("an edit that is made during the review is not approved with it", async () => {
  const { repo, model, stop } = await setUp();
  repo.write({ "a.txt": "two\n" });
  model.queue(() => {
    repo.write({ "a.txt": "two\nlate\n", "late.txt": "later\n" });
    return reviewAnswer();
  });
  await stop();
  expect(gistOf(await stop())).toEqual(approved("+late", "+later"));
});

test("failed reviews block three times in a turn, and the work is still owed in the next", async () => {
  const { repo, model, stop } = await setUp();
  repo.write({ "a.txt": "two\n" });
  model.queue(
    () => {
      throw new CodexError("timeout", "Too slow.");
    },
    reviewAnswer([{ file: "none" }]),
    reviewAnswer([], { verdict: "not-reviewed" }),
    { say: "" },
    { say: "" },
  );
  const failed = { ...blocked("-one", "+two"), kind: "failed" };
  for (const input of [{}, AGAIN, AGAIN]) expect(gistOf(await stop(input))).toEqual(failed);
  expect(gistOf(await stop(AGAIN))).toEqual({ ...failed, blocks: false });

  expect(gistOf(await stop())).toEqual(failed);
  expect(gistOf(await stop(AGAIN))).toEqual(approved("-one", "+two"));
});

test("a failure that a retry cannot mend blocks only once", async () => {
  const { repo, model, stop } = await setUp();
  repo.write({ "a.txt": "two\n" });
  model.always(() => {
    throw new CodexError("sandbox", "No sandbox.");
  });
  expect([await stop(), await stop(AGAIN)]).toMatchObject([
    { result: { kind: "failed", code: "sandbox" }, blocks: true },
    { result: { kind: "failed", code: "sandbox" }, blocks: false },
  ]);
});

test("two sessions and two worktrees each block, and share an approval", async () => {
  const { repo, model, limits, stop } = await setUp();
  limits.max_blocks = 1;
  const linked = repo.path("../linked");
  repo.git("worktree", "add", "--quiet", linked);
  const writeBoth = (text: string) => {
    for (const folder of [repo.root, linked]) writeFileSync(`${folder}/a.txt`, text);
  };
  const places = [{}, { session: "s2" }, { cwd: linked }];

  writeBoth("two\n");
  model.queue(...places.map(() => reviewAnswer([{}])));
  for (const place of places) expect(gistOf(await stop(place))).toEqual(blocked("-one", "+two"));
  writeBoth("fixed\n");
  expect(gistOf(await stop())).toEqual(approved("-one", "+fixed"));
  for (const place of places) expect(gistOf(await stop(place))).toEqual(QUIET);
});
