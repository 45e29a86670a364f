import { join } from "node:path";
import * as z from "zod/mini";
import { areaFolder, sessionFile, stateNameOf } from "../../state/layout.ts";
import type { Stored } from "../../state/read.ts";
import { readRecord, writeRecord } from "../../state/record.ts";

export interface Thread {
  id: string;
  session: string;
  workspace: string;
  cwd: string;
  model?: string | undefined;
  effort?: string | undefined;
  profile?: string | undefined;
}

const threadSchema: z.ZodMiniType<Thread> = z.object({
  id: z.guid(),
  session: z.string(),
  workspace: z.string(),
  cwd: z.string(),
  model: z.optional(z.string()),
  effort: z.optional(z.string()),
  profile: z.optional(z.string()),
});
const pointerSchema = z.object({ id: z.guid() });

export function readThread(home: string, id: string): Stored<Thread> {
  return readRecord(threadFile(home, id), threadSchema);
}

export function saveThread(home: string, thread: Thread): void {
  writeRecord(threadFile(home, thread.id), threadSchema, thread);
}

/** The latest task thread in a workspace: of one session, or of any if `session` is `null`. */
export function readLatestTask(
  home: string,
  workspace: string,
  session: string | null,
): Stored<{ id: string }> {
  return readRecord(pointerFile(home, workspace, session), pointerSchema);
}

export function saveTaskThread(home: string, thread: Thread): void {
  saveThread(home, thread);
  for (const session of [thread.session, null]) {
    writeRecord(pointerFile(home, thread.workspace, session), pointerSchema, { id: thread.id });
  }
}

function threadFile(home: string, id: string): string {
  return join(areaFolder(home, "threads"), `${id.toLowerCase()}.json`);
}

function pointerFile(home: string, workspace: string, session: string | null): string {
  const name = `latest-${stateNameOf(home, workspace)}`;
  return session === null ? threadFile(home, name) : sessionFile(home, session, name);
}
