import { randomUUID } from "node:crypto";
import { closeSync, openSync, writeSync } from "node:fs";

export const MEGABYTE = 1_000_000;
export const MEMORY_LIMIT: number = 150 * MEGABYTE;

/** The length of each message's text. Every message is live, which is the worst case. */
export const SHAPES: Record<string, number> = {
  "Short messages": 40,
  "20 kB messages": 20_000,
  "8 MB messages": 8 * MEGABYTE,
};

/** Returns how many messages it wrote. */
export function writeTranscript(
  path: string,
  cwd: string,
  bytes: number,
  textLength: number,
): number {
  // The arrow makes V8 hold the text in two bytes a character.
  const text = "".padEnd(textLength, 'The "quick" brown fox → the lazy dog.\n');
  const file = openSync(path, "w");
  let parentUuid: string | null = null;
  let count = 0;
  for (let written = 0; written < bytes; count++) {
    const uuid = randomUUID();
    const type = count % 2 === 0 ? "user" : "assistant";
    const id = type === "assistant" ? `msg_${count}` : undefined;
    const message = { id, role: type, content: [{ type: "text", text }] };
    const record = { parentUuid, type, message, uuid, timestamp: new Date().toISOString(), cwd };
    written += writeSync(file, `${JSON.stringify(record)}\n`);
    parentUuid = uuid;
  }
  closeSync(file);
  return count;
}
