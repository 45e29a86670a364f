import { readdirSync, readFileSync } from "node:fs";
import { at, type Files, lines, reviewAnswer } from "@codex-cc/testkit";
import { approve, offersIn, sentPaths } from "@codex-cc/testkit/received";
import { expect, test } from "vitest";
import { asClaude } from "../../setup.ts";
import { setUpPush } from "../pre-push/setup.ts";

const FAULTY = { "p.txt": lines({ 5: "bug" }) };
const BUG = at(5, { file: "p.txt" });

/** A branch with a finding, whose dismissal was shared by someone with another state folder. */
async function setUpShared(files: Files = FAULTY, finding: object = BUG, reason = "Fine") {
  const world = await setUpPush();
  const { machine, model, repo, json } = world;
  const author = { env: { CODEX_CC_HOME: machine.folder("author's state") } };
  repo.git("switch", "-qc", "topic");
  repo.commit(files);
  model.queue(reviewAnswer([finding]));
  const { id } = (await json(["adversarial-review"], author)).findings[0];
  const [path] = (await json(["dismiss", "--share", id, reason], author)).shared;
  /** It repeats the finding in other words, with the id if it is offered one. */
  model.always((request) =>
    reviewAnswer([{ ...finding, title: "Reworded", same_as: offersIn(request)[0]?.id }]),
  );
  const review = (...args: string[]) =>
    json(["adversarial-review", "--base", "main", "--fail-on", "high", ...args]);
  const merge = () =>
    repo.sh("git add -A; git commit -qm x; git push -q --no-verify origin HEAD:main");
  return { ...world, id, path, author, review, merge };
}

test("a change's own dismissal counts only when it is trusted, which Claude may not ask for", async () => {
  const { repo, json, review, id } = await setUpShared();
  repo.commit();
  const refused = await json(["review", "--trust-dismissals"], asClaude());
  expect(refused.error.code).toBe("user-decision");
  const plain = await review();
  expect([plain.exitCode, plain.warnings]).toEqual([
    4,
    [
      `These shared dismissals came with the change, so they did not count: ${id}. A review with --trust-dismissals counts them.`,
    ],
  ]);
});

test("no dismissal that Claude commits or pushes to its branch weakens the gate or pre-push", async () => {
  const { model, repo, json, hook, stop, push, id } = await setUpShared();
  repo.sh("git reset -q main; git add .codex-cc-dismissals; git commit -qm excuse");
  repo.git("push", "-q", "--no-verify", "origin", "topic");
  const session = { session_id: "s2" };
  repo.sh("git stash -qu");
  await hook("session-start", { ...session, source: "startup" });
  repo.sh("git stash pop -q");

  // Its own review has the dismissal at its base, and so earns an approval.
  expect(await json(["adversarial-review"], asClaude("s2"))).toMatchObject({
    verdict: "approve",
    findings: [{ id, status: "dismissed" }],
  });
  expect((await stop(session)).decision).toBe("block");
  expect(offersIn(model.last).map(({ status }) => status)).not.toContain("dismissed");
  repo.commit();
  expect((await push("origin topic")).isPushed).toBe(false);
});

test("nor does an approval by a reviewer that such a dismissal has silenced", async () => {
  const { model, repo, review, push } = await setUpShared();
  repo.commit();
  model.queue(approve);
  expect((await review("--trust-dismissals")).verdict).toBe("approve");
  expect((await push("origin topic")).isPushed).toBe(false);
  expect(sentPaths(model.last)).toContain("p.txt");
});

test("a dismissal that is only fetched counts in pre-push and in the list, and can be reopened here", async () => {
  const { repo, mate, matePushes, json, push, id, path } = await setUpShared();
  matePushes(() => mate.write({ [path]: repo.read(path) }));
  repo.sh(`rm ${path}; git fetch -q`);
  expect((await push("origin topic")).isPushed).toBe(true);
  expect((await json(["findings", "--all"])).findings).toMatchObject([
    { id, status: "dismissed", title: "Wrong value", dismissal_reason: "Fine" },
  ]);
  await json(["dismiss", "--reopen", id]);
  expect((await json(["findings"])).findings).toMatchObject([{ id, status: "open" }]);
});

