import { statSync } from "node:fs";
import { reviewAnswer } from "@codex-cc/testkit";
import { approve, sentChanges } from "@codex-cc/testkit/received";
import { expect, test } from "vitest";
import { setUp } from "../../setup.ts";
import { setUpGate } from "../gate/setup.ts";
import { setUpPush } from "../pre-push/setup.ts";
import { githubToken, objectsWith, stateWith } from "./planted.ts";

const FILES = { ".env.local": "DB=tangerine\n", id_rsa: "marmalade\n" };
const WORDS = ["tangerine", "marmalade"];
const ANY_WORD = new RegExp(WORDS.join("|"));
const TOKEN = githubToken(1);

test("a stop names secret files once, and puts them in no prompt, report or object", async () => {
  const { machine, model, repo, cli, stop, again } = await setUpGate();
  repo.write({ ...FILES, "a.txt": "two\n" });
  repo.sh("chmod 600 .env.local");
  model.always(approve);
  model.queue(reviewAnswer([{ file: ".env.local", severity: "medium" }], { verdict: "approve" }));
  const told = await stop();
  expect(told.systemMessage).toContain(
    "Skipped (holds credentials, going by its name; list it in .gitignore): .env.local, id_rsa",
  );

  repo.write({ ".env.local": "DB=tangerine\nMORE=1\n" });
  expect(await stop()).toBeUndefined();
  repo.write({ "a.txt": "three\n" });
  expect((await again()).systemMessage).not.toContain("Skipped");

  const shown = [await cli(["findings"]), await cli(["reports", "--format", "html"])];
  expect(JSON.stringify([model.requests, told, shown.map(({ stdout }) => stdout)])).not.toMatch(
    ANY_WORD,
  );
  expect([objectsWith(repo, WORDS), stateWith(machine, WORDS)]).toEqual([[], []]);
});

test("a rescue keeps secret files only in undo's private copies, and undo restores them", async () => {
  const { machine, repo, cli, json, rescue } = await setUp();
  repo.write(FILES);
  repo.sh("chmod 600 .env.local");
  const { changes } = await rescue("echo X=1 >> .env.local; rm id_rsa; echo two > a.txt");
  expect(changes.map(({ path }: any) => path)).toEqual([".env.local", "a.txt", "id_rsa"]);
  expect(objectsWith(repo, WORDS)).toEqual([]);
  expect(stateWith(machine, WORDS).map((file) => [file, statSync(file).mode & 0o777])).toEqual(
    WORDS.map(() => [expect.stringContaining("/copies/"), 0o600]),
  );
  expect(await cli(["runs", "latest", "--format", "patch"])).toMatchObject({
    stdout: expect.stringContaining("+two"),
    stderr: expect.stringContaining("holds credentials"),
  });

  expect(await json(["undo"])).toMatchObject({ exitCode: 0, skipped: [] });
  expect(Object.keys(FILES).map((name) => repo.read(name))).toEqual(Object.values(FILES));
  expect(statSync(repo.path(".env.local")).mode & 0o777).toBe(0o600);
  expect(objectsWith(repo, WORDS)).toEqual([]);
});

test("a token in a source file is masked wherever a review puts it, and is still reported", async () => {
  const { machine, model, repo, cli, stop } = await setUpGate({
    files: { "REVIEW.md": `Ours is ${TOKEN}\n` },
  });
  repo.write({ "a.txt": `token = "${TOKEN}"\n` });
  model.queue(reviewAnswer([{ title: `Hard-coded ${TOKEN}` }], { summary: `I read ${TOKEN}` }));
  const blocked = await stop({ last_assistant_message: `${"x".repeat(7965)} ${TOKEN}` });
  expect(sentChanges(model.last)).toEqual(['+token = "[secret: GitHub token]"']);
  expect(blocked.reason).toContain("Hard-coded [secret: GitHub token]");

  model.queue({ say: `Not JSON, but ${TOKEN}` }, reviewAnswer());
  const outputs = [
    await cli(["adversarial-review", `Is ${TOKEN} ours?`]),
    await cli([
      "adversarial-review",
      "--plan",
      `${"\n".repeat(9)}${TOKEN} goes in`.replace(/^/, "x"),
    ]),
    await cli(["findings"]),
    await cli(["rescue", "--finding", "all"]),
    await cli(["reports", "--format", "html"]),
  ].map(({ stdout, stderr }) => stdout + stderr);
  expect(model.requests).toHaveLength(4);
  expect(JSON.stringify([model.requests, blocked, outputs])).not.toContain(TOKEN.slice(0, 20));
  expect(stateWith(machine, [TOKEN])).toEqual([]);

  await cli(["rescue", "--read-only", `Use ${TOKEN}`]);
  expect(model.last.prompt).toBe(`Use ${TOKEN}`);
});

