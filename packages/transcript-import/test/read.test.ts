import { appendFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { useScratch } from "@codex-cc/testkit/vitest";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readTranscript } from "../src/index.ts";
import { Session, stagedText, textsOf, turns } from "./session.ts";

function start(...names: number[]): Session {
  const session = new Session(useScratch());
  for (const name of names) session.turn(name);
  return session;
}

const failure = (code: string, words: string) => ({
  name: "TranscriptError",
  code,
  message: expect.stringContaining(words),
});

test.each<[string, (text: string) => string | Buffer]>([
  ["a byte order mark", (text) => `\ufeff${text}`],
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["blank lines", (text) => `\n${text.replaceAll("\n", "\n \n\n")}`],
  ["no final newline", (text) => text.trimEnd()],
  ["a cut last line", (text) => `${text}{"type":"user","mess`],
  [
    "a last line cut inside a character",
    (text) => Buffer.from(`${text}{"type":"日`).subarray(0, -1),
  ],
])("a transcript with %s is staged like a clean one", async (_name, change) => {
  const session = start(1, 2);
  const clean = await stagedText(await session.read());
  const transcript = await session.read({}, change(session.text));
  expect(transcript).toMatchObject({ messages: 4, damagedLines: 0, warnings: [] });
  expect(await stagedText(transcript)).toBe(clean);
});

test("damaged lines are counted and do not cut off what came before", async () => {
  const session = start(1);
  session.damage(session.turn(2));
  session.lines.push("\0\0\0");
  session.turn(3);
  const transcript = await session.read();
  expect(await textsOf(transcript)).toEqual([...turns(1), "ask 2", ...turns(3)]);
  expect(transcript.warnings).toEqual([
    "2 damaged lines of the transcript were skipped (the first is line 6).",
  ]);
});

test("any text survives, and damage loses only the lines that it hits", async () => {
  const folder = useScratch();
  const piece = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("\r", "\n", "\u2028", "\\", "\\ud83d"),
  );
  const message = fc.tuple(fc.array(piece), fc.boolean());
  const property = fc.asyncProperty(fc.array(message), async (messages) => {
    const session = new Session(folder);
    const intact = ["first"];
    session.user("first");
    for (const [pieces, damaged] of messages) {
      const text = `text ${pieces.join("")}`;
      const uuid = session.user(text);
      if (damaged) session.damage(uuid);
      else intact.push(text);
    }
    const transcript = await session.read();
    expect(await textsOf(transcript)).toEqual(intact);
    expect(transcript.damagedLines).toBe(messages.length + 1 - intact.length);
  });
  await fc.assert(property, { seed: 7 });
});

test("long lines and many lines are read whole", async () => {
  const session = start();
  const texts = ["日本語".repeat(400_000), ...Array.from({ length: 20_000 }, (_, n) => `ask ${n}`)];
  for (const text of texts) session.user(text);
  expect(await session.sent()).toEqual(texts);
});

test("the directory is the first one, and the user's last title wins", async () => {
  const session = start(1);
  session.user("after cd", { cwd: join(session.cwd, "gone") });
  expect(await session.read()).toMatchObject({ cwd: session.cwd, title: null });
  for (const customTitle of ["Old", "New"]) session.note({ type: "custom-title", customTitle });
  session.note({ type: "ai-title", aiTitle: "Generated" });
  expect(await session.read()).toMatchObject({ title: "New" });
});

test("only what Codex keeps counts towards the size warning", async () => {
  const session = start(1);
  const megabyte = "x".repeat(1_000_000);
  session.result(
    session.assistant({
      type: "tool_use",
      name: "Write",
      input: { file_path: "a", content: megabyte },
    }),
    megabyte,
  );
  session.user([{ type: "image", source: { data: megabyte } }]);
  expect((await session.read()).estimatedTokens).toBeLessThan(1200);
  expect((await session.read()).warnings).toEqual([]);
  session.user(megabyte);
  expect((await session.read()).warnings).toEqual([
    "The conversation is about 251,000 tokens, too large for Codex to continue comfortably: it may compact it first, which is slow and can drop the oldest turns. Run /compact in Claude Code and transfer again.",
  ]);
});

