// A marker for each process that is changing a workspace. It is a notice, not a lock.
import { readFileSync } from "node:fs";
import { uptime } from "node:os";
import { join } from "node:path";
import { findOuterWorkspace } from "@codex-cc/git-snapshot/internal";
import * as z from "zod/mini";
import type { Context } from "../../runtime/context.ts";
import { areaFolder, fileNameFor } from "../../state/layout.ts";
import { namesIn, valueOf } from "../../state/read.ts";
import { readRecord, writeRecord } from "../../state/record.ts";
import { discard } from "../../state/write.ts";

export type WriterContext = Pick<Context, "home" | "processExists">;

export interface Writer {
  run: string;
  kind: "rescue" | "undo";
  session: string;
  pid: number;
  /** The empty folders that its sandbox may leave behind: see `sandbox-folders.ts`. */
  placeholders: string[];
}

const schema = z.object({
  run: z.string(),
  kind: z.enum(["rescue", "undo"]),
  session: z.string(),
  pid: z.int().check(z.positive()),
  placeholders: z.array(z.string()),
  started_at: z.number(),
  process_start: z.nullable(z.string()),
});

/** Returns the function that takes the marker away again. */
export function saveWriterMarker(home: string, workspace: string, writer: Writer): () => void {
  const file = join(folderOf(home, workspace), `${writer.run}.json`);
  writeRecord(file, schema, {
    ...writer,
    started_at: Date.now(),
    process_start: processStart(writer.pid),
  });
  return () => discard(file);
}

export function liveWriters(context: WriterContext, workspace: string): Writer[] {
  return readWriters(context, workspace).flatMap(({ writer, isAlive }) => (isAlive ? writer : []));
}

export function readWriters(
  { home, processExists }: WriterContext,
  workspace: string,
): { writer: Writer; isAlive: boolean; remove(this: void): void }[] {
  const folder = folderOf(home, workspace);
  return namesIn(folder)
    .filter((name) => name.endsWith(".json"))
    .flatMap((name) => {
      const writer = valueOf(readRecord(join(folder, name), schema));
      return writer
        ? {
            writer,
            isAlive: isRunning(writer, processExists),
            remove: () => discard(join(folder, name)),
          }
        : [];
    });
}

/** A killed process leaves its marker behind, and its id may since have gone to another. */
function isRunning(
  { pid, started_at, process_start }: z.infer<typeof schema>,
  processExists: Context["processExists"],
): boolean {
  if (process_start !== null) return processStart(pid) === process_start;
  const isSinceBoot = started_at > Date.now() - uptime() * 1000;
  return isSinceBoot && processExists(pid);
}

/** When a live process started, on systems with `/proc`. */
function processStart(pid: number): string | null {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "latin1");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return fields[0] === "Z" ? null : (fields[19] ?? null);
  } catch {
    return null;
  }
}

// A run in a submodule changes the parent's working tree too.
function folderOf(home: string, workspace: string): string {
  return join(areaFolder(home, "writers"), fileNameFor(findOuterWorkspace(workspace).root));
}
