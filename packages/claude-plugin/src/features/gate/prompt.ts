import { isClosedSince } from "../store/index.ts";
import { saveMark, setMark } from "./mark.ts";
import { leaveCheckout } from "./sessions.ts";
import type { GatedSession } from "./stop.ts";
import { findHeld, readTurns } from "./turns.ts";

/**
 * Marks the start of a turn. Returns the findings that were kept from Claude until the user
 * answered its question, if this is that answer.
 */
export async function markPrompt(
  gated: GatedSession,
  prompt: "typed" | "notification" | "listing",
): Promise<string | undefined> {
  // Neither a wake nor a look at the findings answers Claude's question.
  const isTyped = prompt === "typed";
  const { home, workspace } = gated;
  const { turns, state, isAfterIdle } = await setMark(gated, "prompt");
  if (isAfterIdle || !turns.unchecked_since)
    turns.unchecked_since = { time: Date.now(), calls: turns.tools.calls };
  const typed = isTyped && { typed: turns.typed + 1, is_asking: false };
  saveMark(gated, { ...turns, ...typed, has_prompt: true, is_listing: prompt === "listing" });

  const held = findHeld(state, turns);
  if (!isTyped || !held) return undefined;
  const closed = held.ids.filter((id) => isClosedSince(home, workspace, id));
  if (closed.length === held.ids.length) return undefined;
  return closed[0] ? `${held.text}\nClosed since, so leave alone: ${closed.join(", ")}` : held.text;
}

/** Ends a turn that was cut short, so that what the user does from now on is not taken for part of it. */
export async function markSessionEnd(gated: GatedSession): Promise<void> {
  const { home, session, workspace } = gated;
  const { root } = workspace;
  if (!readTurns(home, session)) return;
  const { turns, seen, state } = await setMark(gated, "session-end");
  saveMark(gated, turns);
  if (!seen.changes[0] && !state.owed?.[0]) leaveCheckout(home, root, session);
}
