import { createReadStream } from "node:fs";
import { readText } from "../../options/prompt.ts";
import { messageOf, refusal } from "../../runtime/failure.ts";
import { fieldsOf } from "../../state/read.ts";
import { oneLine } from "../../text/clip.ts";
import { findStrictViolation } from "./strict-schema.ts";

/** Codex passes any schema on, and only the API refuses one, so it is checked before Codex starts. */
export async function readOutputSchema(
  file: string,
  signal: AbortSignal,
): Promise<Record<string, unknown>> {
  const name = `The output schema ${file}`;
  const text = await readText(createReadStream(file), name, signal);
  if (text === undefined) throw refusal(`${name} is over 4 MiB. Check the path.`);
  let schema: unknown;
  try {
    schema = JSON.parse(text);
  } catch (error) {
    throw refusal(`${name} is not valid JSON: ${oneLine(messageOf(error))}.`);
  }
  const violation = findStrictViolation(schema);
  if (!violation) return fieldsOf(schema);
  throw refusal(
    `${name} is outside the strict subset of JSON Schema that Codex needs. At ${oneLine(violation.place, 200)}: ${violation.problem}.`,
  );
}
