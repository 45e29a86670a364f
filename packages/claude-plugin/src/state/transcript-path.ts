// Where each session's transcript is. Only hooks are told, so they save it for the commands.
import { join } from "node:path";
import * as z from "zod/mini";
import { areaFolder, sessionFile } from "./layout.ts";
import { namesIn, type Stored, valueOf } from "./read.ts";
import { readRecord, writeRecord } from "./record.ts";

const schema = z.object({ path: z.string() });

export function readTranscriptPath(home: string, session: string): Stored<{ path: string }> {
  return readRecord(sessionFile(home, session, "transcript"), schema);
}

/** Of every session. */
export function listTranscriptPaths(home: string): string[] {
  const folder = areaFolder(home, "sessions");
  return namesIn(folder).flatMap(
    (name) => valueOf(readRecord(join(folder, name, "transcript.json"), schema))?.path ?? [],
  );
}

export function saveTranscriptPath(home: string, session: string, path: string): void {
  writeRecord(sessionFile(home, session, "transcript"), schema, { path });
}
