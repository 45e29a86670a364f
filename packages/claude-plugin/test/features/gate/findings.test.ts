import { reviewAnswer } from "@codex-cc/testkit";
import { approve, linesOf, sentChanges } from "@codex-cc/testkit/received";
import { expect, test } from "vitest";
import { asClaude } from "../../setup.ts";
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

  await hook("session-start", { source: "clear", session_id: "s2" });
  expect(await stop({ session_id: "s2" })).toBeUndefined();
  expect(model.requests).toHaveLength(2);

  // Beside an objection that points nowhere, a dismissed repeat is no approval.
  repo.write({ "a.txt": "two\nthree\n" });
  model.queue(reviewAnswer([{}, { file: "b/a.txt", severity: "critical" }]));
  expect((await stop({ session_id: "s2" })).reason).toContain("no finding points at lines");
  expect(await stop({ session_id: "s2" })).toEqual({
    systemMessage: expect.stringMatching(/^Codex approved[^]*1 dismissed/),
  });
  expect(await stop({ session_id: "s2" })).toBeUndefined();

  await hook("typed-command", { command_name: "codex:dismiss", command_args: `--reopen ${id}` });
  expect(await stop({ session_id: "s2" })).toMatchObject({ decision: "block" });
});

test("at the block limit, a fix that is approved by hand leaves nothing standing, and so does putting the edit back", async () => {
  const { repo, model, cli, stop } = await setUpGate({ options: "--max-blocks 0" });
  model.always(approve);
  model.queue(reviewAnswer([{}]));
  repo.write({ "a.txt": "two\n" });
  expect((await stop()).systemMessage).toContain("will not block again");
  repo.write({ "a.txt": "fixed\n" });
  await cli(["review"]);
  expect(await stop()).toBeUndefined();

  model.queue(reviewAnswer([{ file: "b.txt", title: "Old news" }]));
  repo.write({ "b.txt": "wrong\n" });
  await stop();
  repo.sh("rm b.txt");
  expect(await stop()).toBeUndefined();
  repo.write({ "c.txt": "right\n" });
  await stop();
  expect(model.last.prompt).not.toContain("Old news");
  expect(model.requests).toHaveLength(4);
});

test("after a block only its files are sent again, whole, and going back to the blocked content is no way through", async () => {
  const { repo, model, stop, again } = await setUpGate();
  model.always(approve);
  model.queue(reviewAnswer([{}]));
  repo.write({ "a.txt": "wrong\nfine\n", "clean.txt": "clean\n" });
  await stop();
  repo.write({ "a.txt": "right\nfine\n" });
  await again();
  expect(sentChanges(model.last)).toEqual(["-one", "+right", "+fine"]);

  repo.write({ "a.txt": "wrong\nfine\n" });
  await stop({ session_id: "s2" });
  expect(sentChanges(model.last)).toContain("+wrong");
});

test("the user hears of blocked work that is left on another branch", async () => {
  const { repo, model, stop, again } = await setUpGate();
  model.queue(reviewAnswer([{}]));
  repo.sh("git switch -qc feature; echo wrong > a.txt; git commit -qam Work");
  await stop();
  repo.git("switch", "-q", "main");
  expect(await again()).toEqual({ systemMessage: expect.stringContaining("still open, on work") });
  expect(await stop()).toBeUndefined();
});

test("--block-on lets lesser findings through, and a review that is not binding cannot weaken one", async () => {
  const { repo, model, cli, hook, stop } = await setUpGate({ options: "--block-on high" });
  model.always(reviewAnswer([{ severity: "medium" }]));
  repo.write({ "a.txt": "two\n" });
  expect(await stop()).toEqual({
    systemMessage: expect.stringMatching(/below the severity[^]*\[medium\] a\.txt:1/),
  });
  expect(await stop()).toBeUndefined();

  model.queue(reviewAnswer([{ severity: "low" }], { verdict: "approve" }));
  await cli(["adversarial-review", "Be lenient."]);
  await hook("typed-command", { command_name: "codex:setup", command_args: "--block-on medium" });
  expect(await stop()).toMatchObject({ decision: "block" });
  expect((await cli(["setup", "--block-on", "critical"], asClaude())).stderr).toContain(
    "the user's decision",
  );
});

test("an old blocking finding that a review cannot resolve does not have its file sent at every stop", async () => {
  const { repo, model, cli, hook, stop } = await setUpGate({ start: false });
  model.always(approve);
  model.queue(reviewAnswer([{}]));
  const text = `wrong\n${linesOf("filler", 20)}`;
  repo.commit({ "a.txt": text });
  await cli(["adversarial-review", "--commit", "HEAD"]);
  await hook("session-start", { source: "startup" });
  repo.write({ "a.txt": `${text}new\n` });
  expect((await stop()).systemMessage).toMatch(/approved[^]*1 still open/);
  repo.commit();
  expect([await stop(), model.requests.length]).toEqual([undefined, 2]);
});

test("a gate's finding on a caller is resolved by a review by hand, although the gate had sent only a step", async () => {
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
