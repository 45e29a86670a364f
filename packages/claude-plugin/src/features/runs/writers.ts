// A marker for each process that is changing a workspace. It is a notice, not a lock.
import { join } from "node:path";
import { findOuterWorkspace } from "@codex-cc/git-snapshot/internal/workspace";
import * as z from "zod/mini";
import type { Context } from "../../runtime/context.ts";
import { stateFolderOf } from "../../state/layout.ts";
import { describeProcess, isRunning } from "../../state/liveness.ts";
import { namesIn, valueOf } from "../../state/read.ts";
import { processShape, readRecord, writeRecord } from "../../state/record.ts";
import { discard } from "../../state/write.ts";

export type WriterContext = Pick<Context, "home" | "processExists">;

export interface Writer {
  run: string;
  /** It differs from the reader's in a submodule. The first release stored none. */
  workspace?: string | undefined;
  kind: "rescue" | "undo";
  session: string;
  pid: number;
  /** The empty files and folders that its sandbox may leave behind: see `placeholders.ts`. */
  placeholders: string[];
}

const schema = z.object({
  run: z.string().check(z.regex(/^[\w-]+$/)),
  workspace: z.optional(z.string()),
  kind: z.enum(["rescue", "undo"]),
  session: z.string(),
  placeholders: z.array(z.string()),
  ...processShape,
});

/** Returns the function that takes the marker away again. */
export function saveWriterMarker(home: string, workspace: string, writer: Writer): () => void {
  const file = join(folderOf(home, workspace), `${writer.run}.json`);
  writeRecord(file, schema, { ...writer, workspace, ...describeProcess(writer.pid) });
  return () => discard(file);
}

export function liveWriters(context: WriterContext, workspace: string): Writer[] {
  return readWriters(context, workspace).flatMap(({ writer, isAlive }) => (isAlive ? writer : []));
}

export function readWriters(
  { home, processExists }: WriterContext,
  workspace: string,
): { writer: Writer; isAlive: boolean; file: string }[] {
  const folder = folderOf(home, workspace);
  return namesIn(folder).flatMap((name) => {
    const file = join(folder, name);
    const writer = name.endsWith(".json") && valueOf(readRecord(file, schema));
    return writer ? { writer, isAlive: isRunning(writer, processExists), file } : [];
  });
}

// A run in a submodule changes the parent's working tree too.
function folderOf(home: string, workspace: string): string {
  return stateFolderOf(home, "writers", findOuterWorkspace(workspace).root);
}