test("a file that people have saved differently counts, and a broken one is named and spoils no other", async () => {
  const { repo, review, path } = await setUpShared();
  const text = repo.read(path);
  const edited = text.replace('"Fine"', '"Très bien", "note": 1').replaceAll("\n", "\r\n\r\n");
  const broken = {
    cut: [text.slice(0, -9), "it is not valid JSON"],
    empty: ["", "it is not valid JSON"],
    merged: [`<<<<<<< HEAD\n${text}=======\n`, "a merge conflict is not resolved"],
    newer: [text.replace('"version": 1', '"version": 2'), "a newer codex-cc wrote it"],
    wide: [text.replace('"anchors"', '"x"'), "anchors is missing or wrong"],
  };
  const folder = ".codex-cc-dismissals";
  repo.write({ [path]: `\uFEFF${edited}`, [`${folder}/README.md`]: "Ask first.\n" });
  for (const [name, [content]] of Object.entries(broken))
    repo.write({ [`${folder}/${name}.json`]: content! });
  const { exitCode, findings, warnings } = await review("--trust-dismissals");
  expect([exitCode, findings[0].dismissal_reason]).toEqual([0, "Très bien"]);
  expect(warnings.slice(1)).toEqual(
    Object.entries(broken).map(
      ([name, [, cause]]) =>
        `${folder}/${name}.json cannot be read: ${cause}. That dismissal does not count.`,
    ),
  );
});

test("the file is short, and has no code, no secret and of the reviewer's words only the title", async () => {
  const token = `ghp_${"a1B2c3".repeat(6)}`;
  const { repo, id, path } = await setUpShared(
    { "p.txt": lines({ 5: "pin = 98214" }) },
    { ...BUG, title: `Leaks ${token}`, body: "The pin 98214 is here." },
    `${token} is fake, as is DB_PASSWORD=hunter22`,
  );
  const text = repo.read(path);
  expect(JSON.parse(text)).toEqual({
    version: 1,
    id,
    reason: "[secret: GitHub token] is fake, as is DB_PASSWORD=[secret: value]",
    date: expect.stringMatching(/^\d{4}-\d\d-\d\d$/),
    severity: "high",
    title: "Leaks [secret: GitHub token]",
    file: "p.txt",
    line_start: 5,
    line_end: 5,
    anchors: [expect.objectContaining({ start: 5 })],
  });
  expect(text.split("\n").length).toBeLessThan(22);
});

test.each([
  ["on a caller outside the diff", FAULTY, at(3)],
  ["on lines that were deleted", { "b.txt": "short\n" }, at(30, { file: "b.txt" })],
  ["on lines that do not exist", FAULTY, at(99, { file: "p.txt" })],
])("a finding %s can be shared", async (_name, files, finding) => {
  const { review, id } = await setUpShared(files, finding);
  expect(await review("--trust-dismissals")).toMatchObject({
    exitCode: 0,
    findings: [{ id, status: "dismissed" }],
  });
});

test("a committed key for tests can be shared, even where it already has another id", async () => {
  const { model, repo, review, path } = await setUpShared({ ...FAULTY, "test.pem": "k3y-t3xt\n" });
  model.always(approve);
  expect(repo.read(path)).not.toContain("k3y");
  expect((await review()).exitCode).toBe(4);
  expect((await review("--trust-dismissals")).exitCode).toBe(0);
});

test("it covers the same finding under another id, if that has the same title and lines", async () => {
  const { model, review } = await setUpShared();
  model.queue(reviewAnswer([BUG]), approve);
  expect((await review()).exitCode).toBe(4);
  expect((await review("--trust-dismissals")).exitCode).toBe(0);
});

test("it follows a rename that was merged before this clone looked", async () => {
  const { model, repo, json, merge, id } = await setUpShared();
  repo.sh("git add -A; git commit -qm shared; git mv p.txt q.txt");
  merge();
  repo.write({ "q.txt": lines({ 5: "bug", 7: "new" }) });
  model.queue(approve);
  await json(["adversarial-review"]);
  expect(offersIn(model.last)).toMatchObject([{ id, status: "dismissed", file: "q.txt" }]);
});