test("a file that grows after reading is staged as it was read", async () => {
  const session = start(1);
  const transcript = await session.read({}, session.text.trimEnd());
  appendFileSync(session.path, `\n${start(2).text}`);
  expect(await textsOf(transcript)).toEqual(turns(1));
});

test.each([[[]], [[1]]])(
  "a file that is rewritten after reading is refused (turns: %j)",
  async (names) => {
    const session = start(1);
    const transcript = await session.read();
    writeFileSync(session.path, start(...names).text);
    await expect(stagedText(transcript)).rejects.toMatchObject(
      failure("unreadable", "was rewritten"),
    );
  },
);

test("a conversation is empty until it has more than a slash command", async () => {
  const session = start();
  await expect(session.read()).rejects.toMatchObject(failure("empty-conversation", "is empty"));
  session.user("<command-message>go</command-message>\n<command-name>/go</command-name>");
  session.call("go");
  await expect(session.read()).rejects.toMatchObject(failure("empty-conversation", "is empty"));
  session.assistant("Gone.");
  expect((await session.read()).messages).toBe(3);
});

test("a subagent's transcript is named as such", async () => {
  const session = start();
  session.user("task", { isSidechain: true });
  await expect(session.read()).rejects.toMatchObject(failure("empty-conversation", "subagent"));
});

test.each([
  ["/no/such/folder", "/no/such/folder, which no longer exists"],
  [undefined, "names no directory"],
])("a conversation in the directory %s is refused", async (cwd, words) => {
  const session = start();
  session.user("ask", { cwd });
  await expect(session.read()).rejects.toMatchObject(failure("directory-missing", words));
});

test("what is not a transcript is unreadable", async () => {
  const session = start(1);
  await expect(readTranscript(session.path)).rejects.toMatchObject(
    failure("unreadable", "no such file"),
  );
  await expect(readTranscript(session.cwd)).rejects.toMatchObject(
    failure("unreadable", "not a file"),
  );
  await expect(session.read({}, session.text.replaceAll("\n", "\r"))).rejects.toMatchObject(
    failure("unreadable", "line feed"),
  );
  const utf16 = Buffer.from(`\ufeff${session.text}`, "utf16le");
  await expect(session.read({}, utf16)).rejects.toMatchObject(failure("unreadable", "UTF-8"));
});

test.each([
  [2 ** 30 + 1, "limit of 1024 MB"],
  [2 ** 26 + 1, "limit of 64 MB"],
])("a line of %d bytes is refused", async (size, words) => {
  const { path } = start();
  writeFileSync(path, "");
  truncateSync(path, size);
  await expect(readTranscript(path)).rejects.toMatchObject(failure("too-large", words));
});

test("reading stops on a signal", async () => {
  await expect(start(1).read({ signal: AbortSignal.abort() })).rejects.toMatchObject({
    code: "aborted",
  });
});

test("a session that started in a worktree goes back to its origin once that is left or gone", async () => {
  const [origin, worktreePath] = [useScratch(), useScratch()];
  const session = new Session(worktreePath);
  session.note({ type: "worktree-state", worktreeSession: { worktreePath, originalCwd: origin } });
  session.turn(1);
  expect((await session.read()).cwd).toBe(worktreePath);
  session.note({ type: "worktree-state", worktreeSession: null });
  expect((await session.read()).cwd).toBe(origin);

  const other = new Session(origin);
  other.turn(1);
  other.note({ type: "worktree-state", worktreeSession: { worktreePath: `${origin}/gone` } });
  expect(await other.read()).toMatchObject({
    cwd: origin,
    warnings: [expect.stringContaining("gone no longer exists")],
  });
});
