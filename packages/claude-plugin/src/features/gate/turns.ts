// What changed during a session's turns. Each prompt and each stop sets a mark: it takes a snapshot and,
// unless the session was idle since the last mark, notes the files that differ. Only the hooks that
// Claude Code waits for write this record, so a review in the background cannot overwrite a mark.
// It runs on every prompt and stop, so it does not load zod.
import type { Snapshot } from "@codex-cc/git-snapshot";
import { gateStateFile, sessionFile, stateNameOf } from "../../state/layout.ts";
import type { MarkedProcess } from "../../state/liveness.ts";
import { readUnchecked, writeUnchecked } from "../../state/unchecked.ts";
import type { GateRecord } from "./record.ts";
import type { ToolUse } from "./tool-use.ts";

export interface Turns {
  claude: MarkedProcess;
  transcript: string | undefined;
  tools: ToolUse;
  /** The number of the last mark. */
  mark: number;
  /** How many prompts the user has typed. */
  typed: number;
  /** Claude's last message ends in a question, and the user has typed nothing since. */
  is_asking: boolean;
  /** The mark of the newest stop that was left to the background. */
  queued?: number;
  /** From when on work may have been left in other worktrees, and the count of tool calls then. */
  unchecked_since?: { time: number; calls: number | null };
  /** The files in other repositories that the user has been told of. */
  named: string[];
  /** By the names of their state. */
  checkouts: Record<string, SeenCheckout>;
}

export interface SeenCheckout {
  /** At the last mark. Both are `null` if there was no snapshot. */
  tree: string | null;
  head: string | null;
  /** Set from a stop with no background task until the next prompt: the count of tool calls then. */
  idle_at?: number | undefined;
  changes: Change[];
}

/** `paths` is `null` if they are not known. */
export interface Change {
  mark: number;
  paths: string[] | null;
}

export function readTurns(home: string, session: string): Turns | undefined {
  const turns = readUnchecked<Turns>(sessionFile(home, session, "turns"));
  return turns?.checkouts && turns.tools ? turns : undefined;
}

export function saveTurns(home: string, session: string, turns: Turns): boolean {
  return writeUnchecked(sessionFile(home, session, "turns"), turns);
}

export function peekAtGateState(home: string, session: string, root: string): Partial<GateRecord> {
  return readUnchecked(gateStateFile(home, session, root)) ?? {};
}

/** The changes in a checkout that no stop has yet taken into the gate's state. */
export function listNewChanges(
  { home, root }: { home: string; root: string },
  turns: Turns | undefined,
  { taken_mark = 0 }: Partial<GateRecord>,
): Change[] {
  const changes = turns?.checkouts[stateNameOf(home, root)]?.changes ?? [];
  return changes.filter(({ mark }) => mark > taken_mark);
}

/** Whether nothing of the session's can have written to the checkout since its last mark there. */
export function wasIdle(seen: SeenCheckout | undefined, { calls }: ToolUse): boolean {
  // Tool calls also show the turns that no prompt marked, as while the gate was off.
  return seen ? seen.tree !== null && seen.idle_at === (calls ?? 0) : !calls;
}

/** Returns `null` if either snapshot is missing, or Git has pruned the earlier one. */
export async function listChangedPaths(
  from: string | null | undefined,
  to: Snapshot | undefined,
  signal: AbortSignal,
): Promise<string[] | null> {
  if (!from || !to) return null;
  if (from === to.tree) return [];
  return (await import("./changed-paths.ts")).comparePaths(to.root, from, to.tree, signal);
}
