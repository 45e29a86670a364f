import { useScratch } from "@codex-cc/testkit/vitest";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Session, textsOf, turns } from "./session.ts";

const start = () => new Session(useScratch());

test("a rewound branch is left out and counted", async () => {
  const session = start();
  const first = session.turn(1);
  const abandoned = session.turn(2);
  session.tip = first;
  session.turn(3);
  session.add({ type: "attachment", parentUuid: abandoned });
  const transcript = await session.read();
  expect(await textsOf(transcript)).toEqual(turns(1, 3));
  expect(transcript.leftOut).toEqual({ beforeCompaction: 0, abandoned: 2, internal: 0 });
});

test("a rewind counts before anything more is said, but a stale marker does not", async () => {
  const session = start();
  const leafUuid = session.turn(1);
  session.turn(2);
  session.note({ type: "last-prompt", leafUuid });
  expect(await session.sent()).toEqual(turns(1, 2));
  session.note({ type: "last-prompt", leafUuid, explicit: true });
  expect(await session.sent()).toEqual(turns(1));
});

test.each(["first", "second"] as const)(
  "parallel calls are all live when the chain follows the %s",
  async (which) => {
    const session = start();
    session.user("ask");
    const [a, b] = [session.call("call a", "msg_1"), session.call("call b", "msg_1")];
    const results = { second: session.result(b, "result b"), first: session.result(a, "result a") };
    session.tip = results[which];
    session.assistant("answer");
    expect(await session.sent()).toEqual([
      "ask",
      "call a",
      "call b",
      "result b",
      "result a",
      "answer",
    ]);
  },
);

test("a response that was replaced is not mistaken for a parallel call", async () => {
  const session = start();
  const prompt = session.user("ask 1");
  session.result(session.call("old call"), "old result");
  session.tip = prompt;
  session.assistant("answer 1");
  expect(await session.sent()).toEqual(turns(1));
});

test("preserved messages follow the summary, and the full history is in file order", async () => {
  const session = start();
  session.turn(1);
  session.compact("summary", [session.turn(2)]);
  session.turn(3);
  const transcript = await session.read();
  expect(await textsOf(transcript)).toEqual(["summary", "answer 2", ...turns(3)]);
  expect(transcript).toMatchObject({ messages: 4, leftOut: { beforeCompaction: 3, abandoned: 0 } });
  expect(await session.sent({ full: true })).toEqual([...turns(1, 2), "summary", ...turns(3)]);
});

test("the full history crosses a boundary whose logical parent was never written", async () => {
  const session = start();
  session.turn(1);
  session.compact("summary", [], { logicalParentUuid: "unwritten" });
  expect(await session.sent({ full: true })).toEqual([...turns(1), "summary"]);
});

test("a link to a preserved message leads through the summary", async () => {
  const session = start();
  const preserved = [session.turn(1), session.user("ask 2"), session.assistant("answer 2")];
  session.compact("summary", preserved);
  session.tip = preserved[0]!;
  session.turn(3);
  expect(await session.sent()).toEqual(["summary", "answer 1", ...turns(3)]);
});

test("a preserved segment is understood without the list of its messages", async () => {
  const session = start();
  session.turn(1);
  const preservedSegment = {
    headUuid: session.user("ask 2"),
    tailUuid: session.assistant("answer 2"),
    anchorUuid: "s",
  };
  session.add({
    type: "system",
    subtype: "compact_boundary",
    parentUuid: null,
    compactMetadata: { preservedSegment },
  });
  session.user("summary", { isCompactSummary: true, uuid: "s" });
  expect(await session.sent()).toEqual(["summary", ...turns(2)]);
});

test("a preserved start of the conversation comes before the summary", async () => {
  const session = start();
  const uuids = [session.user("ask 1"), session.assistant("answer 1")];
  session.turn(2);
  const compactMetadata = { preservedMessages: { anchorUuid: "b", uuids } };
  session.add({
    type: "system",
    subtype: "compact_boundary",
    uuid: "b",
    parentUuid: null,
    logicalParentUuid: uuids[1],
    compactMetadata,
  });
  session.user("summary", { isCompactSummary: true, parentUuid: "b" });
  expect(await session.sent()).toEqual([...turns(1), "summary"]);
  expect(await session.sent({ full: true })).toEqual([...turns(1, 2), "summary"]);
});

test("a damaged summary brings back the turns that it stood for", async () => {
  const session = start();
  session.turn(1);
  session.damage(session.compact("summary"));
  session.turn(2);
  expect(await session.sent()).toEqual(turns(1, 2));
});