test("a secret file is not sent as a plan, or under the name that a commit moves it to", async () => {
  const { model, repo, json } = await setUp({ ...FILES, "a.txt": "one\n" });
  expect(await json(["adversarial-review", "--plan", "--prompt-file", "id_rsa"])).toMatchObject({
    exitCode: 2,
    error: { message: expect.stringContaining("holds credentials") },
  });
  repo.sh("git mv .env.local settings.txt; git commit -qm Move");
  expect((await json(["review", "--commit", "HEAD", "--path", "settings.txt"])).coverage).toEqual([
    { path: "settings.txt", renamed_from: ".env.local", state: "skipped", reason: "secret" },
  ]);
  expect(model.requests).toEqual([]);
});

test("a commit that adds a secret file stops the gate and the push, until it is out of the history", async () => {
  const { model, repo, cli, json, push, stop, again } = await setUpPush();
  repo.commit({ ".env": "DB=tangerine\n" });
  expect((await stop()).reason).toMatch(
    /\[high\] \.env:1 A commit adds a file that holds credentials/,
  );
  const { findings } = await json(["findings"]);
  expect(findings).toMatchObject([{ file: ".env", severity: "high", excerpt: null }]);
  expect(await json(["review", "--commit", "HEAD", "--fail-on", "high"])).toMatchObject({
    exitCode: 4,
    verdict: "needs-attention",
    findings: [{ id: findings[0].id }],
  });
  expect((await cli(["findings"])).stdout).not.toContain("rescue");
  for (const id of ["all", findings[0].id])
    expect(await json(["rescue", "--finding", id])).toMatchObject({ exitCode: 2 });
  expect(model.requests).toEqual([]);

  repo.sh("git rm -q --cached .env; echo .env > .gitignore; git add .; git commit -qm Ignore");
  expect((await again()).reason).toContain(findings[0].id);
  expect(await push("origin main")).toMatchObject({ isPushed: false });

  for (const script of [
    "git switch -qc other",
    "git switch -q main; rm .env; git rebase -qf --signoff HEAD~2",
  ]) {
    repo.sh(script);
    expect((await json(["findings"])).findings).toMatchObject([{ id: findings[0].id }]);
  }

  repo.sh("git reset -q --soft HEAD~2; git commit -qm Ignore");
  expect(await again()).toBeUndefined();
  expect((await json(["findings"])).findings).toEqual([]);
  expect(await push("origin main")).toMatchObject({ isPushed: true });
  expect(JSON.stringify(model.requests)).not.toMatch(ANY_WORD);
});

test("a teammate's secret file, a moved one, a link and a dismissed one stop nothing", async () => {
  const { repo, mate, matePushes, json, push, stop } = await setUpPush();
  matePushes(() => mate.write({ "theirs.key": "x\n" }));
  repo.sh("ln -s ../.env .env; git add .; git commit -qm Link; git pull -q --no-rebase --no-edit");
  repo.sh("git mv theirs.key 'moved é.key'; git commit -qm Move");
  expect((await stop()).decision).toBeUndefined();

  repo.commit({ "test/fixture.pem": "x\n" });
  expect(await push("origin main")).toMatchObject({ isPushed: false });
  const { findings } = await json(["findings"]);
  expect(findings).toMatchObject([{ file: "test/fixture.pem" }]);
  await json(["dismiss", findings[0].id, "For the tests."]);
  expect((await stop()).decision).toBeUndefined();
  expect(await push("origin main")).toMatchObject({ isPushed: true });
});

test("a tracked file that becomes ignored is not sent as a deletion", async () => {
  const { model, repo, json } = await setUp({ "local.cfg": "tangerine\n", "gone.txt": "gone\n" });
  model.always(approve);
  repo.sh(
    "git rm -q --cached local.cfg; rm gone.txt; printf 'local.cfg\\ngone.txt\\n' > .gitignore",
  );
  const skipped = { path: "local.cfg", state: "skipped", reason: "ignored" };
  expect((await json(["review"])).coverage).toContainEqual(skipped);
  expect(sentChanges(model.last)).toContain("-gone");
  repo.commit();
  model.queue(reviewAnswer([{ file: "local.cfg" }]));
  const report = await json(["adversarial-review", "--commit", "HEAD"]);
  expect(report.coverage).toContainEqual(skipped);
  expect(JSON.stringify([model.requests, report])).not.toMatch(ANY_WORD);
});

test("ignoring a file neither sends it again nor closes its finding", async () => {
  const { model, repo, json, stop, again } = await setUpGate();
  model.always(approve);
  repo.write({ "a.txt": "two\n", "approved.cfg": "tangerine\n" });
  await stop();
  repo.write({ "blocked.cfg": "bug\n" });
  model.queue(reviewAnswer([{ file: "blocked.cfg" }]));
  await stop();

  repo.write({ ".gitignore": "*.cfg\n", "blocked.cfg": "marmalade\n" });
  expect((await again()).systemMessage).toMatch(/still open, on work that .* is now ignored/);
  expect(sentChanges(model.last)).toEqual(["+*.cfg"]);
  expect((await json(["findings"])).findings).toMatchObject([{ status: "open", excerpt: "bug" }]);
});
