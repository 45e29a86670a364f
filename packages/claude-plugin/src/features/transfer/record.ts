// Where each session's transcript is. Only hooks are told, so they save it for `transfer`.
import * as z from "zod/mini";
import { sessionFile } from "../../state/layout.ts";
import type { Stored } from "../../state/read.ts";
import { readRecord, writeRecord } from "../../state/record.ts";

const schema = z.object({ path: z.string() });

export function readTranscriptPath(home: string, session: string): Stored<{ path: string }> {
  return readRecord(sessionFile(home, session, "transcript"), schema);
}

export function saveTranscriptPath(home: string, session: string, path: string): void {
  writeRecord(sessionFile(home, session, "transcript"), schema, { path });
}
