import { join } from "node:path";
import { styleText } from "node:util";
import type { Format } from "../options/table.ts";
import type { Outcome } from "../runtime/context.ts";
import { type Host, isInsideClaudeCode } from "../runtime/host.ts";
import { newId } from "../state/id.ts";
import { areaFolder } from "../state/layout.ts";
import { tryWrite, writePrivate } from "../state/write.ts";
import { clip } from "../text/clip.ts";
import { count } from "../text/count.ts";
import { printable, printableJson, withoutWorkflowCommands } from "../text/escape.ts";
import { paragraphs } from "../text/markdown.ts";
import { appendStepSummary } from "./summary.ts";

// Claude Code reads 30,000 characters of a command that succeeds and 10,000 of one that fails,
// progress included.
const MAX_CHARACTERS_ON_SUCCESS = 24_000;
const MAX_CHARACTERS_ON_FAILURE = 6000;

/** Every result leaves through here, made safe for a terminal. Returns the exit code. */
export function printOutcome(outcome: Outcome, format: Format, host: Host): number {
  const guard = (text: string) =>
    isReadByGitHub(format, host) ? withoutWorkflowCommands(text) : text;
  const { failure, document } = outcome;
  const exitCode = failure?.exitCode ?? outcome.exitCode ?? 0;
  if (document instanceof Uint8Array && host.stdout.terminal()) {
    host.stdout.write(printable(new TextDecoder().decode(document)));
  } else if (document !== undefined) {
    host.stdout.write(document);
  } else if (format === "json") {
    const error = failure && { error: { code: failure.code, message: failure.message } };
    // Adding the line end to a long text would copy it.
    host.stdout.write(guard(printableJson({ ...error, ...outcome.json }, 2)));
    host.stdout.write("\n");
    return exitCode;
  } else if (outcome.text || outcome.footer) {
    const room = exitCode === 0 ? MAX_CHARACTERS_ON_SUCCESS : MAX_CHARACTERS_ON_FAILURE;
    const text = guard(
      cutToFit(outcome, isInsideClaudeCode(host.env) ? room : Infinity, host.home),
    );
    host.stdout.write(`${host.stdout.terminal()?.colors ? makeHeadingsBold(text) : text}\n`);
  }
  if (failure) host.stderr.write(`Error: ${guard(printable(failure.message))}\n`);
  if (format === "github") appendStepSummary(outcome, host);
  return exitCode;
}

export function isReadByGitHub(format: Format, { env }: Host): boolean {
  return format === "github" || Boolean(env.GITHUB_ACTIONS);
}

/** Keeps a text that is too long whole in a file, and returns its start and its footer. */
function cutToFit(outcome: Outcome, room: number, home: string): string {
  const [text, footer] = [printable(outcome.text), printable(outcome.footer ?? "")];
  const whole = paragraphs(text, footer);
  if (whole.length <= room) return whole;
  const file = join(areaFolder(home, "answers"), `${newId()}.md`);
  if (tryWrite(() => writePrivate(file, `${whole}\n`)).problem) return whole;
  const notice = `[Cut here. The whole output, ${count(whole.length, "character")}, is in ${file}]`;
  return paragraphs(
    clip(text, Math.max(room - footer.length - notice.length, 500)),
    notice,
    footer,
  );
}

function makeHeadingsBold(text: string): string {
  return text.replaceAll(/^#{1,3} .*/gm, (heading) => styleText("bold", heading));
}
