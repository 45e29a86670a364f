import { readFileSync } from "node:fs";
import { join } from "node:path";
import { checkout, type CodexReply, startServer } from "@codex-cc/testkit";
import { describe, expect, test } from "vitest";
import { asClaude, setUp } from "../setup.ts";

describe("refused input is exit 2, names the cause and calls no model", () => {
  test.each([
    [["rescue", "--bogus", "x"], "Unknown option"],
    [["rescue", " "], "task is empty"],
    [["rescue", "--prompt-file", "none.txt"], "none.txt does not exist"],
    [["rescue", "--prompt-file", "."], "is not a file"],
    [["rescue", "--prompt-file", "latin1.txt"], "not UTF-8"],
    [["rescue", "--prompt-file", "utf16.txt"], "not UTF-8"],
    [["rescue", "--prompt-file", "blank.txt"], "blank.txt is empty"],
    [["rescue", "--prompt-file", "long.txt"], "1048577 characters"],
    [["rescue", "--prompt-file", "/dev/zero"], "over Codex's limit"],
    [["rescue", "--cwd", "nowhere", "x"], "nowhere does not exist"],
    [["rescue", "--cwd", "a.txt", "x"], "is not a directory"],
    [["review", "--base", "nope"], '"nope" is not a branch'],
    [["review", "--commit=--all"], '"--all" is not a commit'],
    [["review", "--cwd", ".."], "not in a Git working tree"],
    [["reviwe"], "Did you mean review?"],
  ])("%j", async ([command = "", ...args], cause) => {
    const { repo, model, cli, json } = await setUp();
    repo.write({
      "latin1.txt": Buffer.from("café", "latin1"),
      "utf16.txt": Buffer.from("\ufeffhi", "utf16le"),
      "blank.txt": "\ufeff\r\n",
      "long.txt": "x".repeat(1_048_577),
    });
    const run = await cli([command, ...args]);
    expect([run.exitCode, run.stdout]).toEqual([2, ""]);
    expect(run.stderr).toMatch(/^Error: .*\n$/);
    expect(run.stderr).toContain(cause);
    expect(await json([command, ...args])).toEqual({
      exitCode: 2,
      error: { code: expect.any(String), message: expect.stringContaining(cause) },
    });
    expect(model.requests).toEqual([]);
  });
});

test("a prompt file loses only its byte order mark, from a path with ~ or from stdin", async () => {
  const { machine, model, cli } = await setUp();
  const text = "  Fix “é”\r\n\r\n$(now)\n";
  machine.folder("home/my notés", { "task.md": `\ufeff${text}` });
  await cli(["rescue", "--prompt-file=~/my notés/task.md"]);
  await cli(["rescue", "--prompt-file", "-"], { input: `\ufeff${text}` });
  expect(model.requests.map((request) => request.prompt)).toEqual([text, text]);
});

test("a rescue with --read-only after its quoted text cannot write", async () => {
  const { model, repo, cli } = await setUp();
  model.queue({ run: "echo two > a.txt" });
  const run = await cli(["rescue", "look only", "--read-only", "--json"]);
  expect(JSON.parse(run.stdout).sandbox).toBe("read-only");
  expect([model.last.prompt, repo.read("a.txt")]).toEqual(["look only", "one\n"]);
});

test("an option among the words of the text is text, and the user is warned", async () => {
  const { model, cli } = await setUp();
  const run = await cli(["rescue", "use", "--request", "POST", "--read-only", "--model", "m"]);
  expect(model.last.prompt).toBe("use --request POST --read-only --model m");
  expect(run.stderr).toContain("--read-only comes after the text");
});

test("--help and --version need nothing installed", async () => {
  const { machine, cli } = await setUp();
  const bare = { env: { PATH: machine.pathWithoutCodex } };
  const { version } = JSON.parse(
    readFileSync(join(checkout, "plugin/.claude-plugin/plugin.json"), "utf8"),
  );
  const [release] = version.split("+");
  expect(await cli(["--version"], bare)).toMatchObject({ exitCode: 0, stdout: `${release}\n` });
  expect((await cli(["--help"], bare)).stdout).toContain("adversarial-review");
  expect(await cli(["rescue", "--help"], bare)).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining("--add-dir <dir>"),
  });
});

