import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Machine, runClaude } from "@codex-cc/testkit";
import { useMachine } from "@codex-cc/testkit/vitest";
import { expect, test } from "vitest";
import { importTranscript, readTranscript } from "../src/index.ts";
import { resume } from "./resume.ts";
import { turns } from "./session.ts";

const marks = (text: string) => text.match(/(ask|answer|summary) \d/g);

function transcriptPath(machine: Machine): string {
  const projects = join(machine.env.HOME, ".claude", "projects");
  const names = readdirSync(projects, { recursive: true, encoding: "utf8" });
  return join(
    projects,
    names.find((name) => name.endsWith(".jsonl"))!,
  );
}

function uuidOf(machine: Machine, text: string): string {
  const lines = readFileSync(transcriptPath(machine), "utf8").split("\n");
  const records = lines
    .filter((line) => line.includes(`"${text}"`))
    .map((line) => JSON.parse(line));
  return records.find((record) => record.uuid).uuid;
}

test("Codex is sent what the real Claude Code has in view after a cd, a rewind and a compaction", async () => {
  const machine = await useMachine();
  const cwd = machine.folder("project", { "sub/a.txt": "" });
  const type = (prompt: string, ...args: string[]) =>
    runClaude(machine, prompt, { cwd, pluginDir: false, args });
  const transfer = async (full = false) => {
    const transcript = await readTranscript(transcriptPath(machine), { full });
    expect(transcript).toMatchObject({ cwd, warnings: [], leftOut: { abandoned: 2 } });
    const { threadId } = await importTranscript(transcript, { env: machine.env });
    return marks((await resume(machine, threadId, cwd)).join("\n"));
  };
  const replies = ["answer 1", "answer 2", "answer 3", "<summary>summary 1</summary>", "answer 4"];
  machine.claude.queue(
    { tool: "Bash", input: { command: "cd sub" } },
    ...replies.map((say) => ({ say })),
  );

  const { sessionId } = await type("ask 1");
  await type("ask 2", "--resume", sessionId);
  await type("ask 3", "--resume", sessionId, "--resume-session-at", uuidOf(machine, "answer 1"));
  expect(await transfer()).toEqual(turns(1, 3));

  await type("/compact", "--resume", sessionId);
  await type("ask 4", "--resume", sessionId);
  const inView = marks(machine.claude.last.json)!;
  expect(inView).toEqual(["summary 1", "answer 3", "ask 4"]);
  expect(await transfer()).toEqual([...inView, "answer 4"]);
  expect(await transfer(true)).toEqual([...turns(1, 3), "summary 1", ...turns(4)]);
});
