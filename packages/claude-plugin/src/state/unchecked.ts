// State files for the hooks that cannot afford to load a validator. One that is damaged counts as missing.
import { join } from "node:path";
import { FORMAT_VERSION } from "./layout.ts";
import { fieldsOf, namesIn, readJson, valueOf } from "./read.ts";
import { tryWrite, writePrivate } from "./write.ts";

export function readUnchecked<Value>(path: string): Value | undefined {
  const fields = valueOf(readJson(path, fieldsOf));
  return fields?.version === FORMAT_VERSION ? (fields as Value) : undefined;
}

/** Maps the files in a folder whose names start with `prefix` to their values, in the order of the names. */
export function readAllUnchecked<Value>(folder: string, prefix: string): Map<string, Value> {
  const names = namesIn(folder).filter((name) => name.startsWith(prefix) && name.endsWith(".json"));
  const entries = names.sort().flatMap((name) => {
    const value = readUnchecked<Value>(join(folder, name));
    return value ? [[join(folder, name), value] as const] : [];
  });
  return new Map(entries);
}

/** Returns whether it could. */
export function writeUnchecked(path: string, value: object): boolean {
  const text = `${JSON.stringify({ version: FORMAT_VERSION, ...value })}\n`;
  return tryWrite(() => writePrivate(path, text)).problem === undefined;
}
