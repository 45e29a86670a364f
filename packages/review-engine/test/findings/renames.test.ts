import { at, lines } from "@codex-cc/testkit";
import { offersIn } from "@codex-cc/testkit/received";
import { expect, test } from "vitest";
import { BY_CLAUDE, setUpFindings } from "./setup.ts";

/** A finding on line 5 of a.txt, which is an uncommitted new file. */
async function withNewFile(others = {}) {
  const world = await setUpFindings({ "other.txt": "one\n" });
  world.repo.write({ "a.txt": lines({ 5: "bug" }), ...others });
  return { ...world, id: await world.report(at(5)) };
}

const COMMIT = "git add -A; git commit -qm Work";
const PRUNE = "git gc -q --prune=now";

test.each([
  ["twice", "mv a.txt x.txt; mv x.txt b.txt"],
  ["in two commits", `${COMMIT}; mv a.txt x.txt; ${COMMIT}; mv x.txt b.txt; ${COMMIT}`],
  ["by amending", `${COMMIT}; git mv a.txt b.txt; git commit -q --amend --no-edit`],
  ["after Git pruned what was reviewed", `${PRUNE}; mv a.txt b.txt`],
  [
    "in a commit, after an edit and after Git pruned what was reviewed",
    `echo more >> a.txt; ${COMMIT}; ${PRUNE}; mv a.txt b.txt; ${COMMIT}`,
  ],
  [
    "in a commit, after it has grown beyond recognition",
    `seq 500 >> a.txt; ${COMMIT}; mv a.txt b.txt; ${COMMIT}`,
  ],
])("a dismissal follows a file that is renamed %s", async (_name, script) => {
  const { repo, id, list, dismissFinding } = await withNewFile();
  await dismissFinding(id);
  repo.sh(script);
  expect(await list()).toMatchObject([{ status: "dismissed", file: "b.txt", line: 5 }]);
});

test.each(["open", "dismissed"])(
  "a finding that is %s stays with its renamed file when a new file takes the old name",
  async (status) => {
    const { repo, id, review, list, dismissFinding } = await withNewFile();
    if (status === "dismissed") await dismissFinding(id);
    repo.sh("mv a.txt b.txt");
    await list();
    repo.write({ "a.txt": "something else\n" });
    expect(await review([], BY_CLAUDE)).toMatchObject({ resolved: [] });
    expect(await list()).toMatchObject([{ status, file: "b.txt", line: 5 }]);
    repo.sh("mv a.txt swap; mv b.txt a.txt; mv swap b.txt");
    expect(await list()).toMatchObject([{ status, file: "a.txt", line: 5 }]);
  },
);

test("deleting a new file resolves its finding, though a similar file was there beside it", async () => {
  const { repo, list } = await withNewFile({ "similar.txt": lines() });
  repo.sh("rm a.txt");
  expect(await list()).toMatchObject([{ status: "resolved", file: "a.txt" }]);
});

test("a dismissal does not cover a copy of its file, even once the original is deleted", async () => {
  const { repo, id, review, dismissFinding } = await withNewFile({ "b.txt": lines({ 5: "bug" }) });
  await dismissFinding(id);
  repo.sh("rm a.txt");
  expect(await review([at(5, { file: "b.txt" })])).toMatchObject({
    findings: [{ status: "open" }],
  });
});

test("when two files swap names, both are sent whole and a dismissal covers neither", async () => {
  const { repo, id, review, dismissFinding } = await withNewFile();
  await dismissFinding(id);
  repo.commit();
  repo.sh("mv a.txt swap; mv other.txt a.txt; mv swap other.txt");
  const { findings, requests } = await review([at(1), at(5, { file: "other.txt" })]);
  expect(findings).toMatchObject([{ status: "open" }, { status: "open" }]);
  expect(requests[0]!.prompt).toContain("\n+bug\n");
});

test("renaming a file is no change that lets Claude's review resolve its finding, but a fix is", async () => {
  const { repo, review, findBug } = await setUpFindings();
  const id = await findBug();
  repo.sh(`${COMMIT}; mv a.txt b.txt; ${COMMIT}`);
  const byClaude = { ...BY_CLAUDE, base: "start" };
  expect(await review([], byClaude)).toMatchObject({
    verdict: "needs-attention",
    findings: [{ id, file: "b.txt" }],
  });
  repo.write({ "b.txt": lines({ 5: "fixed" }) });
  expect(await review([], byClaude)).toMatchObject({ verdict: "approve", resolved: [id] });
});

test("a finding is resolved by putting its file back under another name", async () => {
  const { repo, findBug, statuses } = await setUpFindings();
  await findBug();
  repo.sh("git checkout -q a.txt; git mv a.txt b.txt");
  expect(await statuses()).toEqual(["resolved"]);
});

test("a review of the index or of a commit is offered a dismissal under the name that the file has there", async () => {
  const { repo, model, id, review, dismissFinding } = await withNewFile();
  await dismissFinding(id);
  repo.sh(`${COMMIT}; git mv a.txt b.txt; echo more >> b.txt; git add b.txt; mv b.txt c.txt`);
  for (const [file, options] of [
    ["a.txt", { commit: "HEAD" }],
    ["b.txt", { only: "staged" }],
    ["c.txt", {}],
  ] as const) {
    expect((await review([at(5, { file })], options)).verdict).toBe("approve");
    expect(offersIn(model.last)).toMatchObject([{ id, status: "dismissed", file }]);
  }
});

test("each worktree has a finding under its own name for the file, and one dismissal serves both", async () => {
  const { repo, id, review, list, dismissFinding } = await withNewFile();
  repo.sh(`${COMMIT}; git worktree add -q ../second; cd ../second; mv a.txt b.txt; ${COMMIT}`);
  const cwd = repo.path("../second");
  expect(await review([at(5, { file: "b.txt" })], { cwd, base: "start" })).toMatchObject({
    still_open: [id],
  });
  expect(await list()).toMatchObject([{ status: "open", applies: true, file: "a.txt" }]);
  await dismissFinding(id);
  expect(await list(cwd)).toMatchObject([{ status: "dismissed", file: "b.txt" }]);
});

test.each(["before", "after"])(
  "an edit that was there all along does not let Claude close a commit's finding, if its file is renamed %s the report",
  async (when) => {
    const { repo, review, report } = await setUpFindings();
    repo.commit({ "a.txt": lines({ 5: "bug" }) });
    repo.write({ "a.txt": lines({ 5: "bug", 30: "staged" }) });
    repo.sh("git add a.txt");
    if (when === "before") repo.sh("mv a.txt b.txt");
    const id = await report(at(5), { commit: "HEAD" });
    if (when === "after") repo.sh("mv a.txt b.txt");
    repo.write({ "notes.txt": "x\n" });
    for (const target of [{ only: "staged" }, {}] as const)
      expect(await review([], { ...target, ...BY_CLAUDE, base: "start" })).toMatchObject({
        still_open: [id],
      });
    repo.write({ "b.txt": lines({ 5: "fixed" }) });
    expect(await review([], { ...BY_CLAUDE, base: "HEAD" })).toMatchObject({ resolved: [id] });
  },
);

test("a staged fix resolves a finding although the working tree has the file under another name", async () => {
  const { repo, review, findBug } = await setUpFindings();
  const id = await findBug();
  repo.write({ "a.txt": lines({ 5: "fixed" }) });
  repo.sh("git add a.txt; mv a.txt b.txt");
  expect(await review([], { only: "staged" })).toMatchObject({ resolved: [id] });
});
