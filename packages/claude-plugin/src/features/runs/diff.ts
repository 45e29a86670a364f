// A run's patch is made when it ends and is stored, because Git prunes snapshots sooner than runs expire.
import { readFileSync } from "node:fs";
import {
  buildRunPatch,
  type PatchedFile,
  type RunChange,
} from "@codex-cc/git-snapshot/internal/checkpoints";
import * as z from "zod/mini";
import { Failure, messageOf } from "../../runtime/failure.ts";
import type { Stored } from "../../state/read.ts";
import { readRecord, writeRecord } from "../../state/record.ts";
import { writePrivate } from "../../state/write.ts";
import { runFile, type RunKey } from "./folder.ts";

/** A changed file as the user is told of it. It has no counts if it is binary or not in the patch. */
export interface ListedChange extends Pick<RunChange, "path" | "status" | "shared"> {
  added?: number | null;
  removed?: number | null;
}

const schema: z.ZodMiniType<{ files: PatchedFile[] }> = z.object({
  files: z.array(
    z.discriminatedUnion("kind", [
      z.object({
        path: z.string(),
        kind: z.literal("included"),
        lines: z.nullable(z.object({ added: z.int(), removed: z.int() })),
      }),
      z.object({ path: z.string(), kind: z.literal("left-out"), reason: z.string() }),
    ]),
  ),
});

/** Stores the patch between two snapshots, and returns what it holds. */
export async function saveDiff(
  home: string,
  run: RunKey,
  span: { from: string; to: string; changes: RunChange[] },
): Promise<PatchedFile[]> {
  const { patch, files } = await buildRunPatch(run.workspace, span, {});
  writePrivate(runFile(home, run, "diff.patch"), patch);
  writeRecord(runFile(home, run, "diff.json"), schema, { files });
  return files;
}

export function readDiffFiles(home: string, run: RunKey): Stored<{ files: PatchedFile[] }> {
  return readRecord(runFile(home, run, "diff.json"), schema);
}

export function readPatch(home: string, run: RunKey): Uint8Array {
  try {
    return readFileSync(runFile(home, run, "diff.patch"));
  } catch (error) {
    throw new Failure("state-damaged", `The run's patch cannot be read (${messageOf(error)}).`);
  }
}

export function withLineCounts(changes: ListedChange[], files: PatchedFile[] = []): ListedChange[] {
  const counts = new Map(files.map((file) => [file.path, "lines" in file ? file.lines : null]));
  return changes.map(({ path, status, shared }) => {
    const { added = null, removed = null } = counts.get(path) ?? {};
    return { path, status, added, removed, shared };
  });
}
