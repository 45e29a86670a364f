import { copyFileSync } from "node:fs";
import * as z from "zod/mini";
import { FORMAT_VERSION } from "./layout.ts";
import type { MarkedProcess } from "./liveness.ts";
import { fieldsOf, readJson, type Stored } from "./read.ts";
import { unwritableFailure, type WriteOptions, writePrivate } from "./write.ts";

/** The id of a Git object, which is checked because it goes on Git's command line. */
export const objectId: z.ZodMiniType<string> = z
  .string()
  .check(z.regex(/^([\da-f]{40}|[\da-f]{64})$/));

/** A file's mode and the id of its content, or `null` for no file. */
export const fileVersion: z.ZodMiniType<string | null> = z.nullable(
  z.string().check(z.regex(/^[0-7]{6} ([\da-f]{40}|[\da-f]{64})$/)),
);

export const processShape: { [Key in keyof MarkedProcess]: z.ZodMiniType<MarkedProcess[Key]> } = {
  pid: z.int().check(z.positive()),
  started_at: z.number(),
  process_start: z.nullable(z.string()),
};

/** Reads a versioned state file. */
export function readRecord<Value>(path: string, schema: z.ZodMiniType<Value>): Stored<Value> {
  return readJson(path, (json) => parseRecord(json, schema));
}

/** Throws the reason why `json` is no such record. */
export function parseRecord<Value>(json: unknown, schema: z.ZodMiniType<Value>): Value {
  const { version } = fieldsOf(json);
  if (typeof version === "number" && version > FORMAT_VERSION) {
    throw new Error("a newer codex-cc wrote it");
  }
  const result = schema.safeParse(json);
  if (result.success && version === FORMAT_VERSION) return result.data;
  throw new Error(`${result.error?.issues[0]?.path.join(".") || "version"} is missing or wrong`);
}

/** Writes a versioned state file. A damaged one that it replaces is kept beside it. */
export function writeRecord<Value extends object>(
  path: string,
  schema: z.ZodMiniType<Value>,
  value: Value,
  options?: WriteOptions,
): void {
  if (readRecord(path, schema).kind === "damaged") {
    try {
      copyFileSync(path, `${path}.damaged-${Date.now()}`);
    } catch (error) {
      throw unwritableFailure(error);
    }
  }
  writePrivate(path, `${JSON.stringify({ version: FORMAT_VERSION, ...value })}\n`, options);
}
