import type { Snapshot } from "@codex-cc/git-snapshot";
import type { Workspace } from "@codex-cc/git-snapshot/internal/workspace";
import type { Context } from "../../runtime/context.ts";
import type { MarkedProcess } from "../../state/liveness.ts";

/** One session at one of its hooks, in the workspace that the gate watches. */
export interface GatedSession extends Pick<
  Context,
  "home" | "env" | "cwd" | "session" | "signal" | "pid" | "processExists"
> {
  workspace: Workspace;
  /** The Claude Code that runs it. */
  claude: MarkedProcess;
  transcriptPath: string | undefined;
}

export interface Stop extends GatedSession {
  /** The same in both of its hooks. */
  key: string;
  /** The hook's input had the session and the directory, as it always should. */
  hasExpectedInput: boolean;
  /** The stop follows a block in the same turn. */
  isContinuation: boolean;
  /** Claude Code's background tasks. Only a shell has a command. */
  runningTasks: { type: string; command: string }[];
  lastMessage: string;
}

/** What the hook that holds up the turn has seen, and leaves for whichever hook reviews. */
export interface StopJob {
  snapshot: Snapshot | undefined;
  /** Why there is none, in a Git repository. */
  snapshotProblem: string | undefined;
  /** See `quiet.ts`. */
  situation: string | null;
  isQuiet: boolean;
  /** See `turns.ts`. */
  mark: number;
  time: number;
  /** How many prompts the user had typed by then. */
  typed: number;
  /** The user knew, before this stop, that the conversation is sent. */
  isUserTold: boolean;
  /** The time from which to look for work in other worktrees, if there can be any. */
  worktreesSince: number | undefined;
  /** Set if the turn has not waited: how many files the user was told that Codex is reviewing. */
  background?: { announced: number };
}
