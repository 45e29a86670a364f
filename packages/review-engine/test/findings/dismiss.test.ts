import { at, lines } from "@codex-cc/testkit";
import { offersIn } from "@codex-cc/testkit/received";
import { expect, test } from "vitest";
import { setUpFindings } from "./setup.ts";

test("a dismissal covers the repeats of its finding, and no other problem on its lines or under its id", async () => {
  const { repo, model, review, findBug, dismissFinding } = await setUpFindings();
  const id = await findBug();
  await dismissFinding(id, "It is checked upstream");
  expect(await review([at(5, { title: "Reworded", same_as: id })])).toMatchObject({
    verdict: "approve",
    findings: [{ id, status: "dismissed" }],
  });
  expect(offersIn(model.last)).toMatchObject([
    { id, status: "dismissed", users_reason: "It is checked upstream" },
  ]);

  repo.write({ "b.txt": "new\n" });
  const others = [at(5, { title: "Another problem" }), at(1, { file: "b.txt", same_as: id })];
  expect(await review(others)).toMatchObject({
    verdict: "needs-attention",
    findings: [{ status: "open" }, { status: "open" }],
  });
  expect((await review([at(5, { line_end: 6 })])).findings).toMatchObject([
    { id, status: "dismissed" },
    { status: "open" },
    { status: "open" },
  ]);
});

test("a dismissal lapses with its lines, holds again with them, and can be taken back", async () => {
  const { repo, review, findBug, statuses, dismissFinding } = await setUpFindings();
  const id = await findBug();
  await dismissFinding(id);
  repo.write({ "a.txt": lines({ 5: "worse bug" }) });
  expect(await review([at(5, { same_as: id })])).toMatchObject({
    verdict: "needs-attention",
    findings: [{ id, status: "open" }],
  });
  repo.write({ "a.txt": lines({ 5: "bug" }) });
  expect(await statuses()).toEqual(["dismissed"]);
  await dismissFinding(id, null);
  expect(await statuses()).toEqual(["open"]);

  // The user means the lines as they are when dismissing.
  repo.write({ "a.txt": lines({ 5: "half a fix" }) });
  await dismissFinding(id);
  expect(await statuses()).toEqual(["dismissed"]);
});
