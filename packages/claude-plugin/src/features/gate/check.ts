// The Stop hook that Claude Code waits for. It sets the mark, and then reviews or leaves that to the background.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { listOtherWorktrees } from "@codex-cc/git-snapshot/internal/workspace";
import { hasBeenTold, takeConversationNotice } from "../../config/conversation-notice.ts";
import { peekAtChoices } from "../../config/find-gate.ts";
import { isInteractiveTerminal } from "../../runtime/host.ts";
import { prepareClaim } from "../../state/claim.ts";
import { count } from "../../text/count.ts";
import { joinLines } from "../../text/lists.ts";
import { countFilesToAnnounce } from "./announce.ts";
import { findEditsElsewhere, nameEditsElsewhere } from "./elsewhere.ts";
import { runJob } from "./job.ts";
import { type Marked, saveMark, setMark } from "./mark.ts";
import { leaveJob } from "./queue.ts";
import { describeSituation, isQuietStop } from "./quiet.ts";
import { isLive, type ListedSession, listSessions } from "./sessions.ts";
import type { Stop, StopJob } from "./stop.ts";
import { takeMessages } from "./terminal.ts";
import { findHeld, type Turns } from "./turns.ts";
import type { Messages } from "./wording.ts";

/** Only Markdown, brackets or an emoji may follow the question mark. */
const ENDS_IN_QUESTION = /[?？؟][^\p{L}\p{N}]*$/u;
const WAITS_FOR_AGENTS = "Codex will review the change once Claude's subagents have finished.";

/** Decides whether Claude may stop. */
export async function checkStop(stop: Stop): Promise<Messages> {
  const { home, env, session, workspace, runningTasks, signal } = stop;
  const marked = await setMark(stop, stop);
  const { turns, seen } = marked;
  const others = listSessions(home, workspace.root, session);
  const hasAgents = runningTasks.some(({ type }) => type === "subagent" || type === "workflow");
  const job = hasAgents ? undefined : describeJob(stop, marked, others);
  const isBackground = job !== undefined && (await runsInBackground(stop, marked));
  const announced = isBackground ? countFilesToAnnounce(stop, marked, others.length > 0) : 0;

  const elsewhere = findEditsElsewhere(stop, [...new Set(marked.newlyEdited)]).filter(
    (path) => !turns.named.includes(path),
  );
  turns.named.push(...elsewhere);
  turns.is_listing = false;
  turns.is_asking = ENDS_IN_QUESTION.test(stop.lastMessage.slice(-40));
  if (isBackground && !job.isQuiet) seen.queued = turns.mark;
  const isSaved = !signal.aborted && saveMark(stop, turns);
  const isLeft = isBackground && isSaved && leaveJob(stop, { ...job, background: { announced } });
  if (!isLeft && isInteractiveTerminal(env)) leaveJob(stop, null);

  const own = job && !isLeft ? await runJobNow(stop, job) : undefined;
  if (signal.aborted) return { user: undefined, claude: undefined };
  const lines = [
    ...takeMessages(stop),
    own?.user,
    isLeft && announced > 0 && `Codex is reviewing ${count(announced, "file")} in the background.`,
    hasAgents && seen.changes.length > 0 && WAITS_FOR_AGENTS,
    ...nameEditsElsewhere(stop, elsewhere),
    // Where no prompt has told the user, as when the gate was turned on during this turn.
    job?.isUserTold === false &&
      !job.isQuiet &&
      existsSync(stop.transcriptPath ?? "") &&
      takeConversationNotice(stop),
  ];
  return { claude: own?.claude, user: joinLines(...lines) || undefined };
}

/** Returns nothing if there is nothing to do. */
function describeJob(stop: Stop, marked: Marked, others: ListedSession[]): StopJob | undefined {
  const { turns, seen, state, snapshot, snapshotProblem } = marked;
  // Before the gate reads anything, so that whatever changes meanwhile makes the next stop a full one.
  const situation = snapshot && stop.hasExpectedInput ? describeSituation(stop, snapshot) : null;
  const hasNoNews = seen.changes.length === 0 && others.every((other) => isLive(stop, other));
  const isQuiet =
    snapshot !== undefined &&
    hasNoNews &&
    (turns.is_listing ||
      isQuietStop(stop, snapshot, situation) ||
      findHeld(state, turns) !== undefined);
  const worktreesSince = takeTimeToCheckFrom(stop, turns);
  if (isQuiet && worktreesSince === undefined) return undefined;
  return {
    snapshot,
    snapshotProblem,
    situation,
    isQuiet,
    mark: turns.mark,
    time: Date.now(),
    typed: turns.typed,
    isUserTold: hasBeenTold(stop.home),
    worktreesSince,
  };
}

async function runJobNow(stop: Stop, job: StopJob): Promise<Messages> {
  const claim = prepareClaim(stop, stop.workspace.root);
  return runJob(stop, job, claim).finally(() => claim.release());
}

/** Returns nothing if no tool can have written to another worktree since the last look. */
function takeTimeToCheckFrom({ workspace, runningTasks }: Stop, turns: Turns): number | undefined {
  const { unchecked_since: since, tools } = turns;
  turns.unchecked_since = { time: Date.now(), calls: runningTasks[0] ? null : tools.calls };
  const mayHaveWritten = since && (since.calls === null || since.calls !== tools.calls);
  return mayHaveWritten && listOtherWorktrees(workspace).length > 0 ? since.time : undefined;
}

/** No mode reviews less than another, so the project's may come from `HEAD`, which is quick to read. */
async function runsInBackground(stop: Stop, { snapshot }: Marked): Promise<boolean> {
  const { home, env, workspace, signal } = stop;
  if (!isInteractiveTerminal(env) || !stop.hasExpectedInput) return false;
  const chosen = peekAtChoices(home, workspace).mode;
  if (chosen || !existsSync(join(workspace.root, ".codex-cc.json"))) return chosen !== "wait";
  const { readSettings } = await import("../../config/project.ts");
  const settings = snapshot?.head ? await readSettings(workspace.root, snapshot.head, signal) : {};
  return settings.gate?.mode !== "wait";
}
