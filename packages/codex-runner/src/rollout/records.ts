import { createReadStream } from "node:fs";
import { readdir } from "node:fs/promises";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { parseLine, readLines } from "../lines.ts";
import type { ProcessOptions } from "../types.ts";

const DAY_MS = 86_400_000;

/**
 * Yields the records of a thread's rollout file that mention one of `keywords`. Codex promises
 * neither the file nor its format, so a file that is missing or unreadable yields nothing.
 */
export async function* readRollout(
  threadId: string,
  keywords: string[],
  { cwd, env = process.env }: ProcessOptions,
): AsyncGenerator {
  const home = resolve(cwd, env.CODEX_HOME || join(env.HOME || homedir(), ".codex"));
  for (const folder of dayFolders(home, threadId)) {
    try {
      const names = await readdir(folder);
      const name = names.find((each) => each.endsWith(`${threadId.toLowerCase()}.jsonl`));
      if (name === undefined) continue;
      for await (const line of readLines(createReadStream(join(folder, name)))) {
        if (keywords.some((keyword) => line?.includes(keyword))) yield parseLine(line);
      }
      return;
    } catch {
      // Codex filed nothing on that day.
    }
  }
}

/** A thread id starts with its creation time. The folder has the local date, at most a day away. */
function dayFolders(home: string, threadId: string): string[] {
  const created = Number.parseInt(threadId.replace("-", "").slice(0, 12), 16);
  return [0, -DAY_MS, DAY_MS].map((offset) => {
    const date = new Date(created + offset).toISOString().slice(0, 10);
    return join(home, "sessions", ...date.split("-"));
  });
}
