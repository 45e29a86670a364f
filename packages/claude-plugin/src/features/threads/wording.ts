import type { Suggest } from "../../options/suggest-command.ts";

/** The two ways to go on with a thread. `resumeOptions` has its leading space. */
export function continueLine(
  id: string,
  { isReadOnly, resumeOptions }: { isReadOnly: boolean; resumeOptions: string },
  suggest: Suggest,
): string {
  const rescue = suggest(`rescue --thread ${id}${isReadOnly ? " --read-only" : ""}`);
  return `Continue: ${rescue} <follow-up>   |  Terminal: codex resume ${id}${resumeOptions}`;
}
