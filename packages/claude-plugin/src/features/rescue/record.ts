import type { Context } from "../../runtime/context.ts";
import { blameSignal, type Failure } from "../../runtime/failure.ts";
import { describeProcess } from "../../state/liveness.ts";
import { tryWrite } from "../../state/write.ts";
import { type RunKey, saveTask, type TaskRecord } from "../runs/index.ts";

/** Keeps the task and the answer for `runs`. A rescue goes on if they cannot be saved. */
export interface TaskRecorder {
  start(threadId: string): void;
  end(threadId: string, result: { message: string; failure?: Failure }): void;
}

export function recordTask(
  run: RunKey,
  asked: Pick<TaskRecord, "task" | "sandbox">,
  { home, pid, signal }: Context,
): TaskRecorder {
  const marked = describeProcess(pid);
  const save = (thread_id: string, end: TaskRecord["end"]) =>
    void tryWrite(() => saveTask(home, run, { ...marked, ...asked, thread_id, end }));
  return {
    start: (threadId) => save(threadId, null),
    end(threadId, { message, failure }) {
      const cause = failure && blameSignal(failure, signal);
      save(threadId, {
        message,
        failure: cause ? { code: cause.code, message: cause.message } : null,
      });
    },
  };
}
