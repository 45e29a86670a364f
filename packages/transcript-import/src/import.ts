import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  type AppServer,
  CodexError,
  isSupportedVersion,
  openAppServer,
} from "@codex-cc/codex-runner";
import * as z from "zod/mini";
import { isDirectory, requireConversationDirectory } from "./directory.ts";
import { reasonOf, throwIfAborted, TranscriptError } from "./error.ts";
import { prepareTemporaryHome } from "./home.ts";
import type { Transcript } from "./read.ts";
import { stageTranscript } from "./stage.ts";

const DEFAULT_TIMEOUT_MS = 60_000;

const completionSchema = z.object({
  itemTypeResults: z.array(
    z.object({
      successes: z.optional(z.array(z.object({ target: z.nullish(z.string()) }))),
      failures: z.optional(z.array(z.object({ message: z.nullish(z.string()) }))),
    }),
  ),
});

export interface ImportOptions {
  /** Where the app server starts; by default the conversation's directory. It does not move the thread. */
  cwd?: string;
  /** Codex's whole environment; by default this process's. */
  env?: NodeJS.ProcessEnv;
  /** By default, the `codex` on `PATH`. */
  executable?: string;
  /** How long Codex may take; by default a minute. */
  timeoutMs?: number;
  signal?: AbortSignal;
}

/** Makes a new Codex thread from the messages that `readTranscript` chose. No model is called. */
export async function importTranscript(
  transcript: Transcript,
  options: ImportOptions = {},
): Promise<{ threadId: string }> {
  const { cwd = transcript.cwd, timeoutMs = DEFAULT_TIMEOUT_MS, executable, signal } = options;
  throwIfAborted(signal);
  await requireConversationDirectory(transcript.cwd);
  if (!(await isDirectory(cwd))) {
    const message = `Codex cannot start in ${cwd}, which is not a directory. Choose one that exists.`;
    throw new TranscriptError("directory-missing", message);
  }

  let folder: string | undefined;
  let server: AppServer | undefined;
  try {
    folder = await mkdtemp(join(tmpdir(), "codex-cc-tmp-"));
    const { transcriptPath, env } = await prepareTemporaryHome(folder, options.env ?? process.env);
    await stageTranscript(transcript, transcriptPath, signal);
    server = await openAppServer({ cwd, env, executable, timeoutMs, signal });
    return { threadId: await requestImport(server, transcriptPath, transcript) };
  } catch (error) {
    throwIfAborted(signal);
    throw explain(error, timeoutMs);
  } finally {
    await server?.close();
    if (folder) await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

async function requestImport(
  server: AppServer,
  path: string,
  { cwd, title }: Transcript,
): Promise<string> {
  // Some older versions would import, and then not say which thread they made.
  if (server.version && !isSupportedVersion(server.version))
    throw tooOld(`Codex ${server.version}`);
  const completion = server.notification("externalAgentConfig/import/completed");
  const details = { sessions: [{ path, cwd, title }] };
  await server.request("externalAgentConfig/import", {
    migrationItems: [
      { itemType: "SESSIONS", description: "Claude Code conversation", cwd: null, details },
    ],
  });
  return threadIdOf(await completion);
}

/** Reads Codex's notice that an import is over, which it also sends when it did nothing. */
export function threadIdOf(completion: unknown): string {
  const results = completionSchema.safeParse(completion).data?.itemTypeResults ?? [];
  const threadId = results.flatMap((result) => result.successes ?? [])[0]?.target;
  if (threadId) return threadId;
  const reasons = results
    .flatMap((result) => result.failures ?? [])
    .flatMap((failure) => failure.message ?? []);
  throw new TranscriptError(
    "import-failed",
    `Codex made no thread from the conversation (${reasons.join("; ") || "it gave no reason"}). Check that \`codex\` starts and is up to date, then retry.`,
  );
}

function explain(cause: unknown, timeoutMs: number): TranscriptError {
  if (cause instanceof TranscriptError) return cause;
  if (!(cause instanceof CodexError)) {
    const message = `Cannot prepare the conversation for Codex (${reasonOf(cause)}). Check that the folder is writable and has space, then retry.`;
    return new TranscriptError("import-failed", message, { cause });
  }
  switch (cause.code) {
    case "codex-not-found":
      return new TranscriptError(cause.code, cause.message, { cause });
    case "unsupported":
      return tooOld("This Codex", { cause });
    case "timeout": {
      const message = `Codex did not finish the import within ${timeoutMs / 1000} s and was stopped. Check that \`codex\` starts, then retry.`;
      return new TranscriptError(cause.code, message, { cause });
    }
    default:
      return new TranscriptError("import-failed", `The import failed. ${cause.message}`, { cause });
  }
}

function tooOld(codex: string, options?: ErrorOptions): TranscriptError {
  const message = `${codex} is too old to import a conversation. Update it to 0.142 or later, for example with \`npm install -g @openai/codex\`.`;
  return new TranscriptError("codex-too-old", message, options);
}
