import { existsSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Checkpoint, RunChange } from "@codex-cc/git-snapshot/internal/checkpoints";
import * as z from "zod/mini";
import { timeOfId } from "../../state/id.ts";
import { stateFolderOf } from "../../state/layout.ts";
import type { Stored } from "../../state/read.ts";
import { objectId, readRecord, writeRecord } from "../../state/record.ts";
import { tryWrite, type WriteOptions } from "../../state/write.ts";
import { listRunIds, runFile, type RunKey, unrecordedMarker } from "./folder.ts";

interface RunStart extends RunKey {
  started_at: number;
  /** The same moment by the clock of the workspace's disk. The first release stored none. */
  disk_started_at?: number | undefined;
}

/** What someone else changed while a rescue ran. */
export type OtherChange = Pick<RunChange, "path" | "status">;

/** What undo knows of a rescue that could write, or of an undo. */
export type Run =
  | SavedRun
  /** A rescue whose record could not be written. Only its id is known. */
  | (RunStart & { kind: "unrecorded" });

type SavedRun = RunStart &
  /** A rescue that is still going, or was killed. `point` is the rest of its checkpoint. */
  (
    | {
        kind: "open";
        snapshot: string;
        point: Pick<Checkpoint, "uncommitted" | "ignored" | "marks" | "unlisted" | "absent">;
      }
    /** A rescue that has ended. Without `other_changes`, all that changed while it ran is in `changes`. */
    | {
        kind: "rescue";
        snapshot: string;
        changes: RunChange[];
        other_changes?: OtherChange[] | undefined;
      }
    /** A rescue that could take no snapshot before it began, and so cannot be undone. */
    | { kind: "untracked"; reason: string }
    /** An undo, which is saved before it touches the first file. Its diff starts at `snapshot`. */
    | {
        kind: "undo";
        undoes: string;
        finished: boolean;
        changes: RunChange[];
        snapshot?: string | undefined;
        /** The paths that it takes back, unless that is all of them. */
        only?: string[] | undefined;
      }
  );

const sha256Schema = z.string().check(z.regex(/^[\da-f]{64}$/));
const contents = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("missing") }),
  z.object({ kind: z.literal("file"), sha256: sha256Schema, mode: z.int() }),
  z.object({ kind: z.literal("symlink"), sha256: sha256Schema }),
  z.object({ kind: z.literal("unknown"), reason: z.string() }),
]);
const named = { path: z.string(), status: z.enum(["added", "modified", "deleted"]) };
const changes = z.array(
  z.object({
    ...named,
    before: z.union([contents, z.object({ kind: z.literal("clean") })]),
    after: contents,
    doubt: z.optional(z.string()),
    ignored: z.optional(z.literal(true)),
    shared: z.optional(z.string()),
  }),
);
const point = z.object({
  uncommitted: z.array(z.object({ path: z.string(), contents, inode: z.optional(z.int()) })),
  ignored: z.array(z.string()),
  marks: z.optional(
    z.array(z.object({ path: z.string(), inode: z.int(), size: z.int(), binary: z.boolean() })),
  ),
  unlisted: z.optional(z.array(z.string())),
  absent: z.optional(z.array(z.string())),
});
const common = {
  id: z.string().check(z.regex(/^[\w-]+$/)),
  workspace: z.string(),
  started_at: z.number(),
  disk_started_at: z.optional(z.number()),
};
const schema: z.ZodMiniType<SavedRun> = z.discriminatedUnion("kind", [
  z.object({ ...common, kind: z.literal("open"), snapshot: objectId, point }),
  z.object({
    ...common,
    kind: z.literal("rescue"),
    snapshot: objectId,
    changes,
    other_changes: z.optional(z.array(z.object(named))),
  }),
  z.object({ ...common, kind: z.literal("untracked"), reason: z.string() }),
  z.object({
    ...common,
    kind: z.literal("undo"),
    undoes: z.string(),
    finished: z.boolean(),
    changes,
    snapshot: z.optional(objectId),
    only: z.optional(z.array(z.string())),
  }),
]);

export type OpenRun = Extract<Run, { kind: "open" }>;

export type UndoRun = Extract<Run, { kind: "undo" }>;

export function saveRun(home: string, run: SavedRun, options?: WriteOptions): void {
  writeRecord(runFile(home, run, "run.json"), schema, run, options);
}

/**
 * A rescue that cannot be recorded must still leave a marker, or undo would take the one before it
 * for the latest. On a full disk even a new empty file can be refused, so a spare one is renamed.
 */
export function saveRunOrMarker(home: string, run: SavedRun): { problem: string | undefined } {
  const saved = tryWrite(() => saveRun(home, run));
  const spare = join(stateFolderOf(home, "runs", run.workspace), "spare");
  tryWrite(() => writeFileSync(spare, "", { mode: 0o600 }));
  if (saved.problem) tryWrite(() => renameSync(spare, unrecordedMarker(home, run)));
  return saved;
}

export function readRuns(home: string, workspace: string): { id: string; stored: Stored<Run> }[] {
  return listRunIds(home, workspace).map((id) => {
    const key = { id, workspace };
    const stored = readRecord(runFile(home, key, "run.json"), schema);
    // The record has the path at which the run was made, and the folder may have been moved since.
    if (stored.kind === "found") stored.value.workspace = workspace;
    if (stored.kind !== "missing" || !existsSync(unrecordedMarker(home, key)))
      return { id, stored };
    const value = { ...key, started_at: timeOfId(id), kind: "unrecorded" } as const;
    return { id, stored: { kind: "found", value } };
  });
}
