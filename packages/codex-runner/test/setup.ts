import { useMachine } from "@codex-cc/testkit/vitest";
import { CodexError } from "../src/index.ts";

export async function setUp(options?: Parameters<typeof useMachine>[0]) {
  const machine = await useMachine({ nativeCodex: true, ...options });
  const repo = machine.repository();
  const run = { cwd: repo.root, env: machine.env };
  const task = { ...run, prompt: "Do it.", sandbox: "read-only" as const };
  const withFake = (source: string) => ({
    ...task,
    env: { ...machine.env, PATH: machine.fakeCodex(source) },
  });
  return { machine, model: machine.codex, repo, run, task, withFake };
}

export async function failureOf(promise: Promise<unknown>) {
  const error = await promise.then(
    () => new Error("The call succeeded."),
    (reason: unknown) => reason,
  );
  if (error instanceof CodexError) return error;
  throw error;
}

export const THREAD = "01a2adfc-d272-7732-a7ba-129720db6403";

/** The start of a fake Codex, which can `emit` events. */
export const EMIT = `const emit = (event) => process.stdout.write(JSON.stringify(event) + "\\n");
const start = () => emit({ type: "thread.started", thread_id: "${THREAD}" });
const say = (text) => emit({ type: "item.completed", item: { id: "i", type: "agent_message", text } });
const complete = () => emit({ type: "turn.completed" });
`;
