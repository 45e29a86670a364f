import { writeFileSync } from "node:fs";
import { reviewAnswer } from "@codex-cc/testkit";
import { describe, expect, test } from "vitest";
import { asClaude } from "../../setup.ts";
import { setUpGate, setUpTeam } from "./setup.ts";

test("Claude's commits are reviewed, and SessionStart does not move the start commit", async () => {
  const { repo, model, hook, stop } = await setUpGate();
  repo.commit({ "a.txt": "two\n" });
  for (const source of ["compact", "resume", "startup"])
    expect(await hook("session-start", { source })).toBeUndefined();
  await stop();
  expect(model.last.prompt).toContain("-one\n+two");
});

test("others' commits cost nothing, and a review by hand and a new session share the gate's ledger", async () => {
  const { repo, cli, hook, sentAfter, mateAdds } = await setUpTeam();
  repo.sh("echo 1 > x.txt; echo 2 > y.txt");
  await cli(["review"]);
  mateAdds(5, "theirs");
  expect(await sentAfter("git pull -q --rebase; git merge -q --no-edit old")).toEqual([]);
  await hook("session-start", { source: "clear", session_id: "s2" });
  expect(await sentAfter("rm x.txt", { session_id: "s2" })).toEqual(["-1"]);
});

test("a session that starts before the first commit has all of it reviewed", async () => {
  const { repo, model, stop } = await setUpGate({ files: {} });
  expect(await stop()).toBeUndefined();
  repo.commit({ "a.txt": "first\n" });
  model.queue(reviewAnswer());
  expect(await stop()).toEqual({ systemMessage: "Codex approved the change (1 file)." });
});

test("a missing start commit is reported once, never made up, and HEAD as first found then holds", async () => {
  const { repo, model, hook, stop } = await setUpGate({ start: false });
  await hook("session-start", { source: "compact" });
  expect(await stop()).toEqual({
    systemMessage: expect.stringContaining("Earlier commits were not reviewed"),
  });
  expect(await stop()).toBeUndefined();
  repo.commit({ "a.txt": "two\n" });
  await stop();
  expect(model.last.prompt).toContain("-one\n+two");
});

test("a cd to where the gate is off does not switch it off", async () => {
  const { machine, repo, model, stop } = await setUpGate();
  repo.write({ "a.txt": "two\n" });
  const cwd = machine.repository(undefined, "other").root;
  await stop({ cwd });
  await stop({ cwd, session_id: "no-start" }, { env: { CLAUDE_PROJECT_DIR: repo.root } });
  expect(model.requests.map(({ prompt }) => prompt.includes("+two"))).toEqual([true, true]);
});

test("after that cd, the user can still see the gate, change it and turn it off", async () => {
  const { machine, repo, hook, json, stop } = await setUpGate();
  repo.write({ "a.txt": "two\n" });
  const cwd = machine.repository(undefined, "other").root;
  await hook("typed-command", { cwd, command_name: "codex:setup", command_args: "--max-blocks 1" });
  expect((await json(["setup"], { ...asClaude(), cwd })).gate).toMatchObject({
    enabled: true,
    max_blocks: 1,
    workspace: repo.root,
  });
  await hook("typed-command", {
    cwd,
    command_name: "codex:setup",
    command_args: "--disable-review-gate",
  });
  expect(await stop({ cwd })).toBeUndefined();
});

test("two sessions, and two worktrees of one session, keep their own counts", async () => {
  const { machine, repo, model, stop } = await setUpGate({ options: "--max-blocks 1" });
  const linked = `${machine.root}/linked`;
  repo.git("worktree", "add", "--quiet", linked);
  for (const folder of [repo.root, linked]) writeFileSync(`${folder}/a.txt`, "two\n");
  const places = [{}, { session_id: "s2" }, { cwd: linked }];

  model.queue(...places.map(() => reviewAnswer([{}])));
  for (const place of places) expect(await stop(place)).toMatchObject({ decision: "block" });
});

describe("where there is no snapshot", () => {
  test("outside Git, Codex reviews the last message on every stop, and its silence lifts no block", async () => {
    const { machine, model, enable, stop } = await setUpGate();
    const cwd = machine.folder("plain", { "a.txt": "one\n" });
    await enable(cwd);
    model.always(reviewAnswer());
    model.queue(reviewAnswer([{}]));
    const blocked = { decision: "block", reason: expect.stringContaining("a.txt:1 Wrong value") };
    expect([await stop({ cwd }), await stop({ cwd })]).toMatchObject([blocked, blocked]);
    expect(model.last.prompt).toContain("I am done.");
    writeFileSync(`${cwd}/a.txt`, "fixed\n");
    expect(await stop({ cwd })).toEqual({
      systemMessage: expect.stringMatching(
        /^There was no diff.*not approved[^]*not a Git repository/,
      ),
    });
  });

  test("past a limit, Codex's answer is no approval, and the review leaves no receipt", async () => {
    const { repo, model, json, stop } = await setUpGate();
    repo.sh("echo two > a.txt; mkdir many; cd many; touch {1..12000}");
    model.always(reviewAnswer());
    model.queue({ run: "head -1 a.txt" });
    const { decision, systemMessage } = await stop();
    expect(systemMessage).toMatch(/^There was no diff.*not approved[^]*no snapshot.*10,?000/);
    expect([decision, systemMessage.includes("Codex approved")]).toEqual([undefined, false]);
    expect(await json(["reports", "latest"])).toMatchObject({ verdict: "not-reviewed" });
    repo.sh("rm -r many");
    await stop();
    expect(model.last.prompt).toContain("-one\n+two");
  });
});
