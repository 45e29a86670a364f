import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { setUp } from "../../setup.ts";

async function withTranscript(edit = (text: string) => text) {
  const world = await setUp();
  const text = ["user", "assistant"]
    .map((type, at) => ({
      type,
      uuid: `u${at}`,
      parentUuid: at ? "u0" : null,
      cwd: world.repo.root,
      message: { role: type, content: `The ${type} spoke.` },
    }))
    .map((record) => `${JSON.stringify(record)}\n`)
    .join("");
  const folder = world.machine.folder("home/.claude/projects/p", {
    "s.jsonl": edit(text),
    "s.txt": text,
  });
  return { ...world, text, folder, source: join(folder, "s.jsonl") };
}

test("a dry run needs no Codex; a real one gives a thread that rescue can continue", async () => {
  const { machine, model, repo, json, source, text } = await withTranscript();
  const dry = await json(["transfer", "--dry-run", "--source", source], {
    env: { PATH: machine.pathWithoutCodex },
  });
  expect(dry).toMatchObject({ exitCode: 0, thread_id: null, messages: 2, cwd: repo.root });

  const { thread_id } = await json(["transfer", "--source", source, "--cwd", machine.root]);
  await json(["rescue", "--thread", thread_id, "Go on."]);
  expect(model.last.history.join()).toContain("The assistant spoke.");
  expect(readFileSync(source, "utf8")).toBe(text);
});

test("a damaged line is counted in a warning", async () => {
  const { cli, source } = await withTranscript(
    (text) => `\ufeff${text.replace("\n", "\r\n{broken\r\n\r\n")}`,
  );
  expect((await cli(["transfer", "--source", source])).stdout).toMatch(
    /^Sent 2 messages[^]*Warning: 1 damaged line[^]*codex resume /,
  );
});

test("only a .jsonl file that really is under Claude Code's projects is accepted", async () => {
  const { machine, json, folder, text } = await withTranscript();
  const outside = join(machine.folder("home/.claude/projects-not", { "s.jsonl": text }), "s.jsonl");
  symlinkSync(outside, join(folder, "link.jsonl"));
  for (const source of [outside, join(folder, "link.jsonl"), join(folder, "s.txt")]) {
    const result = await json(["transfer", "--source", source]);
    expect(result).toMatchObject({
      exitCode: 2,
      error: { message: expect.stringContaining("is not a .jsonl file under") },
    });
  }
});

test.each([
  ["empty-conversation", () => "\n"],
  ["directory-missing", (text: string) => text.replaceAll("my projé", "gone")],
])("%s is refused", async (code, edit) => {
  const { json, source } = await withTranscript(edit);
  expect(await json(["transfer", "--source", source])).toMatchObject({
    exitCode: 2,
    error: { code },
  });
});

test("with no conversation, no Codex or a server that dies, no thread is reported", async () => {
  const { machine, json, source } = await withTranscript();
  expect((await json(["transfer"])).error.message).toContain("No conversation is known");
  const args = ["transfer", "--source", source];
  expect(await json(args, { env: { PATH: machine.pathWithoutCodex } })).toMatchObject({
    exitCode: 3,
  });
  expect(await json(args, { env: { PATH: machine.fakeCodex("process.exit(9)") } })).toEqual({
    exitCode: 1,
    error: { code: "import-failed", message: expect.stringContaining("exit code 9") },
  });
});
