import * as z from "zod/mini";
import type { MarkedProcess } from "../../state/liveness.ts";
import type { Stored } from "../../state/read.ts";
import { processShape, readRecord, writeRecord } from "../../state/record.ts";
import { runFile, type RunKey } from "./folder.ts";

/** What a rescue was asked, and by which process. The first release stored none. */
export interface TaskRecord extends MarkedProcess {
  task: string;
  thread_id: string;
  sandbox: "read-only" | "workspace-write";
  /** It is `null` while the rescue is going, and if it was killed. */
  end: { message: string; failure: { code: string; message: string } | null } | null;
}

const schema: z.ZodMiniType<TaskRecord> = z.object({
  ...processShape,
  task: z.string(),
  thread_id: z.string(),
  sandbox: z.enum(["read-only", "workspace-write"]),
  end: z.nullable(
    z.object({
      message: z.string(),
      failure: z.nullable(z.object({ code: z.string(), message: z.string() })),
    }),
  ),
});

export function saveTask(home: string, run: RunKey, record: TaskRecord): void {
  writeRecord(runFile(home, run, "task.json"), schema, record);
}

export function readTaskRecord(home: string, run: RunKey): Stored<TaskRecord> {
  return readRecord(runFile(home, run, "task.json"), schema);
}
