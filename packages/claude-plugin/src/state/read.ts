import { readdirSync, readFileSync, statSync } from "node:fs";

export type Stored<Value> =
  | { kind: "found"; value: Value }
  | { kind: "missing" }
  /** `problem` is a sentence that names the file. */
  | { kind: "damaged"; problem: string };

/** Reads a JSON file. `interpret` returns its value, or throws the reason why it has none. */
export function readJson<Value>(path: string, interpret: (json: unknown) => Value): Stored<Value> {
  try {
    // Asking first is quicker than the exception.
    if (!statSync(path, { throwIfNoEntry: false })) return { kind: "missing" };
    // Some editors add a byte order mark. `TextDecoder` would drop it, but is slow on first use.
    const text = readFileSync(path, "utf8").replace(/^\uFEFF/, "");
    return { kind: "found", value: interpret(JSON.parse(text)) };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ENOTDIR") return { kind: "missing" };
    const reason =
      error instanceof SyntaxError ? "it is not valid JSON" : message.replace(/\.$/, "");
    return {
      kind: "damaged",
      problem: `The state file ${path} is damaged or unreadable (${reason}).`,
    };
  }
}

/** The unchecked fields of a JSON value, for the paths that cannot afford to load a validator. */
export function fieldsOf(json: unknown): Record<string, unknown> {
  return typeof json === "object" && json !== null ? (json as Record<string, unknown>) : {};
}

export function valueOf<Value>(stored: Stored<Value>): Value | undefined {
  return stored.kind === "found" ? stored.value : undefined;
}

/** A warning for each damaged file, which ends with `consequence`. */
export function warnOfDamage(all: Stored<unknown>[], consequence: string): string[] {
  return all.flatMap((stored) =>
    stored.kind === "damaged" ? `${stored.problem} ${consequence}` : [],
  );
}

/** The names in a folder. A folder that cannot be listed has none. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
