import type { Snapshot, Unavailable } from "@codex-cc/git-snapshot";
import type { Workspace } from "@codex-cc/git-snapshot/internal/workspace";
import type { Context } from "../../runtime/context.ts";

/** One stop of one session, in the workspace that the gate watches. */
export interface Stop extends Pick<
  Context,
  "home" | "env" | "session" | "signal" | "processExists"
> {
  workspace: Workspace;
  /** The hook's input had the session and the directory, as it always should. */
  hasExpectedInput: boolean;
  /** The stop follows a block in the same turn. */
  isContinuation: boolean;
  /** Claude Code's background tasks. */
  runningCommands: string[];
  transcriptPath: string | undefined;
  lastMessage: string;
}

/** What came of taking the working tree's snapshot. `undefined` outside Git. */
export type SnapshotResult = Snapshot | Unavailable | undefined;
