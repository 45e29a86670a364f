import * as z from "zod/mini";
import { reviewSchema } from "./review.ts";

/**
 * The answer as a JSON Schema for `codex exec --output-schema`. It keeps to the subset that strict
 * structured output accepts: every field is required and no others are allowed.
 */
export function reviewOutputSchema(): Record<string, unknown> {
  return toOutputSchema(reviewSchema);
}

export function toOutputSchema(answer: z.ZodMiniType): Record<string, unknown> {
  const { $schema: _, ...schema } = z.toJSONSchema(answer, {
    override({ jsonSchema }) {
      // The strict subset has no defaults.
      delete jsonSchema.default;
      // The integers are line numbers. Unlike a reader, the model can be held to a range.
      if (jsonSchema.type !== "integer") return;
      jsonSchema.minimum = 1;
      delete jsonSchema.maximum;
    },
  });
  return schema;
}
