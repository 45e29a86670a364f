import { CodexError } from "../error.ts";
import { redactAndClip } from "../exec/failure.ts";
import type { ProcessOptions } from "../types.ts";
import { type Exit, startCodex } from "./start.ts";

/** Runs a short Codex command that takes no input. */
export async function runToEnd(
  args: string[],
  options: ProcessOptions,
): Promise<Exit & { stdout: string }> {
  const codex = startCodex(args, options);
  codex.stdin.end();
  let stdout = "";
  for await (const line of codex.lines) stdout = redactAndClip(`${stdout}\n${line ?? ""}`);
  const exit = await codex.exit;
  if (exit.interruption?.code === "aborted")
    throw new CodexError("aborted", exit.interruption.message);
  return { ...exit, stdout };
}
