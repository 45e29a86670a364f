import { existsSync } from "node:fs";
import { realPath } from "@codex-cc/git-snapshot/internal/workspace";
import type { StopRequest } from "@codex-cc/review-engine";
import type { ReviewTerms } from "../review/index.ts";
import type { Stop, StopJob } from "./stop.ts";

/** Returns nothing if there is none to send. If it cannot be read, the code is still reviewed, and `warnings` gains the reason. */
export function findConversation(
  { transcriptPath: path, cwd, signal }: Stop,
  { isUserTold, time: until }: StopJob,
  { config, problems }: ReviewTerms,
  { since, warnings }: { since: number | undefined; warnings: string[] },
): StopRequest["conversation"] {
  // A project's file that cannot be read may have turned it off.
  const isOn =
    config.settings.conversation &&
    (problems.length === 0 || config.sources.conversation === "user");
  if (!isOn || !isUserTold || !path || !existsSync(path)) return undefined;
  const goWithout = (cause: string) => {
    warnings.push(
      `Codex was not told what you asked for, because the transcript ${path} ${cause}.`,
    );
    return { exchanges: [], commands: [] };
  };
  const read = async (isDenied: (file: string) => boolean) => {
    if (isDenied(realPath(path))) return goWithout("is denied by your Codex permission profile");
    const { readConversation, TranscriptError } = await import("@codex-cc/transcript-import");
    // A review in the background can start after the user has asked for the next thing.
    return readConversation(path, { since, until, signal }).catch((error: unknown) => {
      if (signal.aborted || !(error instanceof TranscriptError)) throw error;
      return goWithout(error.code === "too-large" ? "is too large" : "cannot be read");
    });
  };
  return { cwd, read };
}
