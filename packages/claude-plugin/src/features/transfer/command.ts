import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { findWorkspace, isWithin, realPath } from "@codex-cc/git-snapshot/internal/workspace";
import { importTranscript, readTranscript } from "@codex-cc/transcript-import";
import type { Request } from "../../options/table.ts";
import type { Context, Outcome } from "../../runtime/context.ts";
import { refusal } from "../../runtime/failure.ts";
import { readTranscriptPath } from "../../state/transcript-path.ts";
import { tryWrite } from "../../state/write.ts";
import { saveThread } from "../threads/index.ts";
import type { TransferOptions } from "./options.ts";
import { renderTransfer } from "./wording.ts";

export async function transfer(
  { options }: Request<TransferOptions>,
  context: Context,
): Promise<Outcome> {
  const { home, session, env, signal } = context;
  const source = allowedSource(options.source ?? currentTranscript(context), context);
  const transcript = await readTranscript(source, { full: options.full ?? false, signal });
  const { cwd, messages, estimatedTokens, leftOut, warnings } = transcript;

  const { threadId = null } = options["dry-run"]
    ? {}
    : await importTranscript(transcript, { cwd: options.cwd ?? context.cwd, env, signal });
  const thread = { session, workspace: findWorkspace(cwd).root, cwd: realPath(cwd) };
  // Only `rescue --thread` needs the record; `codex resume` works without it.
  if (threadId) tryWrite(() => saveThread(home, { id: threadId, ...thread }));
  return {
    json: {
      thread_id: threadId,
      source,
      cwd,
      messages,
      estimated_tokens: estimatedTokens,
      left_out: {
        before_compaction: leftOut.beforeCompaction,
        abandoned: leftOut.abandoned,
        internal: leftOut.internal,
      },
      warnings,
    },
    text: renderTransfer(transcript, threadId),
  };
}

function currentTranscript({ home, session }: Context): string {
  const stored = readTranscriptPath(home, session);
  const advice = "Type /codex:transfer in Claude Code, or name a transcript with --source <file>.";
  if (stored.kind === "damaged") throw refusal(`${stored.problem} ${advice}`, "state-damaged");
  if (stored.kind === "missing")
    throw refusal(`No conversation is known for this session. ${advice}`);
  if (!existsSync(stored.value.path)) {
    throw refusal(
      "The conversation is empty: Claude Code has saved no transcript of it. Talk to Claude first.",
      "empty-conversation",
    );
  }
  return stored.value.path;
}

/** The file goes to a model, so only Claude Code's own transcripts are accepted. */
function allowedSource(path: string, { env }: Context): string {
  const source = realPath(path);
  const folders = [join(homedir(), ".claude"), env.CLAUDE_CONFIG_DIR].flatMap((config) =>
    config ? join(config, "projects") : [],
  );
  if (source.endsWith(".jsonl") && folders.some((folder) => isWithin(realPath(folder), source)))
    return source;
  const name = source === path ? path : `${path}, which leads to ${source},`;
  throw refusal(
    `${name} is not a .jsonl file under ${folders.join(" or ")}. Choose one of Claude Code's transcripts.`,
  );
}
