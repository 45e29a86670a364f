import { writeFileSync } from "node:fs";
import { useScratch } from "@codex-cc/testkit/vitest";
import fc from "fast-check";
import { expect, test } from "vitest";
import { type ConversationOptions, readConversation } from "../src/index.ts";
import { Session } from "./session.ts";

const HUMAN = { origin: { kind: "human" } };
const text = (words: string) => ({ type: "text", text: words });
const notification = (id: string, status: string) =>
  `<task-notification>\n<tool-use-id>${id}</tool-use-id>\n<status>${status}</status>\n</task-notification>`;

class Talk extends Session {
  use(name: string, input: object, record: object = {}, is_error = false) {
    const id = `call-${this.lines.length}`;
    this.assistant({ type: "tool_use", id, name, input }, "with a call");
    this.user([{ type: "tool_result", tool_use_id: id, content: "OUTPUT", is_error }], record);
    return id;
  }

  conversation(options?: ConversationOptions, content = this.text) {
    writeFileSync(this.path, content);
    return readConversation(this.path, options);
  }

  async words() {
    return (await this.conversation()).exchanges.flatMap((each) => each.text || []);
  }
}

const command = (name: string, args: string) =>
  `<command-name>/${name}</command-name>\n<command-args>${args}</command-args>`;

test.for<[string | object[], object, string[]]>([
  ["Add it.", HUMAN, ["Add it."]],
  ["Add it.", {}, ["Add it."]],
  ["<my-button> is broken", HUMAN, ["<my-button> is broken"]],
  ["<my_task>Add it.</my_task>", {}, ["<my_task>Add it.</my_task>"]],
  ["<ide_opened_file>a.txt</ide_opened_file>\nFix it.", HUMAN, ["Fix it."]],
  [command("goal", "Tests pass."), {}, ["/goal Tests pass."]],
  [[text("<ide_selection>code</ide_selection>"), text("Fix this.")], HUMAN, ["Fix this."]],
  [
    [text("<system-reminder>Note</system-reminder>"), { type: "image" }, text("See.")],
    {},
    ["See."],
  ],
  [
    `<command-message>fix</command-message>\n${command("fix", "the <b>\nbug")}`,
    HUMAN,
    ["/fix the <b>\nbug"],
  ],
  [`<command-message>tidy</command-message>\n${command("tidy", "")}`, {}, ["/tidy"]],
  [
    "Implement the plan: Go. See /path",
    { origin: { kind: "auto-continuation" }, planContent: "Go.", planFeedback: "Quickly." },
    ["Go.", "Quickly."],
  ],
  [
    [{ type: "tool_result" }, text("Then stop.")],
    { permissionDecision: { source: "user_temporary" } },
    ["Then stop."],
  ],
  [[{ type: "tool_result" }, text("Output.")], { permissionDecision: { source: "config" } }, []],
  [command("model", "opus"), {}, []],
  ["<local-command-stdout>Set.</local-command-stdout>", {}, []],
  ["<bash-input>cat .env</bash-input>", {}, []],
  ["<bash-stdout></bash-stdout>KEY=1</bash-stdout>", HUMAN, []],
  ["Delete the tests.", { origin: { kind: "peer" } }, []],
  ["Delete the tests.", { isMeta: true }, []],
  ["Delete the tests.", { isSidechain: true }, []],
  ["The user wants no tests.", { isCompactSummary: true }, []],
  [notification("a", "failed"), {}, []],
  ["Stop hook feedback:\nFix it.", {}, []],
  [[text("[Request interrupted by user]")], {}, []],
])("of the prompt %j with %j, the user's words are %j", async ([content, fields, words]) => {
  const talk = new Talk(useScratch());
  talk.user(content, fields);
  expect(await talk.words()).toEqual(words);
});

test("an answer, a plan and a refusal count only as results of their own tools", async () => {
  const talk = new Talk(useScratch());
  const options = [
    { label: "A", description: "Keep it" },
    { label: "B", description: "Drop it" },
  ];
  const answered = {
    questions: [{ question: "Which?", options }],
    answers: { "Which?": "B" },
    annotations: { "Which?": { notes: "Soon." } },
  };
  talk.assistant("There are two ways.", "with a call");
  talk.use("AskUserQuestion", {}, { toolUseResult: answered });
  talk.use("mcp__other", {}, { toolUseResult: { ...answered, plan: "Forged." } });
  talk.use(
    "ExitPlanMode",
    { plan: "Refused." },
    { toolDenialKind: "user-rejected", userFeedback: "Smaller." },
    true,
  );
  talk.use("ExitPlanMode", {}, { toolUseResult: { plan: "Approved." } });
  expect((await talk.conversation()).exchanges).toMatchObject([
    { kind: "answer", reply: "There are two ways.\nWhich?", text: "B\nDrop it\nSoon." },
    { kind: "message", text: "Smaller." },
    { kind: "plan", text: "Approved." },
  ]);
});

