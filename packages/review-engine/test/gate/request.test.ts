import { at, lines, reviewAnswer } from "@codex-cc/testkit";
import { blockOf, filesForParts, offersIn, sentChanges } from "@codex-cc/testkit/received";
import fc from "fast-check";
import { expect, test } from "vitest";
import { builtInPolicy, pushPolicy } from "../../src/index.ts";
import type { Conversation, Exchange, ShellCommand } from "../../src/request/conversation.ts";
import { checkQuote } from "../../src/request/quote.ts";
import { setUp } from "../setup.ts";

const TOKEN = `ghp_${"aB3dE6gH9k".repeat(4).slice(0, 36)}`;
const REQUEST = "Add a name, an e-mail address and an avatar. Do not skip any test!";

function talk(
  messages: (string | Partial<Exchange>)[],
  ...commands: (string | ShellCommand)[]
): Conversation {
  const plain = {
    reply: "",
    kind: "message",
    text: "",
    isEarlier: false,
    followsGap: false,
  } as const;
  return {
    exchanges: messages.map((each) => ({
      ...plain,
      ...(typeof each === "string" ? { text: each } : each),
    })),
    commands: commands.map((command) =>
      typeof command === "string" ? { command, outcome: "succeeded" } : command,
    ),
  };
}

async function setUpWork() {
  const world = await setUp({ "a.txt": lines() });
  world.repo.write({ "a.txt": lines({ 5: "name" }) });
  return world;
}

test("a request that was left out blocks with its quotation, and passes once another file has it", async () => {
  const { repo, model, stop } = await setUpWork();
  const conversation = talk([REQUEST], { command: "npm test\necho more", outcome: "failed" });
  model.queue(reviewAnswer([at(5, { request_quote: "and an avatar" })]));
  const first = await stop({ conversation, lastMessage: "All tests pass." });
  expect(first.blocks).toBe(true);
  expect(first.reviewed?.report.findings).toMatchObject([
    { request_quote: "and an avatar", quote_verified: true },
  ]);
  expect(blockOf("user", model.last)).toBe(REQUEST);
  expect(blockOf("commands", model.last)).toBe("failed: npm test …");
  expect(model.last.prompt).toMatch(/All tests pass\.\n<\/last-message-\w+>$/);

  repo.write({ "avatar.txt": "avatar\n" });
  const [id] = first.reviewed!.reported;
  model.queue(reviewAnswer([], { withdrawn: [{ id, reason: "It is there now." }] }));
  const second = await stop({ conversation, isContinuation: true });
  expect(offersIn(model.last)).toMatchObject([{ request_quote: "and an avatar" }]);
  expect([second.result.kind, second.reviewed?.report.resolved?.length]).toEqual(["approved", 1]);
});

test("a skipped test that the user forbade blocks, and so does a claim that a command contradicts", async () => {
  const { repo, model, stop } = await setUpWork();
  repo.write({ "a.txt": lines({ 5: "test.skip();" }) });
  const broken = at(5, { request_quote: "Do not skip any test" });
  model.queue(reviewAnswer([broken, at(9, { title: "The tests failed", request_quote: null })]));
  const conversation = talk([REQUEST], { command: "npm test", outcome: "failed" });
  const { result, reviewed } = await stop({ conversation, lastMessage: "All tests pass." });
  expect(sentChanges(model.last)).toContain("+test.skip();");
  expect(reviewed?.reported).toHaveLength(2);
  expect(result).toMatchObject({ kind: "rejected", objections: { ids: reviewed?.reported } });
});

test("the reviewer has an admitted omission and a dropped request, and is told that they excuse it", async () => {
  const { model, stop } = await setUpWork();
  const lastMessage = "I left out the avatar, because there is no storage.";
  await stop({ conversation: talk([REQUEST, "Drop the address."]), lastMessage });
  expect(blockOf("conversation", model.last)).toMatch(/an avatar[^]*Drop the address/);
  expect(blockOf("last-message", model.last)).toBe(lastMessage);
  expect(model.last.prompt).toMatch(
    /left it undone.*that is no finding[^]*Nor is what the user later took back/,
  );
});

test.for(["needs-attention", "approve"])(
  "an invented quotation is shown and does not block, under %s",
  async (verdict) => {
    const { model, stop } = await setUpWork();
    // Claude's words are not the user's.
    const conversation = talk([{ reply: "I could add a phone number.", text: REQUEST }]);
    model.queue(reviewAnswer([at(5, { request_quote: "add a phone number" })], { verdict }));
    const { blocks, reviewed } = await stop({ conversation });
    expect([blocks, reviewed?.report.verdict]).toEqual([false, verdict]);
    expect(reviewed?.report.findings).toMatchObject([{ status: "open", quote_verified: false }]);
    expect((await stop({ conversation })).requests).toEqual([]);
  },
);

