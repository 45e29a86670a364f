import type { CodexEvent, CodexItem, RawUsage } from "./events.ts";

const MAX_WARNINGS = 20;
const MAX_OUTAGE_MS = 40_000;

/** What a run has shown so far. It stays small however long the stream is. */
export interface Progress {
  threadId?: string;
  answer?: { text: string; isFinal: boolean } | undefined;
  /** The model's last words, even if they were only commentary. */
  lastWords?: string;
  /** A line too long to read came after the last message, and may have been the answer. */
  lostLine?: boolean;
  warnings: string[];
  completed?: { usage: RawUsage | undefined };
  failure?: string;
  /** The last notice, and since when Codex has sent nothing but notices that it cannot connect. */
  notice?: { message: string; outageSince: number | undefined } | undefined;
}

export function advance(progress: Progress, event: CodexEvent, now: number): Progress {
  if (event.type === "unknown") return progress;
  if (event.type === "error") {
    const unreachable = /waiting for network|error sending request/i.test(event.message);
    const outageSince = unreachable ? (progress.notice?.outageSince ?? now) : undefined;
    return { ...progress, notice: { message: event.message, outageSince } };
  }
  const next = { ...progress, notice: undefined };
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
export function isOutage({ notice }: Progress, now: number): boolean {
  return notice?.outageSince !== undefined && now - notice.outageSince >= MAX_OUTAGE_MS;
}

function addItem(progress: Progress, item: CodexItem): Progress {
  if (item.type === "error") {
    return { ...progress, warnings: [...progress.warnings, item.message].slice(0, MAX_WARNINGS) };
  }
  if (item.type !== "agent_message") return progress;
  // A message with no phase may be a compaction summary. Commentary after it shows that it was not the answer.
  const earlier = progress.answer?.isFinal ? progress.answer : undefined;
  const answer =
    item.phase === "commentary"
      ? earlier
      : { text: item.text, isFinal: item.phase === "final_answer" };
  return { ...progress, answer, lastWords: item.text, lostLine: false };
}
