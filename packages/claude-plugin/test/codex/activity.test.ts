import { runTask } from "@codex-cc/codex-runner";
import { expect, test } from "vitest";
import { followActivity } from "../../src/codex/activity.ts";
import { setUp } from "../setup.ts";

test("progress says what Codex has done so far, and its latest step", async () => {
  const { machine, model, repo } = await setUp();
  model.queue({ run: "cat a.txt" }, { patch: "*** Add File: new.txt\n+n" }, { run: "true" });
  const describe = followActivity();
  const lines: string[] = [];
  await runTask({
    cwd: repo.root,
    env: machine.env,
    sandbox: "workspace-write",
    prompt: "x",
    onEvent: (event) => void lines.push(describe(event, "") ?? ""),
  });
  expect(lines.filter(Boolean)).toEqual([
    "waiting for the model's first step",
    "running cat a.txt",
    "1 command so far; ran cat a.txt",
    "1 command so far; editing new.txt",
    "1 command, 1 file patched so far; edited new.txt",
    "1 command, 1 file patched so far; running true",
    "2 commands, 1 file patched so far; ran true",
  ]);
});
