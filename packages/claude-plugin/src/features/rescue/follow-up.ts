import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { refusal } from "../../runtime/failure.ts";
import { knownPathsOf } from "../../state/identity.ts";
import type { Stored } from "../../state/read.ts";
import { readLatestTask, readThread, type Thread } from "../threads/index.ts";
import type { RescueOptions } from "./options.ts";

/** The thread that the options ask to continue, if they ask for one and it may be continued here. */
export function findThread(
  home: string,
  options: RescueOptions,
  { workspace, session }: Pick<Thread, "workspace" | "session">,
): Thread | undefined {
  const anySession = options["any-session"];
  const none = anySession
    ? `No task has run in ${workspace}. Leave out --resume to start one.`
    : `This session has no task to resume in ${workspace}. Leave out --resume to start one, or add --any-session to continue the latest of another session, as after /clear.`;
  const id = options.resume
    ? valueOrRefuse(readLatestTask(home, workspace, anySession ? null : session), none).id
    : options.thread;
  if (id === undefined) return undefined;

  const unknown = `Thread ${id} was not started by codex-cc, or its record has expired, so its workspace cannot be checked. Continue it in a terminal with \`codex resume ${id}\`.`;
  const thread = valueOrRefuse(readThread(home, id), unknown);
  if (!knownPathsOf(home, workspace).includes(thread.workspace)) {
    throw refusal(
      `Thread ${id} belongs to another workspace, ${thread.workspace}. Continue it from there, or name that folder with --cwd.`,
      "thread-refused",
    );
  }
  if (thread.session !== session && !anySession) {
    throw refusal(
      `Thread ${id} belongs to another session. Add --any-session to continue it here.`,
      "thread-refused",
    );
  }
  // The workspace's folder may have been moved since the thread began.
  return { ...thread, workspace, cwd: join(workspace, relative(thread.workspace, thread.cwd)) };
}

/** A follow-up keeps its thread's directory, model, effort and profile, but never its access. */
export function inheritSettings(
  earlier: Thread | undefined,
  options: RescueOptions,
  cwd: string,
): Pick<Thread, "cwd" | "model" | "effort" | "profile"> {
  return {
    cwd: options.cwd ?? (earlier && existsSync(earlier.cwd) ? earlier.cwd : cwd),
    model: options.model ?? earlier?.model,
    effort: options.effort ?? earlier?.effort,
    profile: options.profile ?? earlier?.profile,
  };
}

function valueOrRefuse<Value>(stored: Stored<Value>, whenMissing: string): Value {
  if (stored.kind === "found") return stored.value;
  if (stored.kind === "missing") throw refusal(whenMissing, "thread-not-found");
  throw refusal(
    `${stored.problem} Start a new thread, or use \`codex resume\` in a terminal.`,
    "state-damaged",
  );
}
