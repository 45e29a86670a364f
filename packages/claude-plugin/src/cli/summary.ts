import { appendFileSync } from "node:fs";
import type { Outcome } from "../runtime/context.ts";
import { messageOf } from "../runtime/failure.ts";
import type { Host } from "../runtime/host.ts";
import { clip } from "../text/clip.ts";
import { printable } from "../text/escape.ts";
import { fenced, paragraphs } from "../text/markdown.ts";

// GitHub drops a step's whole summary if it is over 1 MiB.
const MAX_CHARACTERS = 100_000;

/** Adds a review to the page of a GitHub job. In a code block, no word of a model's can become a link, a picture or HTML. */
export function appendStepSummary({ text, footer, failure }: Outcome, { env, stderr }: Host): void {
  if (!env.GITHUB_STEP_SUMMARY) return;
  const review = printable(paragraphs(text, failure && `Error: ${failure.message}`));
  // A code block does not wrap its lines.
  const wrapped = clip(review, MAX_CHARACTERS).replaceAll(/(.{110}\S{0,30}) /g, "$1\n");
  const blocks = [wrapped, clip(printable(footer ?? ""), MAX_CHARACTERS)].filter(Boolean);
  try {
    appendFileSync(env.GITHUB_STEP_SUMMARY, `\n${paragraphs(...blocks.map(fenced))}\n`);
  } catch (error) {
    stderr.write(`Warning: the job's summary was not written (${printable(messageOf(error))}).\n`);
  }
}
