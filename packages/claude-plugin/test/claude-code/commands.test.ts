import { builtInAnswer, reviewAnswer } from "@codex-cc/testkit";
import { describe, expect, test } from "vitest";
import { setUp } from "../setup.ts";

const AWKWARD = [
  "Fix \"double\" and 'single' quotes, C:\\new\\table and a last \\",
  "",
  '{"a":"b"} $(touch pwned) `id` $HOME $1 ${CLAUDE_SESSION_ID} !bang --write',
  "line\u2028separator, no\u00a0break, 日本語\r",
  "```sh\n# comment\n```",
].join("\n");
const LONG = `${AWKWARD}\n`.repeat(400).slice(0, 49_999).concat(".");

describe.each([
  ["awkward", AWKWARD],
  ["50,000 characters of", LONG],
])("%s text reaches the model byte for byte", (_name, text) => {
  test("typed, with no permission prompt", async () => {
    const { model, claude } = await setUp();
    model.queue({ say: "Codex's answer." });
    const run = await claude(`/codex:rescue --wait ${text}`);
    expect(model.requests.map((request) => request.prompt)).toEqual([text]);
    expect(run.denials).toEqual([]);
    expect(run.results.at(-1)).toContain("Codex's answer.");
  });

  test("when Claude invokes the command, under the rules that setup gives", async () => {
    const { machine, model, claude, json } = await setUp();
    const settings = JSON.stringify({
      permissions: { allow: (await json(["setup"])).permission_rules },
    });
    machine.claude.queue({
      tool: "Skill",
      input: { skill: "codex:rescue", args: `--wait ${text}` },
    });
    const run = await claude("Ask Codex.", { args: ["--settings", settings] });
    expect(model.requests.map((request) => request.prompt)).toEqual([text]);
    expect(run.denials).toEqual([]);
  });
});

test("by default a command runs in the background, and its result is read afterwards", async () => {
  const { machine, model, repo, claude } = await setUp();
  model.queue({ run: "sleep 1; echo two > a.txt" }, { say: "Fixed." });
  const run = await claude('/codex:rescue fix "it"\nnow');
  expect(machine.claude.requests[1]?.toolResult?.text).toContain("running in background");
  expect(machine.claude.requests[2]?.news).toContain(
    'command "Codex rescue: fix it now" completed',
  );
  expect(run.denials).toEqual([]);
  expect(run.results.at(-1)).toMatch(/Fixed\.[^]*modified a\.txt[^]*Codex thread: /);

  const undone = await claude("/codex:undo");
  expect(undone.results.at(-1)).toContain("Undid run");
  expect(repo.read("a.txt")).toBe("one\n");
});

test.each([
  ["/codex:rescue --help", "--read-only"],
  ["/codex:rescue", "task is empty"],
  ["/codex:review --bse main", "Did you mean --base?"],
  ["/codex:review --cwd nowhere", "does not exist"],
])("%s costs no model request", async (prompt, answer) => {
  const { machine, model, claude } = await setUp();
  expect((await claude(prompt)).results.join()).toContain(answer);
  expect([machine.claude.requests, model.requests]).toEqual([[], []]);
});

test("an access option that the user types is honoured, with a quoted path", async () => {
  const { machine, model, claude } = await setUp();
  const extra = machine.folder("home/extra földer");
  model.queue({ run: `echo hi > '${extra}/x' && cat '${extra}/x'` });
  const run = await claude('/codex:rescue --wait --add-dir "~/extra földer" go');
  expect(run.denials).toEqual([]);
  expect(model.last.toolOutput).toMatch(/^hi$/m);
});

test("with hooks off, no line arrives and nothing runs", async () => {
  const { machine, model, claude } = await setUp();
  await claude("/codex:rescue go", { args: ["--settings", '{"disableAllHooks":true}'] });
  expect(machine.claude.last.news).not.toMatch(/^codex-cc /m);
  expect(model.requests).toEqual([]);
});

describe.each(["review", "adversarial-review"])("/codex:%s", (command) => {
  test.each([
    ["", true, "uncommitted changes"],
    ["", false, "changes since main"],
    ["--base main", true, "changes since main"],
    ["--commit HEAD", false, "commit "],
  ])("%j (dirty: %s) reviews %s", async (args, dirty, description) => {
    const { model, repo, claude } = await setUp();
    repo.git("switch", "--create", "topic");
    repo.commit({ "a.txt": "two\n" });
    if (dirty) repo.write({ "a.txt": "two\nthree\n" });
    const builtIn = builtInAnswer([
      { title: "Wrong value", priority: 1, path: repo.path("a.txt"), line: 1 },
    ]);
    model.queue(command === "review" ? builtIn : reviewAnswer([{}]));
    const run = await claude(`/codex:${command} --wait ${args}`);
    expect(run.denials).toEqual([]);
    expect(run.results.at(-1)).toContain(`review of ${description}`);
    expect(run.results.at(-1)).toMatch(/\[high\] Wrong value[^]*1 \| two/);
  });
});

test("/codex:adversarial-review sees an edit inside a submodule, and gets the focus", async () => {
  const { machine, model, repo, claude } = await setUp();
  repo
    .addSubmodule(machine.repository({ "x.txt": "old\n" }, "library"), "lib")
    .write({ "x.txt": "inner edit\n" });
  model.queue(reviewAnswer([{ file: "lib/x.txt" }]));
  const run = await claude(`/codex:adversarial-review --wait ${AWKWARD}`);
  expect(model.requests[0]?.prompt).toContain("+inner edit");
  expect(model.requests[0]?.prompt.endsWith(AWKWARD)).toBe(true);
  expect(run.results.at(-1)).toContain("1 | inner edit");
});
