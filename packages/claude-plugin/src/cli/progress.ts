import type { Progress } from "../runtime/context.ts";
import type { Output } from "../runtime/host.ts";
import { clip, oneLine } from "../text/clip.ts";
import { printable, withoutWorkflowCommands } from "../text/escape.ts";

const FIRST_INTERVAL_MS = 30_000;
const LONGEST_INTERVAL_MS = 480_000;
const CLEAR_LINE = "\r\x1b[K";

/**
 * A terminal gets a live status line. Anything else gets a line after 30 s and then ever more
 * rarely, because Claude pays to read each one and they share its limit with the answer.
 */
export function startProgress(
  stderr: Output,
  isReadByGitHub: boolean = false,
): Progress & { end(): void } {
  const started = Date.now();
  let activity = "";
  let timer: NodeJS.Timeout | undefined;

  const safe = (text: string) =>
    isReadByGitHub ? withoutWorkflowCommands(printable(text)) : printable(text);
  const line = () => safe(`Codex is working (${elapsed(Date.now() - started)}): ${activity}`);
  const clear = () => (timer && stderr.terminal() ? CLEAR_LINE : "");
  const tick = (wait: number) => {
    timer = setTimeout(() => {
      const terminal = stderr.terminal();
      stderr.write(terminal ? CLEAR_LINE + fitWidth(line(), terminal.columns - 1) : `${line()}\n`);
      tick(terminal ? wait : Math.min(wait * 2, LONGEST_INTERVAL_MS));
    }, wait).unref();
  };

  return {
    note: (text) => stderr.write(`${clear()}${safe(text)}\n`),
    status(text) {
      activity = oneLine(text, 140);
      if (!timer) tick(stderr.terminal() ? 250 : FIRST_INTERVAL_MS);
    },
    end() {
      if (clear()) stderr.write(CLEAR_LINE);
      clearTimeout(timer);
    },
  };
}

function elapsed(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

// A line that wraps can no longer be cleared, and a character beyond ASCII may take two columns.
function fitWidth(text: string, columns: number): string {
  const wide = text.slice(0, columns).replaceAll(/[ -~]/g, "").length;
  return clip(text, Math.max(columns - wide, 1));
}
