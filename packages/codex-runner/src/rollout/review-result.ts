import * as z from "zod/mini";
import type { ProcessOptions } from "../types.ts";
import { readRollout } from "./records.ts";

export interface ReviewFinding {
  title: string;
  body: string;
  /** 0 is the most urgent and 3 the least. */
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
      priority: z.number(),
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
  threadId: string,
  options: ProcessOptions,
): Promise<Extract<ReviewResult, { kind: "structured" }> | undefined> {
  for await (const record of readRollout(threadId, ['"review_output"'], options)) {
    const payload = recordSchema.safeParse(record).data?.payload;
    if (!payload) continue;
    const output = ("item" in payload ? payload.item : payload).review_output;
    return {
      kind: "structured",
      correct: output.overall_correctness === "patch is correct",
      explanation: output.overall_explanation,
      findings: output.findings.map(
        ({ title, body, priority, confidence_score, code_location }) => ({
          title,
          body,
          priority,
          confidence: confidence_score,
          path: code_location.absolute_file_path,
          lineStart: code_location.line_range.start,
          lineEnd: code_location.line_range.end,
        }),
      ),
    };
  }
  return undefined;
}
