import { Validator } from "@cfworker/json-schema";
import * as z from "zod/mini";

/** A zod schema, or a JSON Schema. The API accepts only its strict structured-output subset. */
export type OutputSchema<Output> = z.core.$ZodType<Output> | Record<string, unknown>;

export function toJsonSchema(schema: OutputSchema<unknown>): object {
  return isZod(schema) ? z.toJSONSchema(schema) : schema;
}

/** Codex passes the schema on but never checks the answer against it. Throws on a mismatch. */
export function validateOutput<Output>(schema: OutputSchema<Output>, text: string): Output {
  const value: unknown = JSON.parse(text);
  if (isZod(schema)) {
    const result = z.safeParse(schema, value);
    if (result.success) return result.data;
    throw new Error(z.prettifyError(result.error));
  }
  // The validator writes its notes into the schema that it is given.
  const problem = new Validator(structuredClone(schema), "2020-12").validate(value).errors.at(-1);
  if (problem) throw new Error(`${problem.instanceLocation}: ${problem.error}`);
  return value as Output;
}

function isZod<Output>(schema: OutputSchema<Output>): schema is z.core.$ZodType<Output> {
  return "_zod" in schema;
}
