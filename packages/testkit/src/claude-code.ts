import type { Machine, RunOptions } from "./machine.ts";

export interface ClaudeOptions extends Omit<RunOptions, "input"> {
  /** More arguments for `claude`. */
  args?: string[];
  /** Set to `false` to leave the plugin out, or to use an installed one. */
  pluginDir?: boolean;
}

export interface ClaudeRun {
  sessionId: string;
  /** Claude's last words in each turn. */
  results: string[];
  /** The tool calls that would have needed a permission prompt. */
  denials: unknown[];
  /** What each hook printed. */
  hooks: { event: string; stdout: string }[];
}

interface StreamEvent {
  type: string;
  subtype?: string;
  session_id: string;
  result?: string;
  permission_denials?: unknown[];
  hook_event?: string;
  stdout?: string;
}

/** Types one prompt into the real Claude Code, in its default permission mode. */
export async function runClaude(
  machine: Machine,
  prompt: string,
  { args = [], pluginDir = true, ...options }: ClaudeOptions = {},
): Promise<ClaudeRun> {
  const fixed = "-p --permission-mode default --output-format stream-json --verbose".split(" ");
  const plugin = pluginDir ? ["--plugin-dir", machine.plugin] : [];
  const run = await machine.run("claude", [...fixed, "--include-hook-events", ...plugin, ...args], {
    ...options,
    input: prompt,
  });
  if (run.failed) throw new Error(`Claude Code failed: ${run.stderr}\n${run.stdout.slice(-2000)}`);
  const events = run.stdout
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line) as StreamEvent);
  const results = events.filter((event) => event.type === "result");
  return {
    sessionId: results[0]?.session_id ?? "",
    results: results.map((event) => event.result ?? ""),
    denials: results.flatMap((event) => event.permission_denials ?? []),
    hooks: events
      .filter((event) => event.subtype === "hook_response")
      .map((event) => ({ event: event.hook_event ?? "", stdout: event.stdout ?? "" })),
  };
}
