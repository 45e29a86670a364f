import { reviewAnswer } from "@codex-cc/testkit";
import { blockOf } from "@codex-cc/testkit/received";
import { expect, test } from "vitest";
import { setUp } from "./setup.ts";

const code = (name: string, count = 30) =>
  Array.from({ length: count }, (_, at) => `const ${name}${at} = ${at};\n`).join("");
const diffOf = (request: { prompt: string }) => blockOf("diff", request);
const changesOf = (requests: { prompt: string }[]) =>
  requests.flatMap((each) => diffOf(each).match(/^([-+](?![-+]{2} )|rename ).*/gm) ?? []);
const at = (file: string, line: number) =>
  reviewAnswer([{ file, line_start: line, line_end: line }]);

test("of a pure rename only the names are sent, once", async () => {
  const { repo, stop } = await setUp({ "a b.js": code("a") });
  repo.git("mv", "a b.js", "é.js");
  const { requests, reviewed } = await stop();
  expect(requests.map(diffOf)).toEqual([
    "diff --git a/a b.js b/é.js\nrename from a b.js\nrename to é.js\n",
  ]);
  expect(reviewed?.report.coverage).toEqual([
    { path: "é.js", renamed_from: "a b.js", state: "reviewed", reason: null },
  ]);
  repo.commit();
  expect((await stop()).requests).toEqual([]);
});

test("moving a folder of 1 MB and adding a line takes one call, with the names and that line", async () => {
  const names = Array.from({ length: 40 }, (_, number) => `m${number}`);
  const { repo, stop } = await setUp(
    Object.fromEntries(names.map((name) => [`lib/${name}.js`, code(name, 1200)])),
  );
  repo.sh("git mv lib src; echo added >> src/m7.js");
  const { requests } = await stop();
  expect(requests).toHaveLength(1);
  expect(changesOf(requests).filter((line) => !line.startsWith("rename"))).toEqual(["+added"]);
  expect(changesOf(requests)).toHaveLength(81);
});

test.each([
  ["an edited file", { "a.js": `${code("a")}approved\n` }],
  ["a new file", { "a.js": code("a"), "b.js": code("b") }],
])("approved lines of %s follow it through two renames and back", async (_, files) => {
  const { repo, stop } = await setUp({ "a.js": code("a") });
  const name = Object.keys(files).at(-1)!;
  repo.write(files);
  await stop();
  const sentAfter = async (script: string) => (repo.sh(script), changesOf((await stop()).requests));
  const renaming = (from: string, to: string) => [`rename from ${from}`, `rename to ${to}`];
  expect(await sentAfter(`mv ${name} x.js`)).toEqual(renaming(name, "x.js"));
  expect(
    await sentAfter("git add -A; git commit -qm Work; git mv x.js y.js; echo more >> y.js"),
  ).toEqual([...renaming("x.js", "y.js"), "+more"]);
  expect(await sentAfter(`git mv y.js ${name}`)).toEqual(renaming("y.js", name));
  expect(await sentAfter(":")).toEqual([]);
});

test("a copy of an approved file is sent whole", async () => {
  const { repo, stop } = await setUp();
  repo.write({ "a.js": code("a") });
  await stop();
  repo.sh("cp a.js b.js");
  expect(changesOf((await stop()).requests)).toHaveLength(30);
  repo.sh("git stash -qu -- a.js; cp b.js c.js");
  expect(changesOf((await stop()).requests)).toHaveLength(30);
});

test.each(["--rebase", "--no-rebase"])(
  "a teammate's rename costs nothing after pull %s, and hides no own line",
  async (how) => {
    const { repo, stop, startSession } = await setUp({ "a.js": code("a") });
    repo.sh(`git switch -qc theirs; git mv a.js b.js; sed -i '1i theirs' b.js; git commit -qam Move
      git switch -q main`);
    await startSession();
    repo.commit({ "a.js": `${code("a")}approved\n` });
    await stop();
    repo.sh(`git pull -q --no-edit ${how} . theirs`);
    expect((await stop()).requests).toEqual([]);
    repo.sh("echo mine >> b.js");
    expect(changesOf((await stop()).requests)).toEqual(["+mine"]);
  },
);

test("own lines that a teammate moved before any review are sent", async () => {
  const { repo, stop } = await setUp();
  repo.commit({ "a.js": code("a") });
  repo.sh(`git clone -q . ../mate; cd ../mate; git mv a.js b.js
    git -c user.email=mate@example.invalid commit -qm Move; cd - ; git pull -q ../mate main`);
  expect(changesOf((await stop()).requests)).toHaveLength(30);
});

test("a file that is secret or denied under its old name is not sent under its new one", async () => {
  const { repo, model, stop } = await setUp({ ".env": code("key"), "private.js": code("p") });
  model.denied.add(repo.path("private.js"));
  repo.sh(
    "git mv .env settings; git mv private.js public.js; echo more | tee -a settings public.js",
  );
  const { requests, reviewed } = await stop();
  expect([requests, reviewed?.report.coverage]).toEqual([
    [],
    [
      { path: "public.js", renamed_from: "private.js", state: "skipped", reason: "denied" },
      { path: "settings", renamed_from: ".env", state: "skipped", reason: "secret" },
    ],
  ]);
});

