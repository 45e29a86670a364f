// What changed during a session's turns. Each prompt and each stop sets a mark: it takes a snapshot and,
// unless the session was idle since the last mark, notes the files that differ. Only the hooks that
// Claude Code waits for write this record, so a review in the background cannot overwrite a mark.
// It runs on every prompt and stop, so it does not load zod.
import type { Snapshot } from "@codex-cc/git-snapshot";
import { gateStateFile, sessionFile, stateNameOf } from "../../state/layout.ts";
import type { MarkedProcess } from "../../state/liveness.ts";
import type { ToolUse } from "../../state/tool-use.ts";
import { readUnchecked } from "../../state/unchecked.ts";
import type { GateRecord } from "./record.ts";

export interface Turns {
  claude: MarkedProcess;
  transcript: string | undefined;
  tools: ToolUse;
  /** The number of the last mark. */
  mark: number;
  has_prompt: boolean;
  /** How many prompts the user has typed. */
  typed: number;
  /** Claude's last message ends in a question, and the user has typed nothing since. */
  is_asking: boolean;
  /** The turn only shows the user the findings, so its stop is no answer to a block. */
  is_listing?: boolean;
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
  /** The last mark was a prompt. */
  is_in_turn: boolean;
  /** The count of tool calls when the last turn ended. Not set if it left background tasks running. */
  idle_calls: number | undefined;
  /** How much of the transcripts had been read at the last mark. */
  bytes: number;
  /** The mark of the newest stop that was left to the background. */
  queued: number;
  changes: Change[];
}

/** `paths` is `null` if they are not known. */
export interface Change {
  mark: number;
  paths: string[] | null;
}

export function readTurns(home: string, session: string): Turns | undefined {
  const turns = readUnchecked<Turns>(sessionFile(home, session, "turns"));
  return turns?.checkouts && turns.tools && turns.claude ? turns : undefined;
}

export function readSeen(home: string, session: string, root: string): SeenCheckout | undefined {
  return readTurns(home, session)?.checkouts[stateNameOf(home, root)];
}

export function peekAtGateState(home: string, session: string, root: string): Partial<GateRecord> {
  return readUnchecked(gateStateFile(home, session, root)) ?? {};
}

/** The findings that still wait for the user to answer Claude's question. */
export function findHeld(
  { held, typed_then }: Partial<GateRecord>,
  { typed }: Turns,
): GateRecord["held"] {
  return typed_then === typed ? held : undefined;
}

/** The changes in a checkout that no stop has yet taken into the gate's state. */
export function listNewChanges(
  seen: Pick<SeenCheckout, "changes"> | undefined,
  { taken_mark = 0 }: Partial<GateRecord>,
): Change[] {
  return seen?.changes.filter(({ mark }) => mark > taken_mark) ?? [];
}

/** Whether nothing of the session's can have written to the checkout since its last mark there. */
export function wasIdle(
  seen: SeenCheckout | undefined,
  tools: ToolUse,
  isStop: boolean = false,
): boolean {
  // Tool calls also show the turns that no prompt marked, as while the gate was off.
  if (!seen) return !isStop && !tools.calls;
  if (seen.tree === null || seen.idle_calls !== (tools.calls ?? 0)) return false;
  // A prompt that is refused or cut short has no stop, and a stop after the user's `!command` has no
  // prompt. A transcript that has grown without a tool call shows that Claude wrote nothing then.
  if (seen.is_in_turn !== isStop) return countBytes(tools) > seen.bytes;
  return !isStop;
}

export function countBytes({ offsets }: ToolUse): number {
  return Object.values(offsets).reduce((sum, offset) => sum + offset, 0);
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
