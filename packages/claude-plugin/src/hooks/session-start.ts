import { findRepository } from "@codex-cc/git-snapshot";
import type { Host } from "../host.ts";
import { prepareHome } from "../store/home.ts";
import { pruneDaily } from "../store/prune.ts";
import { readSessionStart, saveSessionStart, saveTranscriptPath } from "../store/sessions.ts";
import { attempt } from "../store/write.ts";
import { findOuterWorkspace } from "../workspace.ts";
import type { HookInput } from "./protocol.ts";

const GIT_TIMEOUT_MS = 5000;

/**
 * Records where the session starts, in case the gate is turned on later. It stays silent even when
 * it cannot: the gate reports a missing start commit when it needs one.
 */
export async function onSessionStart(
  { session, cwd, transcriptPath, fields }: HookInput,
  { home }: Host,
): Promise<undefined> {
  if (!session || !cwd) return;
  prepareHome(home);
  if (transcriptPath) attempt(() => saveTranscriptPath(home, session, transcriptPath));

  // A session that is resumed or compacted began earlier, perhaps on another commit.
  const isBeginning = fields.source !== "resume" && fields.source !== "compact";
  if (isBeginning && readSessionStart(home, session).kind === "missing") {
    const { root, inGit } = findOuterWorkspace(cwd);
    const found = inGit ? await findRepository(root, { timeoutMs: GIT_TIMEOUT_MS }) : undefined;
    const head = found?.kind === "repository" ? { commit: found.head } : null;
    attempt(() => saveSessionStart(home, session, { workspace: root, head }));
  }
  pruneDaily(home);
}
