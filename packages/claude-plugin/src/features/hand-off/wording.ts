import { basename } from "node:path";
import type { Request } from "../../options/table.ts";
import { oneLine } from "../../text/clip.ts";

// The longest that Claude Code's Bash tool accepts. Without one, `claude -p` kills a background task
// after ten minutes. A foreground command that reaches its limit is moved to the background.
const BACKGROUND_TIMEOUT_MS = 7_200_000;
const FOREGROUND_TIMEOUT_MS = 600_000;

/** Tells Claude the one line to run, and how. */
export function instructClaude(line: string, request: Request, canBackground: boolean): string {
  const { command, options } = request;
  const runsModel = "background" in command.options && !options["dry-run"];
  const inBackground = canBackground && runsModel && !options.wait;
  const how = inBackground
    ? `with run_in_background: true, timeout: ${BACKGROUND_TIMEOUT_MS} and description: "${describeTask(request)}". Do not poll it; when notified, Read its output file.`
    : `in the foreground, with timeout: ${FOREGROUND_TIMEOUT_MS}.`;
  return `Run this line once, unchanged, with the Bash tool:\n${line}\nRun it ${how}`;
}

/** What Claude Code's task list shows in place of the line. It has words only, so it cannot end its quotes. */
function describeTask({ command, options, text }: Request): string {
  const named = ["finding", "base", "commit", "prompt-file"].flatMap((name) =>
    options[name] === undefined ? [] : `${name} ${basename(String(options[name]))}`,
  );
  const subject = (text.trim() || named.join(", ")).slice(0, 200);
  const words = oneLine(subject.replaceAll(/[^\p{L}\p{M}\p{N}_.,/'?-]+/gu, " "), 60);
  return `Codex ${command.name}${words && `: ${words}`}`;
}