test("code that is moved into a skipped folder is reviewed, and a move within one is not", async () => {
  const { repo, terms, stop } = await setUp({ "a.js": code("a"), "dist/b.js": code("b") });
  terms.rules.skip = ["dist"];
  repo.sh("git mv a.js dist/a.js; git mv dist/b.js dist/c.js");
  expect(changesOf((await stop()).requests)).toEqual(["rename from a.js", "rename to dist/a.js"]);
});

test.each([
  ["uncommitted", "git mv a.js b.js"],
  ["committed", "git mv a.js b.js; git commit -qm Move"],
  [
    "edited and re-indented",
    "git mv a.js b.js; sed -i 's/^/    /; 1i top' b.js; git commit -qam Move",
  ],
])("a dismissal follows a rename that is %s", async (name, script) => {
  const text = name.startsWith("edited") ? code("a_very_long_name_".repeat(9)) : code("a");
  const { repo, model, stop, follow, dismissFinding } = await setUp();
  repo.write({ "a.js": text });
  model.queue(at("a.js", 5));
  const id = (await stop()).reviewed!.report.findings![0]!.id!;
  await dismissFinding(id);
  repo.commit();
  await stop();
  repo.sh(name.startsWith("edited") ? script.replace("s/^/    /", "4,6s/^/    /") : script);
  const line = name.startsWith("edited") ? 6 : 5;
  model.queue(at("b.js", line));
  expect((await stop()).blocks).toBe(false);
  expect(model.last.prompt).toContain('"status":"dismissed"');
  expect((await follow()).findings).toMatchObject([
    { status: "dismissed", range: { start: line }, tracked: { id, finding: { file: "b.js" } } },
  ]);
});

test("an open finding follows its file, goes on blocking, and has the old name on the old branch", async () => {
  const { repo, model, stop, follow } = await setUp();
  repo.commit({ "a.js": code("a") });
  model.queue(at("a.js", 5));
  await stop();
  repo.sh("git switch -qc moved; git mv a.js b.js; git commit -qm Move");
  expect((await stop()).blocks).toBe(true);
  const named = async () =>
    (await follow()).findings.map((each) => [each.status, each.tracked.finding.file]);
  expect(await named()).toEqual([["open", "b.js"]]);
  repo.git("switch", "-q", "main");
  expect(await named()).toEqual([["open", "a.js"]]);
});

test("a rename that was noticed once is still known when the file is no longer alike", async () => {
  const { repo, model, stop, follow, dismissFinding } = await setUp();
  repo.write({ "a.js": code("a") });
  model.queue(at("a.js", 5));
  await dismissFinding((await stop()).reviewed!.report.findings![0]!.id!);
  repo.sh("mv a.js b.js");
  await follow();
  repo.commit({ "b.js": code("a", 10) + code("other", 200) });
  repo.git("gc", "-q", "--prune=now");
  expect((await follow()).findings).toMatchObject([
    { status: "dismissed", tracked: { finding: { file: "b.js" } } },
  ]);
});

test("a finding about a rename itself stays open until the rename is undone", async () => {
  const { repo, model, stop, follow } = await setUp({ "a.js": code("a"), caller: "import a\n" });
  repo.git("mv", "a.js", "b.js");
  model.queue(at("caller", 1));
  expect((await stop()).blocks).toBe(true);
  expect((await follow()).findings).toMatchObject([{ status: "open" }]);
  repo.git("mv", "b.js", "a.js");
  expect((await follow()).findings).toMatchObject([{ status: "resolved" }]);
});

test("a dismissal holds when its lines are indented, and lapses when they are edited", async () => {
  const { repo, model, stop, dismissFinding } = await setUp();
  repo.write({ "a.js": code("a") });
  model.always(at("a.js", 5));
  await dismissFinding((await stop()).reviewed!.report.findings![0]!.id!);
  repo.sh("sed -i 's/^/\t/' a.js");
  expect((await stop()).blocks).toBe(false);
  repo.sh("sed -i '5s/4;/5;/' a.js");
  expect((await stop()).blocks).toBe(true);
});

test("after Git has pruned an approved file, one more line is sent with at most its neighbours", async () => {
  const { repo, stop } = await setUp();
  repo.write({ "a.js": code("a") });
  await stop();
  repo.sh("git gc -q --prune=now; sed -i '15a more' a.js");
  const { requests } = await stop();
  expect(requests.map(diffOf)).toEqual([
    `diff --git a/a.js b/a.js
--- a/a.js
+++ b/a.js
@@ -1,6 +12,9 @@
 const a11 = 11;
 const a12 = 12;
 const a13 = 13;
+const a14 = 14;
+more
+const a15 = 15;
 const a16 = 16;
 const a17 = 17;
 const a18 = 18;
`,
  ]);
});

test("a teammate's lines among own ones stay theirs when the file is renamed", async () => {
  const { repo, stop } = await setUp();
  repo.commit({ "a.js": code("a") });
  await stop();
  repo.sh(`git clone -q . ../mate; cd ../mate; sed -i '9a theirs' a.js
    git -c user.email=mate@example.invalid commit -qam More; cd - ; git pull -q ../mate main`);
  repo.git("mv", "a.js", "b.js");
  expect(changesOf((await stop()).requests)).toEqual(["rename from a.js", "rename to b.js"]);
  repo.sh("echo more > c.js");
  expect(changesOf((await stop()).requests)).toEqual(["+more"]);
});
