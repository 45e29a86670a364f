import { join } from "node:path";
import { styleText } from "node:util";
import type { Outcome } from "../context.ts";
import { type Host, isInsideClaudeCode } from "../host.ts";
import { clip, count, paragraphs, printable, printableJson } from "../render/text.ts";
import { newId } from "../store/id.ts";
import { area } from "../store/layout.ts";
import { attempt, writePrivate } from "../store/write.ts";

// Claude Code reads 30,000 characters of a command that succeeds and 10,000 of one that fails,
// progress included.
const ROOM_ON_SUCCESS = 24_000;
const ROOM_ON_FAILURE = 6000;

/** Every result leaves through here, made safe for a terminal. Returns the exit code. */
export function printOutcome(outcome: Outcome, json: boolean, host: Host): number {
  const { failure } = outcome;
  const exitCode = failure?.exitCode ?? outcome.exitCode ?? 0;
  if (outcome.document !== undefined) {
    host.stdout.write(outcome.document);
  } else if (json) {
    const error = failure && { error: { code: failure.code, message: failure.message } };
    // Adding the line end to a long text would copy it.
    host.stdout.write(printableJson({ ...error, ...outcome.json }, 2));
    host.stdout.write("\n");
    return exitCode;
  } else if (outcome.text || outcome.footer) {
    const room = exitCode === 0 ? ROOM_ON_SUCCESS : ROOM_ON_FAILURE;
    const text = fit(outcome, isInsideClaudeCode(host.env) ? room : Infinity, host.home);
    host.stdout.write(`${host.stdout.terminal()?.colors ? emphasise(text) : text}\n`);
  }
  if (failure) host.stderr.write(`Error: ${printable(failure.message)}\n`);
  return exitCode;
}

/** Keeps a text that is too long whole in a file, and returns its start and its footer. */
function fit(outcome: Outcome, room: number, home: string): string {
  const [text, footer] = [printable(outcome.text), printable(outcome.footer ?? "")];
  const whole = paragraphs(text, footer);
  if (whole.length <= room) return whole;
  const file = join(area(home, "answers"), `${newId()}.md`);
  if (attempt(() => writePrivate(file, `${whole}\n`))) return whole;
  const notice = `[Cut here. The whole output, ${count(whole.length, "character")}, is in ${file}]`;
  return paragraphs(
    clip(text, Math.max(room - footer.length - notice.length, 500)),
    notice,
    footer,
  );
}

function emphasise(text: string): string {
  return text.replaceAll(/^#{1,3} .*/gm, (heading) => styleText("bold", heading));
}
