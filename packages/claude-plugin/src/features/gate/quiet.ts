import type { Snapshot } from "@codex-cc/git-snapshot";
import {
  FORMAT_VERSION,
  gateSettingsFile,
  gateStateFile,
  sessionFile,
} from "../../state/layout.ts";
import { fieldsOf, readJson, valueOf } from "../../state/read.ts";
import type { Stop } from "./stop.ts";

/**
 * A shortcut for the usual stop, which has nothing new, nothing to reset and nothing to say. It
 * reads the state files unchecked, to avoid loading zod, and leaves anything unusual to `runGate`.
 */
export function isQuietStop(
  { home, session, workspace }: Stop,
  { tree, head, headTree }: Snapshot,
): boolean {
  const read = (file: string) => readJson(file, fieldsOf);
  const settings = [workspace.root, workspace.repository].map((source) =>
    read(gateSettingsFile(home, source)),
  );
  const state = read(gateStateFile(home, session, workspace.root));
  const isMissingOrCurrent = (stored: typeof state) =>
    stored.kind === "missing" || valueOf(stored)?.version === FORMAT_VERSION;
  if (![...settings, state].every(isMissingOrCurrent)) return false;

  const { approved = null, blocks = 0, failures = 0, objections } = valueOf(state) ?? {};
  if (blocks !== 0 || failures !== 0 || objections) return false;
  if (approved !== null) return approved === tree;
  const start = valueOf(read(sessionFile(home, session, "start")));
  return (
    tree === headTree && start?.workspace === workspace.root && fieldsOf(start.head).commit === head
  );
}
