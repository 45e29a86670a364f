import { join } from "node:path";
import type { Checkpoint, RunChange } from "@codex-cc/git-snapshot/internal";
import * as z from "zod/mini";
import { areaFolder, fileNameFor } from "../../state/layout.ts";
import { namesIn, type Stored } from "../../state/read.ts";
import { objectId, readRecord, writeRecord } from "../../state/record.ts";
import { discard, type WriteOptions } from "../../state/write.ts";

/** A rescue that could write, or an undo. */
export type Run = { id: string; workspace: string; started_at: number } &
  /** A rescue that is still going, or was killed. `point` is the rest of its checkpoint. */
  (
    | {
        kind: "open";
        snapshot: string;
        point: Pick<Checkpoint, "uncommitted" | "ignored" | "marks">;
      }
    /** A rescue that has ended. */
    | { kind: "rescue"; snapshot: string; changes: RunChange[] }
    /** A rescue that could take no snapshot before it began, and so cannot be undone. */
    | { kind: "untracked"; reason: string }
    /** An undo, which is saved before it touches the first file. */
    | { kind: "undo"; undoes: string; finished: boolean; changes: RunChange[] }
  );

const sha256Schema = z.string().check(z.regex(/^[\da-f]{64}$/));
const contents = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("missing") }),
  z.object({ kind: z.literal("file"), sha256: sha256Schema, mode: z.int() }),
  z.object({ kind: z.literal("symlink"), sha256: sha256Schema }),
  z.object({ kind: z.literal("unknown"), reason: z.string() }),
]);
const changes = z.array(
  z.object({
    path: z.string(),
    status: z.enum(["added", "modified", "deleted"]),
    before: z.union([contents, z.object({ kind: z.literal("clean") })]),
    after: contents,
    doubt: z.optional(z.string()),
  }),
);
const point = z.object({
  uncommitted: z.array(z.object({ path: z.string(), contents, inode: z.optional(z.int()) })),
  ignored: z.array(z.string()),
  marks: z.optional(
    z.array(z.object({ path: z.string(), inode: z.int(), size: z.int(), binary: z.boolean() })),
  ),
});
const common = {
  id: z.string().check(z.regex(/^[\w-]+$/)),
  workspace: z.string(),
  started_at: z.number(),
};
const schema: z.ZodMiniType<Run> = z.discriminatedUnion("kind", [
  z.object({ ...common, kind: z.literal("open"), snapshot: objectId, point }),
  z.object({ ...common, kind: z.literal("rescue"), snapshot: objectId, changes }),
  z.object({ ...common, kind: z.literal("untracked"), reason: z.string() }),
  z.object({
    ...common,
    kind: z.literal("undo"),
    undoes: z.string(),
    finished: z.boolean(),
    changes,
  }),
]);

export type OpenRun = Extract<Run, { kind: "open" }>;

export type RunKey = Pick<Run, "id" | "workspace">;

export function saveRun(home: string, run: Run, options?: WriteOptions): void {
  writeRecord(join(runFolder(home, run), "run.json"), schema, run, options);
}

export function readRuns(home: string, workspace: string): { id: string; stored: Stored<Run> }[] {
  return namesIn(join(areaFolder(home, "runs"), fileNameFor(workspace))).map((id) => ({
    id,
    stored: readRecord(join(runFolder(home, { id, workspace }), "run.json"), schema),
  }));
}

export function discardRun(home: string, run: RunKey): void {
  discard(runFolder(home, run));
}

export function runFolder(home: string, { id, workspace }: RunKey): string {
  return join(areaFolder(home, "runs"), fileNameFor(workspace), id);
}
