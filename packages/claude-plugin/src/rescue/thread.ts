import type { Options } from "../arguments/options.ts";
import { refusal } from "../failure.ts";
import type { Stored } from "../store/read.ts";
import { readLatestTask, readThread, type Thread } from "../store/threads.ts";

export interface Place {
  workspace: string;
  session: string;
}

/** The thread that the options ask to continue, if they ask for one and it may be continued here. */
export function findThread(home: string, options: Options, place: Place): Thread | undefined {
  const anySession = options["any-session"] ?? false;
  const id = options.resume ? latestTask(home, place, anySession) : options.thread;
  if (id === undefined) return undefined;
  const unknown = `Thread ${id} was not started by codex-cc, or its record has expired, so its workspace cannot be checked. Continue it in a terminal with \`codex resume ${id}\`.`;
  const thread = required(readThread(home, id), unknown);
  assertMayContinue(thread, place, anySession);
  return thread;
}

function latestTask(home: string, { workspace, session }: Place, anySession: boolean): string {
  const none = anySession
    ? `No task has run in ${workspace}. Leave out --resume to start one.`
    : `This session has no task to resume in ${workspace}. Leave out --resume to start one, or add --any-session to continue the latest of another session, as after /clear.`;
  return required(readLatestTask(home, workspace, anySession ? null : session), none).id;
}

function assertMayContinue(
  { id, workspace, session }: Thread,
  here: Place,
  anySession: boolean,
): void {
  if (workspace !== here.workspace) {
    throw refusal(
      `Thread ${id} belongs to another workspace, ${workspace}. Continue it from there, or name that folder with --cwd.`,
      "thread-refused",
    );
  }
  if (session !== here.session && !anySession) {
    throw refusal(
      `Thread ${id} belongs to another session. Add --any-session to continue it here.`,
      "thread-refused",
    );
  }
}

function required<Value>(stored: Stored<Value>, whenMissing: string): Value {
  if (stored.kind === "found") return stored.value;
  if (stored.kind === "missing") throw refusal(whenMissing, "thread-not-found");
  throw refusal(
    `${stored.problem} Start a new thread, or use \`codex resume\` in a terminal.`,
    "state-damaged",
  );
}
