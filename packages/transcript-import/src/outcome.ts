import * as z from "zod/mini";
import { TranscriptError } from "./error.ts";

const completionSchema = z.object({
  itemTypeResults: z.array(
    z.object({
      successes: z.optional(z.array(z.object({ target: z.nullish(z.string()) }))),
      failures: z.optional(z.array(z.object({ message: z.nullish(z.string()) }))),
    }),
  ),
});

/** Reads Codex's notice that an import is over, which it also sends when it did nothing. */
export function threadIdOf(completion: unknown): string {
  const results = completionSchema.safeParse(completion).data?.itemTypeResults ?? [];
  const threadId = results.flatMap((result) => result.successes ?? [])[0]?.target;
  if (threadId) return threadId;
  const reasons = results
    .flatMap((result) => result.failures ?? [])
    .flatMap((failure) => failure.message ?? []);
  throw new TranscriptError(
    "import-failed",
    `Codex made no thread from the conversation (${reasons.join("; ") || "it gave no reason"}). Check that \`codex\` starts and is up to date, then retry.`,
  );
}