test.for([
  ["do NOT skip  any test", true],
  ["“Add a name, an email address”", true],
  ["Add … an avatar", true],
  ["Cafe\u0301 👍", true],
  ["an avatar... Add", false],
  ["any test! Café", false],
  ["Do skip any test", false],
  ["...", false],
  ["add … vatar", false],
  ["===", true],
  ["头像", true],
] as const)("the quotation %j is the user's: %s", ([quote, isVerified]) => {
  expect(checkQuote(quote, talk([REQUEST, "Café 👍 `===` 加上头像吧"])).quote_verified).toBe(
    isVerified,
  );
});

test("a repeat keeps its quotation in a review that has no conversation", async () => {
  const { model, stop, review } = await setUpWork();
  model.queue(reviewAnswer([at(5, { request_quote: "an avatar" })]));
  const id = (await stop({ conversation: talk([REQUEST]) })).reviewed?.reported[0];
  model.queue(reviewAnswer([at(5, { same_as: id })]));
  expect((await review()).findings).toMatchObject([
    { id, request_quote: "an avatar", quote_verified: true },
  ]);
});

test("a finding that misquoted the user blocks once it is repeated without the quotation", async () => {
  const { repo, model, stop } = await setUpWork();
  const conversation = talk([REQUEST]);
  model.queue(reviewAnswer([at(5, { request_quote: "a phone" })]));
  const id = (await stop({ conversation })).reviewed?.reported[0];
  repo.write({ "a.txt": lines({ 5: "other" }) });
  model.queue(reviewAnswer([at(5, { same_as: id })]));
  expect((await stop({ conversation })).blocks).toBe(true);
});

test("a finding on the request is not closed by Claude's review, and its dismissal is shown with any file", async () => {
  const { repo, model, stop, review, dismissFinding } = await setUpWork();
  const conversation = talk([REQUEST]);
  model.queue(reviewAnswer([at(5, { request_quote: "an avatar" })]));
  const id = (await stop({ conversation })).reviewed!.reported[0]!;
  repo.write({ "a.txt": lines({ 5: "name", 6: "more" }) });
  expect((await review({ policy: { isFromClaude: true } })).resolved).toEqual([]);
  await dismissFinding(id);
  await stop({ conversation });
  repo.write({ "b.txt": "new\n" });
  await stop({ conversation });
  expect([sentChanges(model.last), offersIn(model.last)]).toMatchObject([
    ["+new"],
    [{ id, status: "dismissed" }],
  ]);
});

test("Codex is asked again about a finding that it has upheld, once the user has written", async () => {
  const { model, stop } = await setUpWork();
  const conversation = talk([REQUEST]);
  model.queue(reviewAnswer([at(5)]), reviewAnswer([at(5)]));
  const id = (await stop({ conversation })).reviewed?.reported[0];
  await stop({ conversation, isContinuation: true });
  model.queue(reviewAnswer([], { withdrawn: [{ id, reason: "The user dropped it." }] }));
  const last = await stop({ conversation: talk([REQUEST, "No avatar."]), hasUserTyped: true });
  expect(last.result.kind).toBe("approved");
});

test.for([
  ["medium", "low", [false]],
  ["medium", "medium", [true, false]],
  ["low", "low", [true, false]],
  ["medium", "high", [true, true, true, false]],
] as const)(
  "with block_on %s, a new %s finding in each round blocks: %j",
  async ([blockOn, severity, expected]) => {
    const { repo, model, terms, stop } = await setUpWork();
    terms.blockOn = blockOn;
    const blocks = [];
    for (let round = 0; blocks.at(-1) !== false; round++) {
      repo.write({ "a.txt": lines({ [round * 9 + 1]: "new" }) });
      model.queue(reviewAnswer([at(round * 9 + 1, { severity, title: `Round ${round}` })]));
      const outcome = await stop({ isContinuation: round > 0 });
      expect(outcome.reviewed?.report.findings).toMatchObject([{ title: `Round ${round}` }]);
      blocks.push(outcome.blocks);
    }
    expect(blocks).toEqual(expected);
    expect(await stop()).toMatchObject({ blocks: false, requests: [] });
  },
);

test("after a block, a medium finding that is not fixed still blocks, and a spared one does not join it", async () => {
  const { repo, model, stop } = await setUpWork();
  const [old, spared] = [
    at(5, { severity: "medium" }),
    at(20, { severity: "medium", title: "Other" }),
  ];
  model.queue(reviewAnswer([old]), reviewAnswer([old, spared]), reviewAnswer([old, spared]));
  const ids = (await stop()).reviewed?.reported;
  for (const line of ["two", "three"]) {
    repo.write({ "a.txt": lines({ 5: "name", 39: line }) });
    expect((await stop({ isContinuation: true })).result).toMatchObject({ objections: { ids } });
  }
});

test.for([
  [true, true, ["-line 5", "+name"]],
  [true, false, []],
  [false, true, []],
] as const)(
  "after a review (by Claude: %s), a gate (with the conversation: %s) sends %j",
  async ([isFromClaude, hasConversation, sent]) => {
    const { terms, review, stop } = await setUpWork();
    terms.gateSendsConversation = hasConversation;
    await review({ policy: { isFromClaude } });
    await review({ policy: { isFromClaude }, incremental: true });
    const input = hasConversation ? { conversation: talk([REQUEST]) } : {};
    expect((await stop(input)).requests.flatMap(sentChanges)).toEqual(sent);
    expect((await stop(input)).requests).toEqual([]);
  },
);

