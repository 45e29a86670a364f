import type { Machine } from "@codex-cc/testkit";

/** Continues a thread in the real Codex, and returns the imported messages that reach the model. */
export async function resume(machine: Machine, threadId: string, cwd: string): Promise<string[]> {
  const args = ["exec", "--skip-git-repo-check", "resume", threadId, "go on"];
  const run = await machine.run("codex", args, { cwd });
  if (run.failed) throw new Error(`Codex could not resume: ${run.stderr}`);
  // Codex adds its own context, in tags, and the new prompt comes last.
  return machine.codex.last.history.slice(0, -1).filter((text) => !text.startsWith("<"));
}
