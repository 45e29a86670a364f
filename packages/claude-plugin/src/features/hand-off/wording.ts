import type { Request } from "../../options/table.ts";

// The longest that Claude Code's Bash tool accepts. Without one, `claude -p` kills a background task
// after ten minutes. A foreground command that reaches its limit is moved to the background.
const BACKGROUND_TIMEOUT_MS = 7_200_000;
const FOREGROUND_TIMEOUT_MS = 600_000;

/** Tells Claude the one line to run, and how. */
export function instructClaude(
  line: string,
  { command, options }: Request,
  canBackground: boolean,
): string {
  const runsModel = "background" in command.options && !options["dry-run"];
  const inBackground = canBackground && runsModel && !options.wait;
  const how = inBackground
    ? `with run_in_background: true and timeout: ${BACKGROUND_TIMEOUT_MS}. Do not poll it; when notified, Read its output file.`
    : `in the foreground, with timeout: ${FOREGROUND_TIMEOUT_MS}.`;
  return `Run this line once, unchanged, with the Bash tool:\n${line}\nRun it ${how}`;
}
