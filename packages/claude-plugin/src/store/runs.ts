import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import { area, keyOf } from "./layout.ts";
import { namesIn, type Stored } from "./read.ts";
import { readRecord, writeRecord } from "./record.ts";
import { objectId } from "./sessions.ts";
import { discard, type WriteOptions, writePrivate } from "./write.ts";

/** What was at a path. A hash names the bytes, and the copy of them if one is kept. */
export type Contents =
  | { kind: "missing" }
  | { kind: "file"; sha256: string; mode: number }
  | { kind: "symlink"; sha256: string }
  /** `reason` says why the path cannot be put back. */
  | { kind: "unknown"; reason: string };

export interface RunChange {
  path: string;
  status: "added" | "modified" | "deleted";
  /** `clean` means as Git would check it out of the run's snapshot. */
  before: Contents | { kind: "clean" };
  after: Contents;
  /** Why putting it back needs `--force`. */
  doubt?: string | undefined;
}

/** What a rescue found before Codex got the task. */
export interface RestorePoint {
  /** The files that had uncommitted work. */
  uncommitted: { path: string; contents: Contents; inode?: number | undefined }[];
  ignored: string[];
  /** Of ignored files that are not in an ignored folder. */
  marks?: Marks[] | undefined;
}

/** What a file can be known by under another name. */
export interface Marks {
  path: string;
  inode: number;
  size: number;
  binary: boolean;
}

export type Run = { id: string; workspace: string; started_at: number } &
  /** A rescue whose end has not been recorded. */
  (
    | { kind: "open"; snapshot: string; point: RestorePoint }
    | { kind: "rescue"; snapshot: string; changes: RunChange[] }
    /** A rescue that could take no snapshot before it began. */
    | { kind: "untracked"; reason: string }
    /** It is saved before the first file is touched. */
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
  writeRecord(join(folderOf(home, run), "run.json"), schema, run, options);
}

export function readRuns(home: string, workspace: string): { id: string; stored: Stored<Run> }[] {
  return namesIn(join(area(home, "runs"), keyOf(workspace))).map((id) => ({
    id,
    stored: readRecord(join(folderOf(home, { id, workspace }), "run.json"), schema),
  }));
}

export function discardRun(home: string, run: RunKey): void {
  discard(folderOf(home, run));
}

export function saveCopy(
  home: string,
  run: RunKey,
  bytes: Uint8Array,
  options?: WriteOptions,
): void {
  writePrivate(join(folderOf(home, run), "copies", hashOf(bytes)), bytes, options);
}

/** The bytes with this hash, unless their copy is lost or damaged. */
export function readCopy(home: string, run: RunKey, sha256: string): Uint8Array | undefined {
  try {
    const bytes = readFileSync(join(folderOf(home, run), "copies", sha256));
    return hashOf(bytes) === sha256 ? bytes : undefined;
  } catch {
    return undefined;
  }
}

/** Removes the copies of files that the run turned out not to change. */
export function discardUnusedCopies(home: string, run: RunKey, used: RunChange[]): void {
  const keep = new Set(used.flatMap(({ before }) => ("sha256" in before ? before.sha256 : [])));
  const folder = join(folderOf(home, run), "copies");
  for (const name of namesIn(folder)) if (!keep.has(name)) discard(join(folder, name));
}

export function hashOf(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
}

function folderOf(home: string, { id, workspace }: RunKey): string {
  return join(area(home, "runs"), keyOf(workspace), id);
}
