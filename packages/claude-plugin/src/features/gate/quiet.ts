// A shortcut for the usual stop, which has nothing new, nothing to reset and nothing to say. It reads
// the state files unchecked, to avoid loading zod, and leaves anything unusual to `runGate`.
import type { Snapshot } from "@codex-cc/git-snapshot";
import { stampReflog } from "@codex-cc/git-snapshot/internal/workspace";
import {
  findingsStampFile,
  FORMAT_VERSION,
  gateSettingsFile,
  gateStateFile,
  sessionFile,
} from "../../state/layout.ts";
import { fieldsOf, readJson, type Stored, valueOf } from "../../state/read.ts";
import type { GatedSession, Stop } from "./stop.ts";

/** A text that changes with all that could give the gate work. `null` if some of that is damaged. */
export function describeSituation(
  { home, workspace: { root, repository } }: Stop,
  { tree, head }: Snapshot,
): string | null {
  const settings = [root, repository].map((source) => read(gateSettingsFile(home, source)));
  const findings = readJson(findingsStampFile(home, repository), String);
  if (!settings.every(isMissingOrCurrent) || findings.kind === "damaged") return null;
  const severities = settings.map((stored) => valueOf(stored)?.block_on);
  return JSON.stringify([tree, head, stampReflog(root), valueOf(findings), ...severities]);
}

/** Nothing has changed since a stop that left nothing to do, or since the session started on a clean tree. */
export function isQuietStop(stop: Stop, snapshot: Snapshot, situation: string | null): boolean {
  const state = read(gateStateFile(stop.home, stop.session, stop.workspace.root));
  if (situation === null || !isMissingOrCurrent(state)) return false;
  return state.kind === "found"
    ? state.value.quiet_in === situation
    : isAsSessionStarted(stop, snapshot);
}

/** The tree is clean, and `HEAD` has not moved. */
export function isAsSessionStarted(
  { home, session, workspace: { root } }: GatedSession,
  { tree, head, headTree }: Snapshot,
): boolean {
  const start = valueOf(read(sessionFile(home, session, "start")));
  return (
    tree === headTree &&
    start?.workspace === root &&
    fieldsOf(start.head).commit === head &&
    fieldsOf(fieldsOf(start.history).reflog).stamp === stampReflog(root)
  );
}

function read(file: string): Stored<Record<string, unknown>> {
  return readJson(file, fieldsOf);
}

function isMissingOrCurrent(stored: Stored<Record<string, unknown>>): boolean {
  return stored.kind === "missing" || valueOf(stored)?.version === FORMAT_VERSION;
}
