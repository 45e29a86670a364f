import { appendFileSync, readFileSync } from "node:fs";
import * as z from "zod/mini";
import { Refusal } from "./refusal.ts";

const findingSchema = z.object({
  file: z.string(),
  start: z.number(),
  end: z.number(),
  title: z.string(),
  body: z.string(),
});

const outcomeSchema = z.union([
  z.object({
    kind: z.literal("answered"),
    findings: z.array(findingSchema),
    /** The gate blocked, or another reviewer's verdict was against the change. */
    blocks: z.optional(z.boolean()),
    /** Input, cached or not, plus output. `null` when Codex did not tell. */
    tokens: z.nullable(z.number()),
    seconds: z.number(),
  }),
  z.object({ kind: z.literal("failed"), cause: z.string() }),
]);

const resultSchema = z.object({
  case: z.string(),
  variant: z.string(),
  reviewer: z.string(),
  /** That of the trial. A result counts only for a trial with the same. */
  key: z.string(),
  outcome: outcomeSchema,
});

export type Outcome = z.infer<typeof outcomeSchema>;
export type Answer = Extract<Outcome, { kind: "answered" }>;
export type Result = z.infer<typeof resultSchema>;

/** Opens the file for appending too, so that one which cannot be written is found before anything is spent. */
export function readResults(file: string): Result[] {
  let bytes;
  try {
    bytes = readFileSync(file, { flag: "a+" });
  } catch (error) {
    throw new Refusal(`Cannot keep results in ${file}: ${(error as Error).message}`);
  }
  const lines = new TextDecoder().decode(bytes).split("\n");
  return lines.flatMap((line, at) => {
    try {
      return line.trim() === "" ? [] : resultSchema.parse(JSON.parse(line));
    } catch {
      throw new Refusal(
        `Line ${at + 1} of ${file} is not a result. Remove that line, or choose another file with --results.`,
      );
    }
  });
}

/** The line break comes first, because an editor may have dropped the last one. */
export function appendResult(file: string, result: Result): void {
  appendFileSync(file, `\n${JSON.stringify(result)}`);
}
