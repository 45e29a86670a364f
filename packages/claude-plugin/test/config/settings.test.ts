import { writeFileSync } from "node:fs";
import { reviewAnswer } from "@codex-cc/testkit";
import { approve, filesForParts, sentPaths } from "@codex-cc/testkit/received";
import { expect, test } from "vitest";
import { setUpGate } from "../features/gate/setup.ts";
import { setUp } from "../setup.ts";

const withSettings = (settings: object) => ({
  "a.txt": "one\n",
  ".codex-cc.json": JSON.stringify(settings),
});
const ON = { env: { CODEX_CC_GATE: "on" } };

test("skip has the syntax of .gitignore, however the file was saved", async () => {
  const settings = { $schema: "x", skip: ["docs/", "*.snap", "!keep.snap", "/e\u0301 b.txt"] };
  const text = `\ufeff\r\n${JSON.stringify(settings, null, 2).replaceAll("\n", "\r\n")}\r\n`;
  const { model, repo, json } = await setUp({
    ".codex-cc.json": text,
    "REVIEW.md": "\ufeffOne.\r\nTwo.\r\n",
  });
  const [skipped, kept] = [
    ["src/docs/a.txt", "x/y.snap", "é b.txt"],
    ["Docs/a.txt", "docs", "x/keep.snap", "x/é b.txt"],
  ];
  repo.write(Object.fromEntries([...skipped, ...kept].map((path) => [path, "x\n"])));
  model.queue(approve);
  const report = await json(["review"]);
  expect([report.target.unseen, report.warnings]).toEqual([skipped, undefined]);
  expect(sentPaths(model.last)).toEqual(kept);
  expect(model.last.prompt).toContain(">\nOne.\nTwo.\n<");
});

test("--max-parts beats the file's max_parts", async () => {
  const { repo, json } = await setUp(withSettings({ max_parts: 1 }));
  repo.write(filesForParts(3));
  expect((await json(["review", "--dry-run"])).parts).toHaveLength(1);
  expect((await json(["review", "--dry-run", "--max-parts", "2"])).parts).toHaveLength(2);
});

test("the gate follows the file, until the user sets a value of their own", async () => {
  const gate = { block_on: "high", model: "team", effort: "low" };
  const { model, repo, json, stop } = await setUpGate({
    files: withSettings({ skip: ["*.md"], gate }),
  });
  model.always(reviewAnswer([{ severity: "medium" }]));
  repo.write({ "a.txt": "two\n", "notes.md": "x\n" });
  expect(await stop()).toEqual({
    systemMessage: expect.stringMatching(/below the severity[^]*notes\.md/),
  });
  expect(model.last.body).toMatchObject({ model: "team", reasoning: { effort: "low" } });

  await json(["setup", "--block-on", "low", "--gate-model", "mine"]);
  expect((await stop()).decision).toBe("block");
  expect(model.last.body).toMatchObject({ model: "mine", reasoning: { effort: "low" } });
});

test("only what the user chose beats the file, and of the first release's record no default does", async () => {
  const { repo, json, stateFiles } = await setUp(
    withSettings({ gate: { max_blocks: 1, max_failures: 1 } }),
  );
  const shown = async (...args: string[]) => {
    const { settings } = await json(["setup", ...args], ON);
    return [0, 4, 5].map((at) => Object.values(settings[at]).join(" "));
  };
  expect(await shown("--max-blocks", "3")).toEqual([
    "gate.enabled true environment",
    "gate.max_blocks 3 user",
    "gate.max_failures 1 project",
  ]);
  expect((await shown("--max-blocks", "default"))[1]).toBe("gate.max_blocks 1 project");

  const released = { enabled: false, max_blocks: 3, max_failures: 5, model: null, effort: null };
  writeFileSync(
    stateFiles(/^gates.*json$/)[0]!,
    JSON.stringify({ version: 1, workspace: repo.root, ...released }),
  );
  expect(await shown()).toEqual([
    "gate.enabled false user",
    "gate.max_blocks 1 project",
    "gate.max_failures 5 user",
  ]);
});

test("CODEX_CC_GATE=on, and not the file, turns the gate on until the user turns it off", async () => {
  const { machine, model, repo, hook } = await setUp(withSettings({ gate: { enabled: true } }));
  const set = (command_args: string) =>
    hook("typed-command", { command_name: "codex:setup", command_args }, ON);
  await hook("session-start", { source: "startup" });
  await set("--max-blocks 5");
  model.always(approve);
  repo.write({ "a.txt": "two\n" });
  expect(await hook("stop", {})).toBeUndefined();
  // A cd out of Git does not take the gate along.
  expect((await hook("stop", { cwd: machine.folder("elsewhere") }, ON)).systemMessage).toMatch(
    /approved the change \(1 file\)[^]*cannot turn the gate on/,
  );
  await set("--disable-review-gate");
  repo.write({ "a.txt": "three\n" });
  expect(await hook("stop", {}, ON)).toBeUndefined();
  expect(model.requests).toHaveLength(1);
});

test("a mistake is shown before it is committed, is then exit 2, and leaves the gate its defaults", async () => {
  const { model, repo, json, hook, stop } = await setUpGate({ start: false });
  const mistake = expect.stringContaining(
    ".codex-cc.json, line 2, column 16: JSON allows no comma",
  );
  repo.write({ ".codex-cc.json": '{\r\n  "skip": ["*"],\r\n}' });
  expect((await json(["setup"])).warnings).toContainEqual(mistake);
  expect((await json(["review", "--dry-run"])).warnings).toContainEqual(mistake);

  repo.commit();
  await hook("session-start", { source: "startup" });
  repo.write({ "a.txt": "two\n" });
  expect(await json(["review"])).toMatchObject({ exitCode: 2, error: { message: mistake } });
  expect(await json(["setup"])).toMatchObject({ ready: false, next_steps: [mistake] });
  model.queue(reviewAnswer([{}]));
  expect(await stop()).toMatchObject({ decision: "block", systemMessage: mistake });
});

test.each([
  ["printf '\\377\\376x\\0' > REVIEW.md", "is not UTF-8 text"],
  ["yes | head -c 100001 > REVIEW.md", "is over 100,000 bytes"],
  ["ln -s /etc/hostname REVIEW.md", "is a link that leads to no committed file"],
  ["ln -s REVIEW.md REVIEW.md", "is a link that leads to no committed file"],
])("after %s a review is refused", async (script, cause) => {
  const { repo, json } = await setUp();
  repo.sh(`${script}; git add .; git commit -qm x; echo two > a.txt`);
  expect(await json(["review"])).toMatchObject({
    exitCode: 2,
    error: { message: expect.stringContaining(`REVIEW.md ${cause}`) },
  });
});

test.each([
  [4, 0],
  [5, 2],
])("behind %i symbolic links, REVIEW.md gives exit %i", async (links, exitCode) => {
  const { repo, json } = await setUp({ "0": "Be strict.\n" });
  for (let at = 1; at < links; at++) repo.sh(`ln -s ${at - 1} ${at}`);
  repo.sh(`ln -s ${links - 1} REVIEW.md; git add .; git commit -qm x; echo two > a.txt`);
  expect((await json(["review", "--dry-run"])).exitCode).toBe(exitCode);
});