test("subagents, notes to the model and thinking are internal", async () => {
  const session = start();
  session.user("ask 1");
  session.user("hook feedback", { isMeta: true });
  session.assistant({ type: "thinking", thinking: "hmm" });
  session.add({ type: "some-future-record", message: 7, cwd: [] });
  session.assistant("answer 1");
  session.user("subagent's task", { isSidechain: true, parentUuid: null });
  const transcript = await session.read();
  expect(await textsOf(transcript)).toEqual(turns(1));
  expect(transcript).toMatchObject({ damagedLines: 0, leftOut: { abandoned: 0, internal: 3 } });
});

test("records that were written twice are sent once", async () => {
  const session = start();
  session.turn(1);
  session.lines.push(...session.lines);
  session.turn(2);
  expect(await session.read()).toMatchObject({ messages: 4, leftOut: { abandoned: 0 } });
});

test("parents that form a loop end the walk", async () => {
  const session = start();
  session.user("ask 1", { parentUuid: "b", uuid: "a" });
  session.user("ask 2", { parentUuid: "a", uuid: "b" });
  expect(await session.sent()).toEqual(["ask 1", "ask 2"]);
});

test("any run of turns, rewinds and compactions sends what Claude has in view", async () => {
  const folder = useScratch();
  const step = fc.tuple(fc.constantFrom("turn", "rewind", "compact"), fc.nat());
  const property = fc.asyncProperty(fc.array(step, { maxLength: 15 }), async (steps) => {
    const session = new Session(folder);
    let view: { uuid: string; text: string }[] = [];
    let written = 0;
    const say = (text: string) => view.push({ uuid: session.user(text), text }) && written++;
    say("first");
    for (const [index, [action, number]] of steps.entries()) {
      const cut = (number % view.length) + 1;
      if (action === "rewind") {
        // A link to a summary is how every compaction goes on, so it cannot drop what was preserved.
        view = view.slice(0, Math.max(cut, 2));
        session.tip = view.at(-1)!.uuid;
      } else if (action === "compact") {
        const [kept, text] = [view.slice(cut), `summary ${index}`];
        view = [
          {
            uuid: session.compact(
              text,
              kept.map(({ uuid }) => uuid),
            ),
            text,
          },
          ...kept,
        ];
        session.tip = view.at(-1)!.uuid;
        written++;
      }
      say(`ask ${index}`);
    }
    const transcript = await session.read();
    expect(await textsOf(transcript)).toEqual(view.map(({ text }) => text));
    expect(
      transcript.messages + transcript.leftOut.abandoned + transcript.leftOut.beforeCompaction,
    ).toBe(written);
  });
  await fc.assert(property, { seed: 7, numRuns: 300 });
});

test("what the user typed while Claude was working is sent", async () => {
  const session = start();
  session.user("ask 1");
  session.add({ type: "attachment", attachment: { type: "queued_command", prompt: "meanwhile" } });
  session.assistant("answer 1");
  expect(await session.sent()).toEqual(["ask 1", "meanwhile", "answer 1"]);
});

const API_ERROR = { type: "system", subtype: "api_error" };

test.each(["before", "after"])(
  "an api_error that is written %s the reply beside it drops nothing, and hides no rewind",
  async (when) => {
    const session = new Session(useScratch());
    const prompt = session.user("ask 1");
    let error = when === "before" ? session.add(API_ERROR) : "";
    session.tip = prompt;
    session.result(session.call("ls"), "a.txt");
    session.assistant("answer 1");
    error ||= session.add({ ...API_ERROR, parentUuid: prompt });
    session.tip = error;
    session.turn(2);
    const first = ["ask 1", "ls", "a.txt", "answer 1"];
    expect(await session.sent()).toEqual([...first, ...turns(2)]);

    session.tip = error;
    session.turn(3);
    expect(await session.sent()).toEqual([...first, ...turns(3)]);
  },
);

test.each([false, true])(
  "a `!` command on an early record drops turns only after a rewind (%s)",
  async (isRewound) => {
    const session = new Session(useScratch());
    const early = session.turn(1);
    session.turn(2);
    session.turn(3);
    if (isRewound) session.note({ type: "last-prompt", explicit: true, leafUuid: early });
    session.tip = early;
    session.user("<local-command-caveat>", { isMeta: true });
    const shell = ["<bash-input>ls</bash-input>", "<bash-stdout>a</bash-stdout>"];
    for (const text of shell) session.user(text);
    session.turn(4);
    const before = isRewound ? turns(1) : turns(1, 2, 3);
    expect(await session.sent()).toEqual([...before, ...shell, ...turns(4)]);
  },
);
