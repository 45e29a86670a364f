import type { Turn } from "@codex-cc/codex-runner";
import type { Report } from "@codex-cc/review-schema";

/** A turn's tokens, with the field names of reports and of JSON output. */
export function usageOf(turn: Turn | undefined): Report["usage"] {
  if (!turn?.usage) return null;
  const { inputTokens, cachedInputTokens, outputTokens } = turn.usage;
  return {
    input_tokens: inputTokens,
    cached_input_tokens: cachedInputTokens,
    output_tokens: outputTokens,
  };
}
