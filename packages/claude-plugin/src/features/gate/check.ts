// The Stop hook that Claude Code waits for. It sets the mark, and then reviews or leaves that to the background.
import { existsSync } from "node:fs";
import { join } from "node:path";
import {
  listOtherWorktrees,
  realPath,
  stampReflog,
} from "@codex-cc/git-snapshot/internal/workspace";
import { readChosenMode } from "../../config/find-gate.ts";
import { isInteractiveTerminal } from "../../runtime/host.ts";
import { count } from "../../text/count.ts";
import { findEditsElsewhere, nameEditsElsewhere } from "./elsewhere.ts";
import { type Marked, setMark } from "./mark.ts";
import { leaveJob } from "./queue.ts";
import { describeSituation, isQuietStop } from "./quiet.ts";
import { isLive, listSessions } from "./sessions.ts";
import type { Stop, StopJob } from "./stop.ts";
import { takeMessages } from "./terminal.ts";
import { listNewChanges, peekAtGateState, saveTurns, type Turns } from "./turns.ts";
import type { Messages } from "./wording.ts";

const ENDS_IN_QUESTION = /[?？؟][^\p{L}\p{N}]*$/u;
const WAITS_FOR_AGENTS = "Codex will review the change once Claude's subagents have finished.";

/** Decides whether Claude may stop. */
export async function checkStop(stop: Stop): Promise<Messages> {
  const { home, session, workspace, runningTasks, signal } = stop;
  const { root } = workspace;
  const marked = await setMark(stop, { inTurn: true, becomesIdle: runningTasks.length === 0 });
  const { turns, snapshot, snapshotProblem } = marked;
  // Before the gate reads anything, so that whatever changes meanwhile makes the next stop a full one.
  const situation = snapshot && stop.hasExpectedInput ? describeSituation(stop, snapshot) : null;
  const changes = listNewChanges({ home, root }, turns, peekAtGateState(home, session, root));
  const others = listSessions(home, root, session);
  const isQuiet =
    snapshot !== undefined &&
    changes.length === 0 &&
    others.every((other) => isLive(stop, other)) &&
    isQuietStop(stop, snapshot, situation);

  const hasAgents = runningTasks.some(({ type }) => type === "subagent" || type === "workflow");
  const worktreesSince = hasAgents ? undefined : takeTimeToCheckFrom(stop, turns);
  const hasJob = !hasAgents && (!isQuiet || worktreesSince !== undefined);
  const { mark } = turns;
  const job = {
    snapshot,
    snapshotProblem,
    situation,
    isQuiet,
    mark,
    worktreesSince,
    reflogStamp: stampReflog(root),
  };
  const isBackground = hasJob && (await runsInBackground(stop, marked));
  const lastQueued = turns.queued ?? 0;
  const paths = changes.flatMap((each) => (each.mark > lastQueued && each.paths) || []);
  const announced = countFilesToAnnounce(stop, marked, paths, others.length > 0);

  const elsewhere = findEditsElsewhere(stop, [...new Set(marked.newlyEdited)]).filter(
    (path) => !turns.named.includes(path),
  );
  turns.named.push(...elsewhere);
  turns.is_asking = ENDS_IN_QUESTION.test(stop.lastMessage.slice(-40));
  if (isBackground && !isQuiet) turns.queued = mark;
  const isSaved = !signal.aborted && saveTurns(home, session, turns);
  const isLeft = isBackground && isSaved && leaveJob(stop, { ...job, background: { announced } });
  if (!isLeft && isInteractiveTerminal(stop.env)) leaveJob(stop, null);

  const own = hasJob && !isLeft ? await reviewNow(stop, job) : undefined;
  if (signal.aborted) return { user: undefined, claude: undefined };
  const lines = [
    ...takeMessages(stop),
    own?.user,
    isLeft && announced > 0 && `Codex is reviewing ${count(announced, "file")} in the background.`,
    hasAgents && changes.length > 0 && WAITS_FOR_AGENTS,
    ...nameEditsElsewhere(stop, elsewhere),
  ];
  return { claude: own?.claude, user: lines.filter(Boolean).join("\n") || undefined };
}

async function reviewNow(stop: Stop, job: StopJob): Promise<Messages> {
  const notes =
    job.worktreesSince === undefined
      ? []
      : await (await import("./worktrees.ts")).nameWorkInWorktrees(stop, job);
  const messages = job.isQuiet ? undefined : await (await import("./run.ts")).runGate(stop, job);
  return { claude: messages?.claude, user: [messages?.user, ...notes].filter(Boolean).join("\n") };
}

/** Returns nothing if no tool can have written to another worktree since the last look. */
function takeTimeToCheckFrom({ workspace, runningTasks }: Stop, turns: Turns): number | undefined {
  const { unchecked_since: since, tools } = turns;
  turns.unchecked_since = { time: Date.now(), calls: runningTasks[0] ? null : tools.calls };
  const mayHaveWritten = since && (since.calls === null || since.calls !== tools.calls);
  return mayHaveWritten && listOtherWorktrees(workspace).length > 0 ? since.time : undefined;
}

/** The mode changes only when the user hears of a review, so the project's may come from `HEAD`. */
async function runsInBackground(stop: Stop, { snapshot }: Marked): Promise<boolean> {
  const { home, env, workspace, signal } = stop;
  if (!isInteractiveTerminal(env) || !stop.hasExpectedInput) return false;
  const chosen = readChosenMode(home, workspace);
  if (chosen || !existsSync(join(workspace.root, ".codex-cc.json"))) return chosen !== "wait";
  const { readProject } = await import("../../config/project.ts");
  const { settings } = await readProject(workspace.root, snapshot?.head ?? null, signal);
  return settings.gate?.mode !== "wait";
}

/**
 * Planning the review takes too long to wait for, so this goes by what changed in the turn. Where that
 * may be a pull or another session's work, only the edit tools' files count. The review corrects it.
 */
function countFilesToAnnounce(
  { workspace, runningTasks }: Stop,
  { turns, hasHeadMoved }: Marked,
  paths: string[],
  hasOtherSessions: boolean,
): number {
  if (runningTasks.some(({ command }) => command.startsWith("codex-cc "))) return 0;
  if (!hasHeadMoved && !hasOtherSessions) return new Set(paths).size;
  const edited = new Set(turns.tools.edited.map(realPath));
  return new Set(paths.filter((path) => edited.has(join(workspace.root, path)))).size;
}
