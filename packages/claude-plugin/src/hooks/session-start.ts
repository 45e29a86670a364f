import { findOuterWorkspace } from "@codex-cc/git-snapshot/internal/workspace";
import { recordSessionStart } from "../features/gate/index.ts";
import { saveTranscriptPath } from "../features/transfer/index.ts";
import type { Host } from "../runtime/host.ts";
import { prepareHome } from "../state/home.ts";
import { stateNameOf } from "../state/layout.ts";
import { pruneDaily } from "../state/prune.ts";
import { tryWrite } from "../state/write.ts";
import type { HookInput } from "./protocol.ts";

/** Saves what the gate and `transfer` may need later. It prints nothing. */
export async function onSessionStart(
  { session, cwd, transcriptPath, fields }: HookInput,
  { home }: Host,
): Promise<undefined> {
  if (!session || !cwd) return;
  prepareHome(home);
  // Looking a folder up records where it is, which lets its state follow if it is moved next.
  const { root, repository } = findOuterWorkspace(cwd);
  for (const path of [root, repository]) stateNameOf(home, path);
  if (transcriptPath) tryWrite(() => saveTranscriptPath(home, session, transcriptPath));

  // A session that is resumed or compacted began earlier, perhaps on another commit.
  const isBeginning = fields.source !== "resume" && fields.source !== "compact";
  if (isBeginning) await recordSessionStart(home, session, cwd);
  pruneDaily(home);
}