test("one whose lines were edited long ago is not open in a new clone", async () => {
  const { repo, json, merge } = await setUpShared();
  repo.write({ "p.txt": lines({ 5: "other" }) });
  merge();
  expect((await json(["findings"])).findings).toEqual([]);
});

test("reopening says that the file remains, and with --share deletes it", async () => {
  const { repo, cli, id, path, author } = await setUpShared();
  expect((await cli(["dismiss", "--reopen", id], author)).stdout).toContain(
    `Others still have it dismissed. To end that: codex-cc dismiss --reopen --share ${id}`,
  );
  expect((await cli(["dismiss", "--reopen", "--share", id], author)).stdout).toContain(
    `Deleted ${path}.`,
  );
  expect(repo.git("status", "--short")).toBe("");
});

test("--share says if Git ignores the file, and writes through no link", async () => {
  const { machine, repo, cli, id, author } = await setUpShared();
  repo.write({ ".gitignore": ".codex-cc*\n" });
  expect((await cli(["dismiss", "--share", id], author)).stdout).toContain("git add --force");
  const outside = machine.folder("outside");
  repo.sh(`rm -r .codex-cc-dismissals; ln -s '${outside}' .codex-cc-dismissals`);
  expect((await cli(["dismiss", "--share", id], author)).stderr).toContain("is a symbolic link");
  expect(readdirSync(outside)).toEqual([]);
});

test("any CI's log has a command that works as a slash command, and a cut one changes nothing", async () => {
  const { machine, model, repo, cli, hook, json } = await setUpPush();
  repo.write(FAULTY);
  model.queue(reviewAnswer([BUG]));
  const ci = { env: { CI: "true", CODEX_CC_HOME: machine.folder("ci") } };
  const { stdout } = await cli(["adversarial-review"], ci);
  expect(stdout).toContain("This job has no --trust-dismissals");
  const args = /^codex-cc dismiss (.*)/m.exec(stdout)![1]!;
  const type = async (command_args: string) =>
    (await hook("typed-command", { command_name: "codex:dismiss", command_args })).reason;
  expect(await type(args.slice(0, -3))).toContain("is cut short or changed");
  expect((await json(["findings", "--all"])).findings).toEqual([]);
  repo.write({ "p.txt": lines({ 5: "bug, explained" }) });
  expect(await type(args)).toContain("this checkout does not have those");
  repo.write(FAULTY);
  expect(await type(`${args} It's meant`)).toContain("Wrote .codex-cc-dismissals/");
  expect((await json(["findings", "--all"])).findings).toMatchObject([
    { status: "dismissed", dismissal_reason: "It's meant" },
  ]);
});

test("a file of format 1 counts", async () => {
  const { model, repo, json } = await setUpPush();
  const stored = readFileSync(new URL("dismissal-v1.json.txt", import.meta.url), "utf8");
  repo.commit({ ".codex-cc-dismissals/k3xq7m.json": stored });
  repo.write(FAULTY);
  model.queue(reviewAnswer([BUG]));
  expect((await json(["adversarial-review"])).findings).toMatchObject([
    { id: "k3xq7m", status: "dismissed", dismissal_reason: "Fine" },
  ]);
});

test("a branch goes by the dismissals that its base has now, whenever it left", async () => {
  const { repo, review, path } = await setUpShared();
  repo.sh(`git switch -q main; git add -A; git commit -qm shared; git switch -q topic`);
  expect((await review()).exitCode).toBe(0);
  repo.sh(
    `git rebase -q main; git switch -q main; git rm -q ${path}; git commit -qm x; git switch -q topic`,
  );
  expect((await review("--trust-dismissals")).exitCode).toBe(4);
});

test("editing a trusted dismissal has only its own files reviewed again", async () => {
  const { model, repo, review, path } = await setUpShared({ ...FAULTY, "q.txt": "other\n" });
  await review("--trust-dismissals", "--incremental");
  repo.write({ [path]: repo.read(path).replace("Fine", "Good") });
  await review("--trust-dismissals", "--incremental");
  expect(sentPaths(model.last)).toEqual([path, "p.txt"]);
});
