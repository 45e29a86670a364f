import { approve } from "@codex-cc/testkit/received";
import { expect, test, vi } from "vitest";
import { asClaude } from "../../setup.ts";
import { setUpGate } from "./setup.ts";

test("the gate waits for a binding review of its session, from before that starts", async () => {
  const { repo, model, cli, hook, stop } = await setUpGate();
  const type = async (command_name: string, command_args: string) => {
    const { hookSpecificOutput } = await hook("typed-command", { command_name, command_args });
    const command = /^codex-cc .*/m.exec(hookSpecificOutput.additionalContext)![0];
    return { command, background_tasks: [{ status: "running", command }] };
  };
  const PUT_OFF = { systemMessage: expect.stringContaining("put off") };
  repo.write({ "a.txt": "two\n" });
  const { command, background_tasks } = await type("codex:review", "");
  expect(await stop({ background_tasks })).toEqual(PUT_OFF);

  let answer = () => {};
  model.queue((request) => new Promise((resolve) => (answer = () => resolve(approve(request)))));
  const review = cli(command.split(" ").slice(1), asClaude());
  await vi.waitUntil(() => model.requests.length > 0, 60_000);
  expect(await stop()).toEqual(PUT_OFF);
  answer();
  await review;
  expect([await stop(), model.requests.length]).toEqual([undefined, 1]);

  repo.write({ "a.txt": "three\n" });
  model.always(approve);
  const focused = await type("codex:adversarial-review", "Only the names.");
  expect((await stop(focused)).systemMessage).toContain("approved");
});
