import { spawnSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import type { Machine, Repository } from "@codex-cc/testkit";

export function silentStop(machine: Machine, repo: Repository, env: object = {}): void {
  silentHook(machine, repo, "stop", env);
}

export function silentHook(
  machine: Machine,
  repo: Repository,
  event: string,
  env: object = {},
): void {
  const main = join(machine.plugin, "dist", "main.cjs");
  const output = quietly(repo, "node", [main, "hook", event], env);
  if (output !== "")
    throw new Error(`The hook had something to say, so this is not the case to measure: ${output}`);
}

// Synchronous, because that adds the least to a process that takes 40 ms.
export function quietly(
  repo: Repository,
  program: string,
  args: string[],
  env: object = {},
): string {
  const run = spawnSync(program, args, {
    cwd: repo.root,
    env: { ...repo.env, ...env },
    input: hookInput(repo),
    encoding: "utf8",
  });
  if (run.status !== 0) throw new Error(`${program} failed: ${run.stderr}`);
  return run.stdout;
}

export async function succeed(run: Promise<{ failed: boolean; stderr: string }>): Promise<void> {
  const { failed, stderr } = await run;
  if (failed) throw new Error(stderr);
}

/** Adds a turn of 5 kB that edits nothing to the session's transcript. */
export function addTurn({ root }: Repository): void {
  const content = [{ type: "tool_use", id: "t", name: "Read", input: { file_path: root } }];
  const lines = [{ message: { content } }, { message: { content: "word ".repeat(1000) } }];
  appendFileSync(transcriptOf(root), lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
}

function transcriptOf(root: string): string {
  return `${root}.jsonl`;
}

export function hookInput({ root }: Repository): string {
  return JSON.stringify({
    session_id: root,
    cwd: root,
    transcript_path: transcriptOf(root),
    source: "startup",
    stop_hook_active: false,
  });
}
