import { findOuterWorkspace } from "@codex-cc/git-snapshot/internal/workspace";
import { noticeFile, recordSessionStart, saveShownSession } from "../features/gate/index.ts";
import { type Host, isInteractiveTerminal } from "../runtime/host.ts";
import { prepareHome } from "../state/home.ts";
import { saveLauncher } from "../state/launcher.ts";
import { stateNameOf } from "../state/layout.ts";
import { pruneDaily } from "../state/prune.ts";
import { saveTranscriptPath } from "../state/transcript-path.ts";
import { tryWrite } from "../state/write.ts";
import type { HookInput, HookOutput } from "./protocol.ts";
import { findClaudeProcess } from "./session.ts";

/** Saves what the gate and `transfer` may need later, and has the terminal watch for the gate's notices. */
export async function onSessionStart(
  { session, cwd, transcriptPath, fields }: HookInput,
  host: Host,
): Promise<HookOutput | undefined> {
  if (!session || !cwd) return undefined;
  const { home, env } = host;
  prepareHome(home);
  const terminal = { home, claude: findClaudeProcess(host) };
  saveShownSession(terminal, session);
  // Looking a folder up records where it is, which lets its state follow if it is moved next.
  const { root, repository } = findOuterWorkspace(cwd);
  for (const path of [root, repository]) stateNameOf(home, path);
  if (transcriptPath) tryWrite(() => saveTranscriptPath(home, session, transcriptPath));

  // A session that is resumed or compacted began earlier, perhaps on another commit.
  const isBeginning = fields.source !== "resume" && fields.source !== "compact";
  if (isBeginning) await recordSessionStart(home, session, cwd);
  pruneDaily(home);
  if (!isInteractiveTerminal(env)) return undefined;
  saveLauncher(host);
  return {
    hookSpecificOutput: { hookEventName: "SessionStart", watchPaths: [noticeFile(terminal)] },
  };
}
