// When the gate sends the conversation, and what the user hears. The engine's tests have what is sent.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { reviewAnswer } from "@codex-cc/testkit";
import { approve, blockOf } from "@codex-cc/testkit/received";
import { expect, test } from "vitest";
import { asClaude, preload } from "../../setup.ts";
import { setUpGate } from "./setup.ts";

const NOTICE = "sends Codex what you write";
const REQUEST = "Add a name and an avatar.";

async function setUp(options: Parameters<typeof setUpGate>[0] = {}) {
  const world = await setUpGate(options);
  const { machine, model, repo, hook } = world;
  const transcript_path = join(machine.root, "séance 1.jsonl");
  writeFileSync(
    transcript_path,
    `${JSON.stringify({ type: "user", message: { content: REQUEST } })}\n`,
  );
  model.always(approve);
  let turns = 0;
  const prompt = async (env = {}) =>
    (await hook("prompt", { transcript_path, prompt: REQUEST }, { env }))?.systemMessage;
  const edit = () => repo.write({ "a.txt": `turn ${++turns}\n` });
  const stop = (more?: Parameters<typeof world.stop>[1]) => world.stop({ transcript_path }, more);
  const sent = () => blockOf("user", model.last);
  return { ...world, transcript_path, prompt, edit, stop, sent };
}

test("the user is told at the first prompt, and once more only if that was not in the terminal", async () => {
  const { prompt } = await setUp();
  const terminal = { CLAUDE_CODE_ENTRYPOINT: "cli" };
  const said = [await prompt(), await prompt(), await prompt(terminal), await prompt(terminal)];
  expect(said.map((each) => each?.includes(NOTICE))).toEqual([true, undefined, true, undefined]);
});

test("a stop that has to tell the user sends none of their words, and the next one does", async () => {
  const { edit, stop, sent } = await setUp();
  edit();
  expect([(await stop()).systemMessage, sent()]).toEqual([expect.stringContaining(NOTICE), ""]);
  edit();
  expect([(await stop()).systemMessage, sent()]).toEqual([
    expect.not.stringContaining(NOTICE),
    REQUEST,
  ]);
});

test.for([
  ["--gate-conversation off", '{ "gate": { "conversation": true } }', ""],
  ["", '{ "gate": { "conversation": false } }', ""],
  ["", '\uFEFF{ "gate": { "conversation": "off" } }\r\n', ""],
  ["", '{ "gate": { "conversation": false, } }', ""],
  ["--gate-conversation on", '{ "gate": { "conversation": false } }', REQUEST],
] as const)(
  "with the option %j and the project's %j, Codex is sent %j",
  async ([options, project, expected]) => {
    const { model, prompt, edit, stop, sent } = await setUp({
      options,
      files: { ".codex-cc.json": project },
    });
    expect(Boolean(await prompt())).toBe(!options.endsWith("off"));
    edit();
    await stop();
    expect(sent()).toBe(expected);
    expect(JSON.stringify(model.last.body).includes("request_quote")).toBe(expected !== "");
  },
);

test("Claude cannot turn it off, and its own review does not spare the gate one", async () => {
  const { model, cli, prompt, edit, stop, sent } = await setUp();
  await prompt();
  expect((await cli(["setup", "--gate-conversation", "off"], asClaude())).exitCode).toBe(2);
  edit();
  await cli(["review"], asClaude());
  await stop();
  expect([model.requests.length, sent()]).toEqual([2, REQUEST]);
});

test("a quotation is shown with its finding everywhere, and an invented one holds nothing back", async () => {
  const { model, cli, json, prompt, edit, stop } = await setUp();
  await prompt();
  edit();
  model.queue(
    reviewAnswer([
      { request_quote: "an\navatar" },
      { title: "No phone", request_quote: "a phone" },
    ]),
  );
  const { reason, systemMessage } = await stop();
  expect(reason).toContain('The request: "an avatar" It breaks.');
  expect(systemMessage).toContain('Wrong value (you asked: "an avatar")');
  expect(reason).not.toContain("No phone");
  expect(systemMessage).toContain("No phone (quotes words that are not in your request)");
  for (const args of [
    "findings",
    "reports latest",
    "reports latest --format sarif",
    "reports --format html",
  ])
    expect((await cli(args.split(" "))).stdout).toMatch(/The request: [^]{1,8}an avatar/);
  const { findings } = await json(["reports", "latest"]);
  expect(findings).toContainEqual(
    expect.objectContaining({ request_quote: "a phone", quote_verified: false }),
  );
});

test("if the transcript cannot be read, the code is reviewed and the user is told", async () => {
  const { transcript_path, prompt, edit, stop } = await setUp();
  await prompt();
  edit();
  rmSync(transcript_path);
  mkdirSync(transcript_path);
  expect((await stop()).systemMessage).toMatch(
    /^Codex approved[^]*not told what you asked for.*cannot be read/,
  );
});

test("a transcript that Codex is denied is not sent", async () => {
  const { machine, transcript_path, prompt, edit, stop, sent } = await setUp();
  machine.configureCodex({
    settings: `default_permissions = "p"\npermissions.p = { extends = ":workspace", filesystem = { "${transcript_path}" = "deny" } }`,
  });
  await prompt();
  edit();
  expect([(await stop()).systemMessage, sent()]).toEqual([
    expect.stringContaining("is denied"),
    "",
  ]);
});

test("a stop that sends nothing reads nothing of the transcript again", async () => {
  const { machine, repo, prompt, edit, stop } = await setUp();
  const log = repo.path("../reads");
  const spy = preload(
    machine,
    `const fs = require("fs");
    const { open } = fs.promises;
    fs.promises.open = (path, ...rest) => (String(path).endsWith(" 1.jsonl") && fs.appendFileSync(${JSON.stringify(log)}, "x"), open(path, ...rest));`,
  );
  const passesAfter = async (work: () => unknown) => {
    writeFileSync(log, "");
    await prompt();
    work();
    await stop(spy);
    return repo.read("../reads").length;
  };
  expect(await passesAfter(edit)).toBeGreaterThan(0);
  expect(await passesAfter(() => undefined)).toBe(0);
  expect(await passesAfter(() => repo.commit())).toBe(0);
  expect(await passesAfter(() => repo.write({ "logo.png": "\0" }))).toBe(0);
});
