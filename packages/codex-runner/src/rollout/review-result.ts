import * as z from "zod/mini";
import { findJsonBlock } from "../json-block.ts";
import { parseLine } from "../lines.ts";
import type { ProcessOptions, Turn } from "../types.ts";
import { readRollout } from "./records.ts";

export interface ReviewFinding {
  title: string;
  body: string;
  /** 0 is the most urgent and 3 the least. It is 2 if the reviewer gave none. */
  priority: number;
  confidence: number;
  /** As the model wrote it, usually absolute. Nothing has checked that it exists. */
  path: string;
  lineStart: number;
  lineEnd: number;
}

export type ReviewResult =
  | { kind: "structured"; correct: boolean; explanation: string; findings: ReviewFinding[] }
  /** Only `message` is known: the model wrote prose, or Codex did not keep the structure. */
  | { kind: "text" }
  /** The model's answer was empty or cut off, although Codex reported success. */
  | { kind: "incomplete" };

const outputSchema = z.object({
  // Codex leaves this empty when the model's reply was not the JSON it had asked for.
  overall_correctness: z.enum(["patch is correct", "patch is incorrect"]),
  overall_explanation: z.string(),
  findings: z.array(
    z.object({
      title: z.string(),
      body: z.string(),
      priority: z.nullish(z.number()),
      confidence_score: z.number(),
      code_location: z.object({
        absolute_file_path: z.string(),
        line_range: z.object({ start: z.number(), end: z.number() }),
      }),
    }),
  ),
});

const holder = z.object({ review_output: outputSchema });
// Codex 0.142 has no `item` level.
const recordSchema = z.object({ payload: z.union([z.object({ item: holder }), holder]) });

export async function readReviewResult(
  { threadId, message }: Turn,
  options: ProcessOptions,
): Promise<ReviewResult> {
  for await (const record of readRollout(threadId, ['"review_output"'], options)) {
    const payload = recordSchema.safeParse(record).data?.payload;
    if (payload) return toResult(("item" in payload ? payload.item : payload).review_output);
  }
  // Codex passes on as text what it could not parse, such as a finding whose priority is null.
  const output = findJsonBlock(message, outputSchema);
  if (output) return toResult(output);
  return { kind: isIncomplete(message) ? "incomplete" : "text" };
}

function toResult(output: z.infer<typeof outputSchema>): ReviewResult {
  return {
    kind: "structured",
    correct: output.overall_correctness === "patch is correct",
    explanation: output.overall_explanation,
    findings: output.findings.map(({ title, body, priority, confidence_score, code_location }) => ({
      title,
      body,
      priority: priority ?? 2,
      confidence: confidence_score,
      path: code_location.absolute_file_path,
      lineStart: code_location.line_range.start,
      lineEnd: code_location.line_range.end,
    })),
  };
}

function isIncomplete(message: string): boolean {
  const text = message
    .replace(/^\s*```\w*/, "")
    .replace(/```\s*$/, "")
    .trim();
  const start = text.search(/^\{|\{\s*"(findings|overall_\w+)"/);
  if (start !== -1) return parseLine(text.slice(start, text.lastIndexOf("}") + 1)) === undefined;
  // Codex puts these words in place of an empty answer.
  return text === "" || /^(Review was interrupted|Reviewer failed to output)/.test(text);
}
