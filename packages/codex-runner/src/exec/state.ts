import type { Notice } from "../types.ts";
import type { CodexEvent, CodexItem, RawUsage } from "./events.ts";
import { describeRefusedMcpCall } from "./refusals.ts";

const MAX_WARNINGS = 20;
const MAX_NOTICES = 50;
const MAX_NOTICE_CHARACTERS = 100_000;
const MAX_OUTAGE_MS = 40_000;

/** What a run has shown so far. It stays small however long the stream is. */
export interface RunState {
  threadId?: string;
  answer?: { text: string; isFinal: boolean } | undefined;
  /** The model's last message, even if it was only commentary. */
  lastMessage?: string;
  /** A line too long to read came after the last message, and may have been the answer. */
  hasDroppedLine?: boolean;
  warnings: string[];
  notices: Notice[];
  completed?: { usage: RawUsage | undefined };
  failure?: string;
  /** The latest `error` event, if nothing followed it, and since when all have said "cannot connect". */
  lastError?: { message: string; outageSince: number | undefined } | undefined;
}

export function applyEvent(state: RunState, event: CodexEvent, now: number): RunState {
  if (event.type === "unknown") return state;
  if (event.type === "error") {
    const unreachable = /waiting for network|error sending request/i.test(event.message);
    const outageSince = unreachable ? (state.lastError?.outageSince ?? now) : undefined;
    return { ...state, lastError: { message: event.message, outageSince } };
  }
  const next = { ...state, lastError: undefined };
  switch (event.type) {
    case "thread.started":
      return { ...next, threadId: event.thread_id };
    case "turn.completed":
      return { ...next, completed: { usage: event.usage } };
    case "turn.failed":
      return { ...next, failure: event.error.message };
    case "item.completed":
      return addItem(next, event.item);
    default:
      return next;
  }
}

/** Codex's own retries end in about 30 s, but its configuration can raise them without limit. */
export function isOutage({ lastError }: RunState, now: number): boolean {
  return lastError?.outageSince !== undefined && now - lastError.outageSince >= MAX_OUTAGE_MS;
}

function addItem(state: RunState, item: CodexItem): RunState {
  if (item.type === "error") {
    return {
      ...state,
      warnings: [...new Set(state.warnings).add(item.message)].slice(0, MAX_WARNINGS),
    };
  }
  const refusal = describeRefusedMcpCall(item);
  if (refusal) return { ...state, notices: addNotice(state.notices, refusal) };
  if (item.type !== "agent_message") return state;
  // A message with no phase may be a compaction summary. Commentary after it shows that it was not the answer.
  const earlier = state.answer?.isFinal ? state.answer : undefined;
  const next = { ...state, lastMessage: item.text, hasDroppedLine: false };
  if (item.phase === "commentary") return { ...next, answer: earlier };
  const answer = { text: item.text, isFinal: item.phase === "final_answer" };
  return { ...next, answer, notices: addEarlierAnswerToNotices(state, item.text) };
}

/** Codex marks a question or a blocker as a final answer. If another `message` follows, it becomes a notice. */
export function addEarlierAnswerToNotices(
  { notices, answer }: RunState,
  message: string | undefined,
): Notice[] {
  if (!answer?.isFinal || answer.text === message || answer.text.trim() === "") return notices;
  return addNotice(notices, { kind: "message", text: answer.text });
}

function addNotice(notices: Notice[], { kind, text }: Notice): Notice[] {
  const kept =
    text.length > MAX_NOTICE_CHARACTERS ? `${text.slice(0, MAX_NOTICE_CHARACTERS)}…` : text;
  if (notices.some((notice) => notice.text === kept)) return notices;
  return [...notices, { kind, text: kept }].slice(-MAX_NOTICES);
}
