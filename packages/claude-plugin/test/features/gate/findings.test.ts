import { reviewAnswer } from "@codex-cc/testkit";
import { expect, test } from "vitest";
import { setUpGate } from "./setup.ts";

test("a block shows how to dismiss, and the dismissal lets the change pass with no model call", async () => {
  const { repo, model, hook, stop, again } = await setUpGate({ options: "--max-blocks 1" });
  repo.write({ "a.txt": "two\n" });
  model.always(reviewAnswer([{}]));
  const { reason, systemMessage } = await stop();
  const id = /\/codex:dismiss (\w+)/.exec(systemMessage)![1]!;
  expect(systemMessage).toContain(`- ${id} [high] a.txt:1 Wrong value`);
  expect(reason).toMatch(new RegExp(`Only the user can dismiss.*/codex:dismiss ${id}`));
  expect((await again()).systemMessage).toContain(`/codex:dismiss ${id}`);

  await hook("typed-command", { command_name: "codex:dismiss", command_args: id });
  expect(await stop()).toEqual({
    systemMessage: "You have dismissed what Codex found in this change, so it passes.",
  });
  expect(await stop()).toBeUndefined();
  expect(model.requests).toHaveLength(2);

  // Beside an objection that points nowhere, a dismissed repeat is no approval.
  model.queue(reviewAnswer([{}, { file: "b/a.txt", severity: "critical" }]));
  expect((await stop({ session_id: "s2" })).reason).toContain("no finding points at lines");
  expect(await stop({ session_id: "s2" })).toEqual({
    systemMessage: expect.stringMatching(/^Codex approved.*\n.*1 dismissed/),
  });
});

test("a gate's finding on a caller is resolved by a review by hand, although the gate had moved its baseline", async () => {
  const { repo, model, stop, json } = await setUpGate({
    files: { "a.txt": "one\n", caller: "f()\n" },
  });
  model.queue(reviewAnswer(), reviewAnswer([{ file: "caller" }]), reviewAnswer());
  for (const text of ["two\n", "three\n"]) {
    repo.write({ "a.txt": text });
    await stop();
  }
  repo.write({ "a.txt": "fixed\n" });
  expect((await json(["adversarial-review"])).resolved).toHaveLength(1);
});
