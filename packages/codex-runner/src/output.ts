import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Validator } from "@cfworker/json-schema";
import * as z from "zod/mini";

/** A zod schema, or a JSON Schema. The API accepts only its strict structured-output subset. */
export type OutputSchema<Output> = z.core.$ZodType<Output> | Record<string, unknown>;

/** Codex takes the schema as a file, which exists only during `run`. */
export async function withSchemaFile<Result>(
  schema: OutputSchema<unknown> | undefined,
  run: (schemaFile: string | undefined) => Promise<Result>,
): Promise<Result> {
  if (!schema) return run(undefined);
  const folder = await mkdtemp(join(tmpdir(), "codex-cc-tmp-"));
  try {
    const file = join(folder, "schema.json");
    await writeFile(file, JSON.stringify(isZod(schema) ? z.toJSONSchema(schema) : schema));
    return await run(file);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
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