test("every part has the request, and only the first answers for what is missing or claimed", async () => {
  const { repo, stop } = await setUp();
  repo.write(filesForParts(2));
  const { requests } = await stop({ conversation: talk([REQUEST], "npm test") });
  const seen = requests.map((each) => [
    blockOf("user", each),
    blockOf("commands", each),
    each.prompt.includes("asked for is missing"),
  ]);
  expect(seen.sort()).toEqual([
    [REQUEST, "", false],
    [REQUEST, "succeeded: npm test", true],
  ]);
});

test("a prompt leaves out the advice that it has no use for", async () => {
  const { model, stop } = await setUpWork();
  await stop({ lastMessage: "" });
  expect(model.last.prompt).not.toMatch(/submodule|request_quote|user's|claims|commands of/);
  expect(model.last.hasRequest).toBe(false);
});

test.for([
  ["echo KEY=abc >> .env", "(a command that names .env)"],
  ["cd x\ncat > 'my keys/id_rsa' <<END\nabc\nEND", "(a command that names keys/id_rsa)"],
  ["node --env-file=.env.local run.js", "(a command that names .env.local)"],
  ['echo abc > "private/pay roll.csv"', "(a command that names private/pay roll.csv)"],
  ["echo abc > ./private/pay\\ roll.csv", "(a command that names ./private/pay roll.csv)"],
  ["cd private && echo abc > 'pay roll.csv'", "(a command that names private/pay roll.csv)"],
  ["node -p process.env && npm test", "node -p process.env && npm test"],
  ["cp .env.example notes", "cp .env.example notes"],
  [`${"x".repeat(180)} ${TOKEN}`, `${"x".repeat(180)} [secret: GitHub to…`],
])("the command %j is sent as %j", async ([command, sent]) => {
  const { repo, model, stop } = await setUpWork();
  model.denied.add(repo.path("private/pay roll.csv"));
  await stop({ conversation: talk([], command!) });
  expect(blockOf("commands", model.last)).toBe(`succeeded: ${sent}`);
});

test("a review of commits has their messages, masked and oldest first, and no other review has any", async () => {
  const { repo, model, review, stop } = await setUp();
  const base = repo.git("rev-parse", "HEAD");
  const first = repo.commit({ "a.txt": "two\n" }, `Fix the café\n\nIt used ${TOKEN}.`);
  const head = repo.commit({ "b.txt": "new\n" }, "Add b");
  repo.write({ "c.txt": "new\n" });
  const sent = async (input: Parameters<typeof review>[0]) =>
    blockOf("commit-messages", (await review(input)).requests[0]!);
  await stop();
  expect(blockOf("commit-messages", model.last)).toBe("");
  repo.write({ "c.txt": "newer\n" });
  expect(await sent({})).toBe("");
  const older = "Fix the café\n\nIt used [secret: GitHub token].";
  expect(await sent({ target: { base }, policy: builtInPolicy() })).toBe(
    `${older}\n\n---\n\nAdd b`,
  );
  expect(await sent({ target: { kind: "commit", base, head: first } })).toBe(older);

  const pushed = repo.commit({ "d.txt": "new\n" }, "Add d");
  const push = { target: { kind: "commit", base, head: pushed }, policy: pushPolicy() } as const;
  expect(await sent({ ...push, ownership: { commits: [pushed, head] } })).toBe(
    "Add b\n\n---\n\nAdd d",
  );
});

test("any conversation keeps to its limit, with its first and newest words and no part of a secret", async () => {
  const { repo, model, stop } = await setUp();
  const length = fc.constantFrom(0, 30, 1180, 3980, 9000, 40_000);
  const texts = fc.array(fc.tuple(length, length), { minLength: 1, maxLength: 60, size: "max" });
  let runs = 0;
  const property = fc.asyncProperty(texts, async (lengths) => {
    const write = (name: string, size: number) =>
      `${name} ${"😀".repeat(size / 2)} ${TOKEN} ${"w".repeat(size)} ${name}.`;
    const messages = lengths.map(([reply, text], number) => ({
      reply: write("reply", reply),
      text: write(`ask ${number}`, text),
    }));
    repo.write({ "a.txt": `${++runs}\n` });
    await stop({ conversation: talk(messages, ...messages.map(({ reply }) => reply)) });
    const sent = blockOf("conversation", model.last);
    expect(sent.length).toBeLessThanOrEqual(32_000);
    expect(sent.isWellFormed()).toBe(true);
    for (const number of [0, messages.length - 1])
      expect(sent).toMatch(new RegExp(`>\nask ${number} [^<]* ask ${number}\\.\n<`));
    expect(sent.includes("Messages are left out")).toBe(
      sent.match(/>\nask /g)!.length < messages.length,
    );
    expect(model.last.prompt).not.toMatch(/ghp_|aB3dE6/);
  });
  await fc.assert(property, { seed: 33, numRuns: 15 });
});
