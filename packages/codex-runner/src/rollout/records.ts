import { createReadStream } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod/mini";
import { findCodexHome } from "../home.ts";
import { parseLine, readLines } from "../lines.ts";
import type { ProcessOptions } from "../types.ts";

const DAY_MS = 86_400_000;

const childRecord = z.object({ payload: z.object({ parent_thread_id: z.string() }) });

/**
 * Yields the records of a thread's rollout file that mention one of `keywords`. Codex promises
 * neither the file nor its format, so a file that is missing or unreadable yields nothing.
 */
export async function* readRollout(
  threadId: string,
  keywords: string[],
  options: ProcessOptions,
): AsyncGenerator {
  const rollouts = await listRolloutsAround(threadId, options);
  const rollout = rollouts.find(({ id }) => id === threadId.toLowerCase());
  if (rollout) yield* readRecords(rollout.file, keywords);
}

/** The built-in reviewer works in a thread of its own, whose id is in no event. */
export async function findChildThread(
  parentId: string,
  options: ProcessOptions,
): Promise<string | undefined> {
  // Ids sort by creation time, so the child is among the first after its parent.
  const later = (await listRolloutsAround(parentId, options))
    .filter(({ id }) => id > parentId)
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  for (const { id, file } of later) {
    for await (const record of readRecords(file, ['"session_meta"'])) {
      if (childRecord.safeParse(record).data?.payload.parent_thread_id === parentId) return id;
      break;
    }
  }
  return undefined;
}

async function* readRecords(file: string, keywords: string[]): AsyncGenerator {
  try {
    for await (const line of readLines(createReadStream(file))) {
      if (keywords.some((keyword) => line?.includes(keyword))) yield parseLine(line);
    }
  } catch {
    // The file is missing, or cannot be read any further.
  }
}

/** A thread id starts with its creation time. The folder has the local date, at most a day away. */
async function listRolloutsAround(
  threadId: string,
  options: ProcessOptions,
): Promise<{ id: string; file: string }[]> {
  const home = findCodexHome(options);
  const created = Number.parseInt(threadId.replace("-", "").slice(0, 12), 16);
  const days = [0, -DAY_MS, DAY_MS].map(async (offset) => {
    const date = new Date(created + offset).toISOString().slice(0, 10);
    const folder = join(home, "sessions", ...date.split("-"));
    return (await readdir(folder).catch(() => [])).flatMap((name) => {
      const id = /([\da-f-]{36})\.jsonl$/.exec(name)?.[1];
      return id === undefined ? [] : { id, file: join(folder, name) };
    });
  });
  return (await Promise.all(days)).flat();
}
