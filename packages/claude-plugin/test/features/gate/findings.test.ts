// The engine's tests have the decisions. These check that settings, commands and state files reach it.
import { reviewAnswer } from "@codex-cc/testkit";
import { blockOf } from "@codex-cc/testkit/received";
import { expect, test } from "vitest";
import { asClaude } from "../../setup.ts";
import { setUpGate } from "./setup.ts";

test("a finding blocks up to the limit, is recalled at every stop until it is dismissed, and can be reopened", async () => {
  const { repo, model, hook, stop, again } = await setUpGate({ options: "--max-blocks 1" });
  repo.write({ "a.txt": "two\n" });
  model.always(reviewAnswer([{}]));
  const { decision, reason, systemMessage } = await stop();
  const id = /\/codex:dismiss (\w+)/.exec(systemMessage)![1]!;
  expect(decision).toBe("block");
  expect(systemMessage).toContain(`- ${id} [high] a.txt:1 Wrong value`);
  expect(reason).toMatch(
    new RegExp(`It breaks[^]*Only the user can dismiss.*/codex:dismiss ${id}`),
  );
  expect(await again()).toEqual({ systemMessage: expect.stringContaining("will not block again") });
  expect(blockOf("last-message", model.last)).toBe("I am done.");

  const reminder = {
    systemMessage: `Codex's findings on this change still stand, and no longer block: ${id}. See /codex:findings, or /codex:dismiss one that is wrong.`,
  };
  expect([await stop(), await stop()]).toEqual([reminder, reminder]);

  const s2 = { session_id: "s2" };
  await hook("session-start", { source: "clear", ...s2 });
  await hook("typed-command", { command_name: "codex:dismiss", command_args: id });
  expect([await stop(), await stop(s2), model.requests.length]).toEqual([undefined, undefined, 2]);
  await hook("typed-command", { command_name: "codex:dismiss", command_args: `--reopen ${id}` });
  expect(await stop(s2)).toMatchObject({ decision: "block" });
});

test("the user hears once of blocked work and unreviewed commits that are left on other branches", async () => {
  const { repo, model, stop, again } = await setUpGate();
  const leaveCommit = (branch: string) => {
    repo.git("switch", "-qc", branch);
    const commit = repo.commit({ "new.txt": `${branch}\n` }, "Add it").slice(0, 10);
    repo.git("switch", "-q", "main");
    return {
      systemMessage: `Not reviewed, because it is no longer checked out: commit ${commit} (Add it) on ${branch}. /codex:review --commit ${commit} reviews it.`,
    };
  };
  // Neither HEAD nor a file has changed, so only the reflog keeps these stops from being quiet.
  const first = leaveCommit("first");
  expect(await stop()).toEqual(first);
  const second = leaveCommit("second");
  expect(await stop()).toEqual(second);

  model.queue(reviewAnswer([{}]));
  repo.sh("git switch -qc feature; echo wrong > a.txt; git commit -qam Work");
  const id = /\/codex:dismiss (\w+)/.exec((await stop()).systemMessage)![1]!;
  repo.git("switch", "-q", "main");
  expect(await again()).toEqual({
    systemMessage: `Codex's findings are still open, on work that is no longer checked out, or is now ignored or skipped: ${id}. /codex:findings --all lists them.`,
  });
  expect(await stop()).toBeUndefined();
});

test("--block-on lets lesser findings through, takes effect at the next stop, and is not for Claude to set", async () => {
  const { repo, model, cli, hook, stop } = await setUpGate({ options: "--block-on high" });
  model.always(reviewAnswer([{ severity: "medium" }]));
  repo.write({ "a.txt": "two\n" });
  expect(await stop()).toEqual({ systemMessage: expect.stringContaining("below the severity") });
  await hook("typed-command", { command_name: "codex:setup", command_args: "--block-on medium" });
  expect(await stop()).toMatchObject({ decision: "block" });
  expect((await cli(["setup", "--block-on", "critical"], asClaude())).stderr).toContain(
    "the user's decision",
  );
});
