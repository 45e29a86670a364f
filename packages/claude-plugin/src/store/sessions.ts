import * as z from "zod/mini";
import { sessionFile } from "./layout.ts";
import type { Stored } from "./read.ts";
import { readRecord, writeRecord } from "./record.ts";

export interface SessionStart {
  workspace: string;
  /** `null` when it could not be read. `commit` is `null` in a repository with no commit yet. */
  head: { commit: string | null } | null;
}

export const objectId: z.ZodMiniType<string> = z
  .string()
  .check(z.regex(/^([\da-f]{40}|[\da-f]{64})$/));

const startSchema: z.ZodMiniType<SessionStart> = z.object({
  workspace: z.string(),
  head: z.nullable(z.object({ commit: z.nullable(objectId) })),
});
const transcriptSchema = z.object({ path: z.string() });

export function readSessionStart(home: string, session: string): Stored<SessionStart> {
  return readRecord(sessionFile(home, session, "start"), startSchema);
}

export function saveSessionStart(home: string, session: string, start: SessionStart): void {
  writeRecord(sessionFile(home, session, "start"), startSchema, start);
}

export function readTranscriptPath(home: string, session: string): Stored<{ path: string }> {
  return readRecord(sessionFile(home, session, "transcript"), transcriptSchema);
}

export function saveTranscriptPath(home: string, session: string, path: string): void {
  writeRecord(sessionFile(home, session, "transcript"), transcriptSchema, { path });
}