describe("failures name their cause", () => {
  test.each([[["rescue", "x"]], [["review"]], [["adversarial-review"]]])(
    "%j without Codex is exit 3",
    async (args) => {
      const { machine, repo, json } = await setUp();
      repo.write({ "a.txt": "two\n" });
      const result = await json(args, { env: { PATH: machine.pathWithoutCodex } });
      expect(result).toMatchObject({ exitCode: 3, error: { code: "codex-not-found" } });
    },
  );

  test.each<[string, CodexReply, string]>([
    ["usage-limit", { fail: "insufficient_quota" }, "usage limit"],
    ["auth", { status: 401, error: { message: "No key" } }, "codex login"],
  ])("%s", async (code, reply, words) => {
    const { model, json } = await setUp();
    model.always(reply);
    expect(await json(["rescue", "x"])).toMatchObject({
      exitCode: 1,
      error: { code, message: expect.stringContaining(words) },
    });
  });

  test("network and configuration", async () => {
    const { machine, cli, json } = await setUp();
    const closed = await startServer(() => {});
    await closed.close();
    machine.configureCodex({ url: closed.url });
    expect(await json(["rescue", "x"])).toMatchObject({ exitCode: 1, error: { code: "network" } });
    machine.configureCodex({ settings: "not toml" });
    const run = await cli(["rescue", "x"]);
    expect(run).toMatchObject({ exitCode: 1, stdout: "" });
    expect(run.stderr).toMatch(/^Error: Codex could not load its configuration\.[^]*config\.toml/);
  });
});

describe("inside Claude Code, some decisions are the user's", () => {
  const thread = "01a2adfc-d272-7732-a7ba-129720db6403";
  test.each([
    [["rescue", "--network", "go"], "/codex:rescue --network <task>"],
    [["rescue", "--add-dir", "/usr", "go"], "/codex:rescue --add-dir /usr <task>"],
    [["review", "--profile", "p"], "/codex:review --profile p"],
    [
      ["rescue", "--any-session", "--thread", thread, "go"],
      `/codex:rescue --thread ${thread} --any-session <task>`,
    ],
    [["rescue", "--cwd", "/usr", "go"], "/codex:rescue --cwd /usr <task>"],
    [["undo", "--force"], "/codex:undo --force"],
    [["setup", "--disable-review-gate"], "/codex:setup --disable-review-gate"],
    [["setup", "--max-blocks", "0"], "/codex:setup --max-blocks 0"],
    [["setup", "--gate-model", "m"], "/codex:setup --gate-model m"],
  ])("%j", async (args, line) => {
    const { model, json } = await setUp();
    const result = await json(args, asClaude());
    expect(result).toMatchObject({ exitCode: 2, error: { code: "user-decision" } });
    expect(result.error.message.split("can type: ")[1]).toBe(
      line.replace(/( <task>)?$/, " --json$1"),
    );
    expect(model.requests).toEqual([]);
  });

  test("Claude may read in Git's own folder, but not write there", async () => {
    const { json } = await setUp();
    expect(await json(["rescue", "--cwd", ".git/objects", "go"], asClaude())).toMatchObject({
      exitCode: 2,
      error: { code: "user-decision" },
    });
    const reading = await json(["rescue", "--read-only", "--cwd", ".git", "go"], asClaude());
    expect(reading.exitCode).toBe(0);
  });

  test("Claude may write in another repository or below a plain folder, and read anywhere", async () => {
    const { machine, cli } = await setUp();
    const plain = machine.folder("plain", { "sub/x": "" });
    const runs = [
      await cli(["rescue", "--cwd", machine.repository(undefined, "other").root, "go"], asClaude()),
      await cli(["rescue", "--cwd", "sub", "go"], { ...asClaude(), cwd: plain }),
      await cli(["rescue", "--read-only", "--cwd", plain, "go"], asClaude()),
    ];
    expect(runs.map((run) => run.exitCode)).toEqual([0, 0, 0]);
  });
});
