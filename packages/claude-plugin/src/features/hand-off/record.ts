import { randomBytes } from "node:crypto";
import { unlinkSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import { refusal } from "../../runtime/failure.ts";
import { areaFolder } from "../../state/layout.ts";
import { valueOf } from "../../state/read.ts";
import { readRecord, writeRecord } from "../../state/record.ts";
import { unwritableFailure } from "../../state/write.ts";

const UNKNOWN =
  "This request is unknown, has expired or was already used. Give the slash command again.";

/** A slash command on its way from the hook to the executable. */
export interface SavedRequest {
  command: string;
  /** Exactly as the hook received them. */
  arguments: string;
  typed_by_user: boolean;
  session: string;
  cwd: string;
}

const schema: z.ZodMiniType<SavedRequest> = z.object({
  command: z.string(),
  arguments: z.string(),
  typed_by_user: z.boolean(),
  session: z.string(),
  cwd: z.string(),
});

export function saveRequest(home: string, request: SavedRequest): string {
  const id = randomBytes(8).toString("hex");
  writeRecord(fileOf(home, id), schema, request);
  return id;
}

/** The request, until the executable has claimed it. */
export function peekAtRequest(home: string, id: string): SavedRequest | undefined {
  return valueOf(readRecord(fileOf(home, id), schema));
}

export function readRequest(home: string, id: string): SavedRequest {
  const stored = readRecord(fileOf(home, id), schema);
  if (stored.kind === "damaged") throw refusal(`${stored.problem} Give the slash command again.`);
  if (stored.kind !== "found") throw refusal(UNKNOWN);
  return stored.value;
}

/** Uses the request up. Of two processes that try, one succeeds. */
export function claimRequest(home: string, id: string): void {
  try {
    unlinkSync(fileOf(home, id));
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === "ENOENT"
      ? refusal(UNKNOWN)
      : unwritableFailure(error);
  }
}

function fileOf(home: string, id: string): string {
  return join(areaFolder(home, "requests"), `${id}.json`);
}
