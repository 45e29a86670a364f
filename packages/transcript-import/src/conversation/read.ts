import { readLines } from "../lines.ts";
import { withEnd } from "../long-strings.ts";
import { parseRecord } from "../record.ts";
import { scanTranscript } from "../scan.ts";
import { selectMessages } from "../select.ts";
import { Collector, type Conversation } from "./collect.ts";

/** Times are in milliseconds, as from `Date.now()`. */
export interface ConversationOptions {
  /** Earlier commands are left out, and earlier exchanges are marked. */
  since?: number | undefined;
  /** All that is later is left out. */
  until?: number | undefined;
  signal?: AbortSignal | undefined;
}

/**
 * Reads what the user asked for and what Claude ran, from before a compaction too, but not from a
 * branch that was rewound. It has no tool's output and none of Claude's reasoning. Nothing is masked.
 */
export async function readConversation(
  path: string,
  { since = 0, until = Infinity, signal }: ConversationOptions = {},
): Promise<Conversation> {
  const { outline } = await scanTranscript(path, signal);
  const { rows } = selectMessages(outline, true);
  const collector = new Collector();
  let next = 0;
  for await (const { bytes, offset } of readLines(path, 0, signal)) {
    const row = rows[next];
    if (row === undefined) break;
    if (offset !== outline.offsets.at(row)) continue;
    next++;
    const record = parseRecord(bytes);
    if (typeof record !== "object" || record.isCompactSummary) continue;
    const time = Date.parse(record.timestamp ?? "");
    if (!(time > until)) collector.add(record, time < since, (text) => withEnd(text, bytes));
  }
  return collector.conversation;
}
