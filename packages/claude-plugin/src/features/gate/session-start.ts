import { findRepository } from "@codex-cc/git-snapshot";
import { type HistoryMark, markHistory } from "@codex-cc/git-snapshot/internal/history";
import { findOuterWorkspace } from "@codex-cc/git-snapshot/internal/workspace";
import * as z from "zod/mini";
import { sessionFile } from "../../state/layout.ts";
import type { Stored } from "../../state/read.ts";
import { objectId, readRecord, writeRecord } from "../../state/record.ts";
import { tryWrite } from "../../state/write.ts";

/** The session waits for this. Beyond it, the gate later says that its start commit is missing. */
const GIT_TIMEOUT_MS = 5000;

export interface SessionStart {
  workspace: string;
  /** `null` when it could not be read. `commit` is `null` in a repository with no commit yet. */
  head: { commit: string | null } | null;
  /** The first release did not record it. */
  history?: HistoryMark | undefined;
}

export const historyMarkSchema: z.ZodMiniType<HistoryMark> = z.object({
  time: z.int(),
  tips: z.array(objectId),
  reflog: z.optional(z.object({ last: z.nullable(z.string()), stamp: z.string() })),
});

const schema: z.ZodMiniType<SessionStart> = z.object({
  workspace: z.string(),
  head: z.nullable(z.object({ commit: z.nullable(objectId) })),
  history: z.optional(historyMarkSchema),
});

export function readSessionStart(home: string, session: string): Stored<SessionStart> {
  return readRecord(sessionFile(home, session, "start"), schema);
}

/**
 * Records the history that a session starts on, once, in case the gate is turned on later. If that
 * fails it says nothing: the gate reports a missing start commit when it needs one.
 */
export async function recordSessionStart(
  home: string,
  session: string,
  cwd: string,
): Promise<void> {
  if (readSessionStart(home, session).kind !== "missing") return;
  const { root, inGit } = findOuterWorkspace(cwd);
  const options = { timeoutMs: GIT_TIMEOUT_MS };
  const [found, history] = inGit
    ? await Promise.all([
        findRepository(root, options),
        markHistory(root, options).catch(() => undefined),
      ])
    : [];
  const head = found?.kind === "repository" ? { commit: found.head } : null;
  tryWrite(() =>
    writeRecord(sessionFile(home, session, "start"), schema, { workspace: root, head, history }),
  );
}
