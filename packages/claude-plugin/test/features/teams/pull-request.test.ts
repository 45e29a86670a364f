// From a branch to its pull request, and on to a teammate.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { at, lines, Repository, reviewAnswer } from "@codex-cc/testkit";
import { offersIn, sentPaths } from "@codex-cc/testkit/received";
import { expect, test } from "vitest";
import { setUpPush } from "../pre-push/setup.ts";
import { createCiJob } from "./ci-job.ts";

const FILES = Array.from({ length: 11 }, (_, number) => `pay/f${number}.txt`);
const [FIRST, SECOND, THIRD] = FILES as [string, string, string];

/** A branch of 11 files, and a reviewer that objects to each of `alarms`, in new words, whenever it is sent that file. */
async function setUpBranch(alarms: Record<string, number>, options?: { isMoved: boolean }) {
  const world = await setUpPush();
  const { machine, model, repo } = world;
  model.always((request) =>
    reviewAnswer(
      Object.entries(alarms).flatMap(([file, line]) => {
        const same_as = offersIn(request).find((offer) => offer.file === file)?.id;
        const title = `Unsafe, take ${model.requests.length}`;
        return sentPaths(request).includes(file) ? at(line, { file, title, same_as }) : [];
      }),
    ),
  );
  repo.git("switch", "-qc", "topic");
  repo.commit(Object.fromEntries(FILES.map((file) => [file, lines({ 1: file })])));
  return { ...world, runCi: createCiJob(machine, join(machine.root, "remote"), options) };
}

test("a shared dismissal holds in the push, in CI, after the merge and in a teammate's gate", async () => {
  const { machine, model, repo, mate, cli, push, runCi } = await setUpBranch({ [FIRST]: 5 });
  const stopped = await push("origin topic");
  expect(stopped.isPushed).toBe(false);
  const id = /Finding (\w{6})/.exec(stopped.output)![1]!;
  const shared = `.codex-cc-dismissals/${id}.json`;
  expect((await cli(["dismiss", "--share", id, "The caller locks"])).stdout).toContain(
    `Wrote ${shared}.`,
  );
  repo.commit();
  expect((await push("origin topic")).isPushed).toBe(true);

  const first = await runCi("topic");
  expect([first.exitCode, first.sent.sort()]).toEqual([0, [shared, ...FILES].sort()]);
  const listed = `This change's own dismissal was trusted: ${id} [high] ${FIRST}:5 Unsafe, take 1 (reason: The caller locks)`;
  expect(first.commands).toEqual([
    { name: "notice", title: "codex-cc", message: `Warning: ${listed}` },
  ]);
  expect(first.summary).toContain("Verdict: approve, no open findings");

  repo.commit({ [SECOND]: lines({ 1: SECOND, 20: "new" }) });
  await push("origin topic");
  const second = await runCi("topic");
  expect(second).toMatchObject({ exitCode: 0, sent: [SECOND], commands: first.commands });
  expect(second.stderr).toContain("Coverage: 1 file reviewed, 11 covered earlier");
  expect(await runCi("topic")).toMatchObject({ exitCode: 0, sent: [], commands: first.commands });

  mate.sh("git pull -q; git merge -q --squash origin/topic; git commit -qm Merge; git push -q");
  const teammate = new Repository(machine.folder("teammate"), machine.env);
  teammate.git("clone", "-q", "../remote", ".");
  const there = {
    cwd: teammate.root,
    env: { CODEX_CC_HOME: machine.folder("their state"), CODEX_CC_GATE: "on" },
  };
  const hook = async (event: string, input: object = {}) =>
    (await machine.hook(event, { session_id: "t", cwd: teammate.root, ...input }, there)).stdout;
  const stop = () => hook("stop", { stop_hook_active: false, last_assistant_message: "Done." });
  await hook("session-start", { source: "startup" });
  teammate.write({ [FIRST]: lines({ 1: FIRST, 7: "theirs" }) });
  expect(await stop()).not.toContain('"block"');
  expect(offersIn(model.last)).toMatchObject([
    { id, status: "dismissed", users_reason: "The caller locks" },
  ]);

  teammate.write({ [FIRST]: lines({ 1: FIRST, 5: "edited", 7: "theirs" }) });
  expect(await stop()).toContain('"decision":"block"');
  expect(offersIn(model.last)).toMatchObject([{ id, status: "open" }]);
});

test.each([false, true])(
  "CI's own false alarm is dismissed by the command that it prints (a new path for each clone: %s)",
  async (isMoved) => {
    const alarms = { [THIRD]: 9 };
    const { machine, repo, cli, matePushes, mate, runCi } = await setUpBranch(alarms, { isMoved });
    const forcePush = () => repo.git("push", "-qf", "--no-verify", "origin", "topic");
    forcePush();
    const failed = await runCi("topic");
    expect(failed).toMatchObject({
      exitCode: 4,
      commands: [{ name: "error", file: THIRD, line: "9", title: "[high] Unsafe, take 1" }],
    });
    const [command, id] = /^codex-cc dismiss --share (\w+)\.\S+$/m.exec(
      failed.commands[0]!.message!,
    )!;
    expect(failed.summary).toContain(command);
    expect(failed.summary + failed.stderr).not.toMatch(/rescue|codex resume|codex-cc reports/);
    const again = await runCi("topic");
    expect([again.exitCode, again.sent]).toEqual([4, [THIRD]]);
    expect(again.stdout).toContain(`Finding ${id}`);

    expect((await cli(["dismiss", id!])).stderr).toContain("copy the whole dismiss command");
    const run = await machine.run("bash", ["-c", `${command} It is checked`], { cwd: repo.root });
    expect(run.stdout).toContain(`${id} [high] ${THIRD}:9 Unsafe, take 1 (reason: It is checked)`);
    repo.commit();
    matePushes(() => mate.write({ "later.txt": "later\n" }));
    repo.sh("git fetch -q; git rebase -q origin/main");
    forcePush();
    const passed = await runCi("topic");
    expect([passed.exitCode, passed.sent]).toEqual([0, [`.codex-cc-dismissals/${id}.json`]]);
    expect(readdirSync(join(passed.cache, "receipts"))).toHaveLength(1);

    // The people who read the pull request disagree.
    repo.sh("git rm -qr .codex-cc-dismissals; git commit -qm back");
    forcePush();
    expect((await runCi("topic")).exitCode).toBe(4);
  },
);

test("CI resolves a finding outside the diff after its fix is pushed by force", async () => {
  const { model, repo, runCi } = await setUpBranch({});
  repo.git("push", "-q", "--no-verify", "origin", "topic");
  model.queue(reviewAnswer([at(2)]));
  expect((await runCi("topic")).exitCode).toBe(4);
  repo.write({ [FIRST]: "fixed\n" });
  repo.sh("git commit -qa --amend -m fixed; git push -qf --no-verify origin topic");
  const { exitCode, summary } = await runCi("topic");
  expect([exitCode, summary]).toEqual([0, expect.stringContaining("1 resolved")]);
});
