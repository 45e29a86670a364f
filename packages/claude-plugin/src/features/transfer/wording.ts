import { showPath } from "@codex-cc/git-snapshot/internal/snapshots";
import type { Transcript } from "@codex-cc/transcript-import";
import { count } from "../../text/count.ts";
import { paragraphs } from "../../text/markdown.ts";

/** `threadId` is `null` for a dry run. */
export function renderTransfer(transcript: Transcript, threadId: string | null): string {
  const { path, cwd, messages, estimatedTokens, leftOut, warnings } = transcript;
  const amount = `${count(messages, "message")} (about ${count(estimatedTokens, "token")})`;
  const omissions = [
    leftOut.beforeCompaction > 0 &&
      `${leftOut.beforeCompaction} from before the last compaction (--full sends them)`,
    leftOut.abandoned > 0 && `${leftOut.abandoned} on branches that were rewound`,
    leftOut.internal > 0 && `${leftOut.internal} internal to Claude Code`,
  ].filter(Boolean);
  return paragraphs(
    threadId
      ? `Sent ${amount} to a new Codex thread in ${showPath(cwd)}.`
      : `Would send ${amount} from ${showPath(path)} to a new Codex thread in ${showPath(cwd)}. Nothing was sent.`,
    omissions.length > 0 && `Messages left out: ${omissions.join("; ")}.`,
    ...warnings.map((warning) => `Warning: ${warning}`),
    threadId && `Continue in a terminal:\n\n    codex resume ${threadId}`,
  );
}
