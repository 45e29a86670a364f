import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { startProgress } from "../../src/cli/progress.ts";
import { asClaude, setUp } from "../setup.ts";

afterEach(() => vi.useRealTimers());

test("control characters in Codex's words are shown as text, and survive in JSON", async () => {
  const { model, cli } = await setUp();
  const say = "a\x1b[2Jb\rc\x9b\x07\u202ed\r\ne";
  model.always({ say });
  expect((await cli(["rescue", "x"])).stdout).toContain(
    "a\\u001b[2Jb\\u000dc\\u009b\\u0007\\u202ed\ne",
  );
  const { stdout } = await cli(["rescue", "--json", "x"]);
  expect(stdout).toMatch(/^[\n -~é]*$/);
  expect(JSON.parse(stdout).message).toBe(say);
});

test("a long answer fits what Claude Code reads, and is kept whole in a file", async () => {
  const { model, cli } = await setUp();
  const say = `${"word ".repeat(40_000)}END`;
  model.always({ say });
  const { stdout, stderr } = await cli(["rescue", "x"], asClaude());
  expect(stdout.length + stderr.length).toBeLessThan(30_000);
  expect(stdout).toMatch(/No files changed.*\n\n---\nCodex thread: /);
  expect(readFileSync(/is in (.*)\]/.exec(stdout)![1]!, "utf8").startsWith(say)).toBe(true);
  expect((await cli(["rescue", "x"])).stdout.startsWith(say)).toBe(true);
});

test("a closed stdout is not an error, and the run is still recorded", async () => {
  const { model, cli, json } = await setUp();
  model.queue({ run: "echo two > a.txt" }, { say: "Done." });
  const run = cli(["rescue", "x"]);
  run.stdout.destroy();
  expect(await run).toMatchObject({
    exitCode: 0,
    stderr: "",
  });
  expect((await json(["undo"])).changes).toEqual([{ path: "a.txt", status: "modified" }]);
});

function watch(terminal?: { columns: number; colors: boolean }) {
  vi.useFakeTimers();
  const written: string[] = [];
  return {
    written,
    progress: startProgress({
      write: (text) => void written.push(String(text)),
      terminal: () => terminal,
    }),
  };
}

test("anything but a terminal gets at most one line every 30 s, and ever fewer", () => {
  const { written, progress } = watch();
  for (let second = 0; second < 220; second++) {
    progress.status(`step\n${second}`);
    vi.advanceTimersByTime(1000);
  }
  progress.end();
  expect(written).toEqual([
    "Codex is working (0:30): step 29\n",
    "Codex is working (1:30): step 89\n",
    "Codex is working (3:30): step 209\n",
  ]);
});

test("a terminal gets one line that fits, and is cleared at the end", () => {
  const { written, progress } = watch({ columns: 36, colors: false });
  progress.status("running a very long command");
  vi.advanceTimersByTime(250);
  progress.end();
  expect(written).toEqual(["\r\x1b[KCodex is working (0:00): running a…", "\r\x1b[K"]);
});