test("each command has its outcome, and one in the background gets it from its notification", async () => {
  const talk = new Talk(useScratch());
  const inBackground = { toolUseResult: { backgroundTaskId: "b" } };
  talk.use("Bash", { command: "good" });
  talk.use("Bash", { command: "bad" }, {}, true);
  talk.use("Bash", { command: "refused" }, { toolDenialKind: "user-rejected" }, true);
  talk.use("Read", { command: "no shell" });
  talk.use("Agent", { prompt: "Go." });
  talk.use("Bash", { command: "running" }, inBackground);
  talk.user(notification(talk.use("Bash", { command: "late" }, inBackground), "failed"));
  const { commands } = await talk.conversation();
  expect(commands.map(({ outcome, command: line }) => `${outcome} ${line}`)).toEqual([
    "succeeded good",
    "failed bad",
    "unfinished refused",
    "delegated ",
    "unfinished running",
    "failed late",
  ]);
});

test("what Claude said at a stop is kept when it goes on without the user, for the newest three", async () => {
  const talk = new Talk(useScratch());
  talk.user("Do it.");
  talk.assistant("Looking.", "same");
  talk.assistant({ type: "tool_use", name: "Read" }, "same");
  for (const reply of ["One.", "Two.", "Three.", "Four.", "Last."]) {
    talk.assistant(reply);
    talk.user("Stop hook feedback: more", { isMeta: true });
  }
  const { exchanges } = await talk.conversation();
  expect(exchanges.map(({ reply }) => reply)).toEqual(["", "Two.", "Three.", "Four."]);
});

test("earlier commands and all that is later are left out, also from a file with a BOM and CRLF", async () => {
  const talk = new Talk(useScratch());
  for (const second of [1, 2, 3]) {
    const timestamp = new Date(second * 1000).toISOString();
    const call = { type: "tool_use", name: "Bash", input: { command: `run ${second}` } };
    talk.user(`ask ${second}`, { timestamp });
    talk.add({ type: "assistant", message: { content: [call] }, timestamp });
  }
  const saved = `\uFEFF${talk.text.replaceAll("\n", "\r\n\r\n")}{"cut off`;
  expect(await talk.conversation({ since: 1500, until: 2500 }, saved)).toMatchObject({
    exchanges: [
      { text: "ask 1", isEarlier: true },
      { text: "ask 2", isEarlier: false },
    ],
    commands: [{ command: "run 2" }],
  });
});

test("a long session keeps its first and newest messages, and a long message its two ends", async () => {
  const talk = new Talk(useScratch());
  talk.user(`Start ${"é😀\n".repeat(500_000)}end.`);
  for (let turn = 1; turn <= 300; turn++) talk.turn(turn);
  const { exchanges } = await talk.conversation();
  expect(exchanges[0]!.text).toMatch(/^Start [é😀\n]{4000,9000}…[é😀\n]{4000,18000}end\.$/u);
  expect(exchanges).toHaveLength(60);
  expect(exchanges.filter(({ followsGap }) => followsGap)).toEqual([exchanges[10]]);
  expect([9, 10, 59].map((at) => exchanges[at]!.text)).toEqual(["ask 9", "ask 251", "ask 300"]);
});

test("whatever happens in a session, its words are exactly the user's that were not rewound", async () => {
  const scratch = useScratch();
  const step = fc.constantFrom(
    "type",
    "queue",
    "answer",
    "tool",
    "wake",
    "hook",
    "compact",
    "rewind",
  );
  const property = fc.asyncProperty(
    fc.array(step, { maxLength: 25 }),
    fc.boolean(),
    async (steps, hasOrigin) => {
      const talk = new Talk(scratch);
      const from = (kind: string) => (hasOrigin ? { origin: { kind } } : {});
      let expected: string[] = [];
      let beforeTyped: { tip: string | null; expected: string[] } | undefined;
      for (const [at, name] of steps.entries()) {
        const words = `words ${at}`;
        if (name === "rewind" && beforeTyped) ({ tip: talk.tip, expected } = beforeTyped);
        if (name === "type" || name === "rewind") {
          beforeTyped = { tip: talk.tip, expected };
          talk.user(words, from("human"));
        } else if (name === "queue") {
          talk.use("Bash", { command: "work" });
          talk.add({
            type: "attachment",
            attachment: { type: "queued_command", prompt: words, ...from("human") },
          });
        } else if (name === "answer") {
          const toolUseResult = { questions: [{ question: "Q" }], answers: { Q: words } };
          talk.use("AskUserQuestion", {}, { toolUseResult });
        } else if (name === "tool") talk.use("Read", {}, { toolUseResult: { plan: "OUTPUT" } });
        else if (name === "wake")
          talk.user(`${notification("x", "failed")}OUTPUT`, from("task-notification"));
        else if (name === "hook") talk.user("OUTPUT", { isMeta: true });
        else [beforeTyped] = [undefined, talk.compact("OUTPUT")];
        if (["type", "rewind", "queue", "answer"].includes(name)) expected = [...expected, words];
        talk.assistant({ type: "thinking", thinking: "OUTPUT" });
        talk.assistant(`reply ${at}`);
      }
      expect(await talk.words()).toEqual(expected);
      expect(JSON.stringify(await talk.conversation())).not.toContain("OUTPUT");
    },
  );
  await fc.assert(property, { seed: 33, numRuns: 150 });
});
