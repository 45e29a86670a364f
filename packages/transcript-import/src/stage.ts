import { open } from "node:fs/promises";
import { TranscriptError } from "./error.ts";
import { readLines } from "./lines.ts";
import { unabridge } from "./long-strings.ts";
import { messageOf } from "./message.ts";
import { hashOfId } from "./outline.ts";
import type { Transcript } from "./read.ts";
import { parseRecord } from "./record.ts";

const BATCH_LENGTH = 2 ** 15;

/** Writes the chosen messages, and nothing else, to a new private file in Claude Code's format. */
export async function stageTranscript(
  transcript: Transcript,
  destination: string,
  signal?: AbortSignal,
): Promise<void> {
  const file = await open(destination, "wx", 0o600);
  try {
    for await (const text of stagedText(transcript, signal)) {
      // `writeFile` would make a buffer of each text, which lingers until the next collection.
      const { bytesWritten } = await file.write(text);
      if (bytesWritten < Buffer.byteLength(text)) throw new Error("the disk is full");
    }
  } finally {
    await file.close();
  }
}

async function* stagedText(transcript: Transcript, signal?: AbortSignal): AsyncGenerator<string> {
  const { path, title, index } = transcript;
  let batch =
    title === null
      ? ""
      : replaceLoneSurrogates(toLine({ type: "custom-title", customTitle: title }));
  let position = 0;
  // The file is read forwards, and again from further back wherever a compaction moved messages.
  for (let start = index.offsets[0]; start !== undefined; start = index.offsets[position]) {
    const before = position;
    for await (const { offset, bytes } of readLines(path, start, signal)) {
      if (offset === index.offsets[position]) {
        for (const piece of unabridge(toStagedLine(bytes, transcript, position++), bytes)) {
          batch += replaceLoneSurrogates(piece);
          if (batch.length < BATCH_LENGTH) continue;
          yield batch;
          batch = "";
        }
      }
      if ((index.offsets[position] ?? 0) <= offset) break;
    }
    if (position === before) throw rewrittenError(path);
  }
  yield batch;
}

function toStagedLine(bytes: Buffer, { path, cwd, index }: Transcript, position: number): string {
  const record = parseRecord(bytes);
  if (typeof record === "string" || hashOfId(record.uuid) !== index.keys[position])
    throw rewrittenError(path);
  const message = messageOf(record);
  if (!message) throw rewrittenError(path);
  const { role, content } = message;
  return toLine({ type: role, cwd, timestamp: record.timestamp, message: { role, content } });
}

function toLine(record: object): string {
  return `${JSON.stringify(record)}\n`;
}

/** Text that was cut inside an emoji keeps half of it, and Codex silently skips such a line. */
function replaceLoneSurrogates(json: string): string {
  // `stringify` escapes only unpaired surrogates. An escaped backslash is matched to step over it.
  return json.replaceAll(/\\\\|\\ud[89a-f]\w\w/g, (match) => (match.length > 2 ? "\ufffd" : match));
}

function rewrittenError(path: string): TranscriptError {
  const message = `The transcript ${path} was rewritten after it was read. Try again.`;
  return new TranscriptError("unreadable", message);
}
