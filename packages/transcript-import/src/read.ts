import { resolve } from "node:path";
import { findConversationDirectory, requireConversationDirectory } from "./directory.ts";
import { TranscriptError } from "./error.ts";
import type { Kind } from "./outline.ts";
import { type Scan, scanTranscript } from "./scan.ts";
import { type LeftOut, selectMessages } from "./select.ts";

/** Past this, little of a Codex model's context window is left for the next turn. */
const LARGE_CONVERSATION_TOKENS = 200_000;

export interface ReadOptions {
  /** Also sends the turns that a compaction replaced with a summary. */
  full?: boolean;
  signal?: AbortSignal;
}

/** What an import would send. It holds none of the text, which stays in the file until then. */
export interface Transcript {
  path: string;
  /** The thread's directory: the worktree that the session is in, or else where it started. */
  cwd: string;
  /** The session's name. Without one, Codex names the thread after its first message. */
  title: string | null;
  /** How many user and assistant records will be sent. */
  messages: number;
  /** The rough size of what Codex keeps of them. */
  estimatedTokens: number;
  leftOut: LeftOut;
  damagedLines: number;
  /** Full sentences for the user. */
  warnings: string[];
  /** Where the messages are in the file. Only for `importTranscript`; its shape may change. */
  index: { offsets: Uint32Array; keys: Float64Array };
}

/** Works out which messages Claude still has in view. It starts nothing and writes nothing. */
export async function readTranscript(path: string, options: ReadOptions = {}): Promise<Transcript> {
  const { full = false, signal } = options;
  const scan = await scanTranscript(path, signal);
  const { outline } = scan;
  const { cwd, warnings } = await findConversationDirectory(scan);
  const { rows, leftOut } = selectMessages(outline, full);

  const index = { offsets: new Uint32Array(rows.length), keys: new Float64Array(rows.length) };
  const kinds = new Set<Kind>();
  let estimatedTokens = 0;
  for (const [position, row] of rows.entries()) {
    index.offsets[position] = outline.offsets.at(row);
    index.keys[position] = outline.keys.at(row);
    kinds.add(outline.kind(row));
    estimatedTokens += outline.tokens.at(row);
  }

  if (!isConversation(kinds)) throw nothingToSend(path, scan);
  if (!cwd) {
    const message = `The transcript ${path} names no directory, and Codex needs one. Choose a transcript that Claude Code wrote.`;
    throw new TranscriptError("directory-missing", message);
  }
  await requireConversationDirectory(cwd);

  return {
    path: resolve(path),
    cwd,
    title: scan.customTitle || scan.aiTitle || null,
    messages: rows.length,
    estimatedTokens,
    leftOut: { ...leftOut, internal: leftOut.internal + scan.subagentMessages },
    damagedLines: scan.damagedLines,
    warnings: [...warnings, ...damageWarning(scan), ...sizeWarning(estimatedTokens, full)],
    index,
  };
}

/** Slash commands alone, such as the one that asks for the transfer, are not worth a thread. */
function isConversation(kinds: Set<Kind>): boolean {
  return (
    kinds.has("prompt") ||
    kinds.has("shell") ||
    kinds.has("summary") ||
    (kinds.has("command") && kinds.has("reply"))
  );
}

function nothingToSend(path: string, scan: Scan): TranscriptError {
  if (scan.records === 0 && scan.damagedLines > 0) {
    const message = `${path} is not a transcript: none of its lines is a JSON record in UTF-8 that ends in a line feed. Choose a .jsonl file as Claude Code wrote it.`;
    return new TranscriptError("unreadable", message);
  }
  const next =
    scan.outline.length === 0 && scan.subagentMessages > 0
      ? "It holds only a subagent's messages; choose the session's own transcript."
      : "Talk to Claude first, or choose another transcript.";
  const sentences = [`The conversation in ${path} is empty.`, ...damageWarning(scan), next];
  return new TranscriptError("empty-conversation", sentences.join(" "));
}

function damageWarning({ damagedLines, firstDamagedLine }: Scan): string[] {
  if (damagedLines === 0) return [];
  return damagedLines === 1
    ? [`1 damaged line of the transcript was skipped (line ${firstDamagedLine}).`]
    : [
        `${damagedLines} damaged lines of the transcript were skipped (the first is line ${firstDamagedLine}).`,
      ];
}

function sizeWarning(tokens: number, full: boolean): string[] {
  if (tokens <= LARGE_CONVERSATION_TOKENS) return [];
  const size = (Math.round(tokens / 1000) * 1000).toLocaleString("en-US");
  const next = `Run /compact in Claude Code and transfer again${full ? " without the full history" : ""}.`;
  return [
    `The conversation is about ${size} tokens, too large for Codex to continue comfortably: it may compact it first, which is slow and can drop the oldest turns. ${next}`,
  ];
}
