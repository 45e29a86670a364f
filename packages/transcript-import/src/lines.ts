import { open, stat } from "node:fs/promises";
import { reasonOf, throwIfAborted, TranscriptError } from "./error.ts";

const MEGABYTE = 2 ** 20;
const MAX_FILE_BYTES = 1024 * MEGABYTE;
const MAX_LINE_BYTES = 64 * MEGABYTE;
const NEWLINE = 0x0a;

export interface Line {
  /** Where the line starts in the file. */
  offset: number;
  /** A view of the read buffer, which the next line may overwrite. */
  bytes: Buffer;
  /** False for a last line that has no newline yet. */
  finished: boolean;
}

/**
 * Yields a file's lines, from byte `start` to where it ends now. `readline` would not do: it gives
 * no byte offsets, and it also splits on a lone carriage return. One buffer is reused, which keeps
 * memory flat.
 */
export async function* readLines(
  path: string,
  start: number,
  signal: AbortSignal | undefined,
): AsyncGenerator<Line> {
  try {
    const size = await sizeOf(path);
    const file = await open(path);
    try {
      // Only the part that the longest line reaches ever takes up memory.
      const buffer = Buffer.allocUnsafe(Math.min(size, MAX_LINE_BYTES) + MEGABYTE);
      let offset = start;
      for (let held = 0; ;) {
        throwIfAborted(signal);
        if (held > MAX_LINE_BYTES) throw tooLarge(`A line of ${path}`, MAX_LINE_BYTES);
        const length = Math.max(0, Math.min(MEGABYTE, size - offset - held));
        const { bytesRead } = await file.read(buffer, held, length, offset + held);
        let rest = buffer.subarray(0, held + bytesRead);
        if (bytesRead === 0) return yield { offset, bytes: rest, finished: false };
        for (let end = rest.indexOf(NEWLINE, held); end >= 0; end = rest.indexOf(NEWLINE)) {
          yield { offset, bytes: rest.subarray(0, end), finished: true };
          offset += end + 1;
          rest = rest.subarray(end + 1);
        }
        held = rest.copy(buffer);
      }
    } finally {
      await file.close();
    }
  } catch (error) {
    if (error instanceof TranscriptError) throw error;
    const message = `Cannot read the transcript ${path} (${reasonOf(error)}). Check the path and its permissions.`;
    throw new TranscriptError("unreadable", message, { cause: error });
  }
}

async function sizeOf(path: string): Promise<number> {
  const stats = await stat(path);
  // Opening a named pipe would wait for a writer for ever.
  if (!stats.isFile()) throw new Error("it is not a file");
  if (stats.size > MAX_FILE_BYTES) throw tooLarge(`The transcript ${path}`, MAX_FILE_BYTES);
  return stats.size;
}

function tooLarge(what: string, limit: number): TranscriptError {
  return new TranscriptError(
    "too-large",
    `${what} is over the limit of ${limit / MEGABYTE} MB. Ask Claude for a summary and give that to Codex instead.`,
  );
}
