import { rmSync } from "node:fs";
import { join } from "node:path";
import { at, lines, reviewAnswer } from "@codex-cc/testkit";
import { approve, offersIn, sentChanges, sentPaths } from "@codex-cc/testkit/received";
import { expect, test, vi } from "vitest";
import { setUpTerminals } from "./terminal.ts";

const QUESTION = { last_assistant_message: "It is done. **Shall I go on?**\n" };
const idIn = (text = "") => /(\w{6}) \[high\]/.exec(text)![1]!;

/** A session whose turn has ended, and whose review of `a.txt` waits for `answer`. */
async function setUpReview(input: object = {}, options: string[] = []) {
  const world = await setUpTerminals(options, { "a.txt": lines() });
  const { terminal, model, untilAsked } = world;
  model.always(approve);
  const answer = model.queueLate();
  await terminal.prompt();
  terminal.write("a.txt", lines({ 5: "wrong" }));
  const stopped = await terminal.stop(input);
  await untilAsked(1);
  return { ...world, ...stopped, answer, object: () => answer(reviewAnswer([at(5)])) };
}

test("the user sees a review start and pass, and Claude is not woken", async () => {
  const { terminal, output, background, answer, json } = await setUpReview();
  expect(output).toEqual({ systemMessage: "Codex is reviewing 1 file in the background." });
  expect(await terminal.status()).toBe("Codex: reviewing 1 file");
  answer(reviewAnswer());
  expect(await background).toMatchObject({ exitCode: 0, stderr: "" });
  expect(await terminal.notice()).toBe("Codex approved the change (1 file).");
  expect(await json(["status"])).toMatchObject({ state: "approved" });
  await terminal.turn();
  expect(terminal.shown.slice(1)).toEqual(["Codex approved the change (1 file)."]);
});

test("a start that the stop could not count is shown by the review, and a count that was wrong is taken back", async () => {
  const { terminal, model, untilAsked } = await setUpTerminals();
  const answer = model.queueLate();
  await terminal.prompt();
  terminal.shell("echo new > b.txt; echo new > c.txt; git add .; git commit -qm Add");
  const { output, background } = await terminal.stop();
  await untilAsked(1);
  expect([output, await terminal.notice()]).toEqual([
    undefined,
    "Codex is reviewing 2 files in the background.",
  ]);
  answer(reviewAnswer());
  await background;

  model.always(approve);
  await terminal.turn(() => terminal.write("d.txt", "new\n"));
  await terminal.turn(() => terminal.shell("git stash -qu"));
  expect(await terminal.notice()).toBe("Nothing in those files needed a review.");
});

test("findings wake Claude up to the limit, until the user types", async () => {
  const { terminal, model } = await setUpTerminals(["--max-blocks", "2"]);
  let round = 0;
  model.always(() => reviewAnswer([{ file: `${round}.txt`, title: `Fault ${round}` }]));
  const work = () => terminal.write(`${++round}.txt`, `${round}\n`);
  const afterWake = async () => {
    await terminal.wake("");
    work();
    return (await (await terminal.stop({ stop_hook_active: true })).background).exitCode;
  };
  const { wake } = await terminal.turn(work);
  const id = idIn(wake);
  expect(wake).toContain(`- ${id} [high] 1.txt:1 Fault 1\n  It breaks.`);
  expect(await terminal.notice()).toBe(`Codex found: ${id} [high] 1.txt:1 Fault 1`);
  expect([await afterWake(), await afterWake(), await afterWake()]).toEqual([2, 0, 0]);
  expect(terminal.shown[1]).toMatch(
    new RegExp(`so Claude goes on working:\n- ${id} [^]*dismiss ${id}`),
  );
  expect((await terminal.turn(work)).wake).toContain("Fault 5");
});

test("after a question the findings wait for the answer, which a dismissal or a notification is not", async () => {
  const { terminal, background, object, model } = await setUpReview(QUESTION);
  object();
  expect((await background).exitCode).toBe(0);
  const id = idIn(await terminal.notice());
  expect(await terminal.status()).toBe(`Codex: 1 open finding (${id})`);
  expect([await terminal.prompt("/codex:dismiss nosuch"), await terminal.wake("")]).toEqual([
    undefined,
    undefined,
  ]);
  expect(await terminal.prompt("/codex:findings")).toBeUndefined();
  expect([(await (await terminal.stop()).background).exitCode, model.requests.length]).toEqual([
    0, 1,
  ]);
  expect(await terminal.prompt("Yes.")).toContain(`${id} [high] a.txt:5`);
  expect(await terminal.prompt("And more.")).toBeUndefined();
});

test("a held finding that the user dismisses never reaches Claude, and leaves the status line", async () => {
  const { terminal, background, object, cli } = await setUpReview(QUESTION);
  object();
  await background;
  await cli(["dismiss", idIn(await terminal.notice())]);
  expect(await terminal.status()).toBe("Codex: reviewed, nothing open");
  expect(await terminal.prompt("Yes.")).toBeUndefined();
});

test("a look at the findings after a wake costs no review, and wakes nobody", async () => {
  const { terminal, background, object, model } = await setUpReview();
  object();
  expect((await background).exitCode).toBe(2);
  await terminal.wake("");
  await terminal.prompt("/codex:findings");
  const listing = await (await terminal.stop()).background;
  expect([listing.exitCode, model.requests.length]).toEqual([0, 1]);
  expect((await terminal.turn()).wake).toContain("Wrong value");
});

test("a result that is shown after its finding was dismissed says so", async () => {
  const { terminal, background, object, cli } = await setUpReview(QUESTION);
  object();
  await background;
  const id = idIn(await terminal.notice());
  await cli(["dismiss", id]);
  await terminal.prompt();
  expect(terminal.shown.at(-1)).toMatch(
    new RegExp(`^Codex has 1 finding[^]*\nClosed since: ${id}$`),
  );
});

test("a question that the user has answered holds nothing back", async () => {
  const { terminal, background, object } = await setUpReview(QUESTION);
  await terminal.prompt("Yes.");
  object();
  expect((await background).exitCode).toBe(2);
});

test("a finding on lines that have been edited since wakes nobody, and the next review is asked about it", async () => {
  const { terminal, background, object, model } = await setUpReview();
  await terminal.prompt();
  terminal.write("a.txt", lines({ 5: "right" }));
  object();
  expect((await background).exitCode).toBe(0);
  const id = idIn(await terminal.notice());
  await (
    await terminal.stop()
  ).background;
  expect(offersIn(model.last)).toMatchObject([{ id }]);
  expect(await terminal.status()).toBe("Codex: approved");
});

test("edits elsewhere in the file void nothing, and a stop from before the wake is not reviewed", async () => {
  const { terminal, background, object, model } = await setUpReview();
  await terminal.prompt();
  terminal.write("a.txt", lines({ 5: "wrong", 30: "more" }));
  const second = await terminal.stop();
  object();
  expect([(await background).exitCode, (await second.background).exitCode]).toEqual([2, 0]);
  expect(model.requests).toHaveLength(1);
  expect(await terminal.status()).toMatch(/^Codex: not reviewed, 1 open finding/);
});

test("after /clear the user sees the findings, and the new session hears of them once", async () => {
  const { terminal, background, object, model } = await setUpReview();
  await terminal.clear();
  object();
  expect((await background).exitCode).toBe(0);
  const id = idIn(await terminal.notice());
  for (let turn = 0; turn < 3; turn++) expect((await terminal.turn()).wake).toBeUndefined();
  expect(terminal.shown.slice(1)).toEqual([
    expect.stringContaining(`from the session that you have left:\n- ${id}`),
    `Codex's findings on an earlier session's work are still open: ${id}. See /codex:findings.`,
  ]);
  expect(model.requests).toHaveLength(1);
});

test("a failure wakes nobody, and the next stop reviews the work", async () => {
  const { terminal, background, answer, model } = await setUpReview();
  answer({ status: 429, error: { type: "usage_limit_reached", message: "Spent." } });
  expect((await background).exitCode).toBe(0);
  expect(await terminal.notice()).toMatch(/^The work was not reviewed.*usage limit/);
  expect(await terminal.status()).toBe("Codex: not reviewed");
  await terminal.turn();
  expect(sentChanges(model.last)).toEqual(["-line 5", "+wrong"]);
  expect([model.requests.length, await terminal.status()]).toEqual([2, "Codex: approved"]);
});

test("of the stops that wait only the newest is reviewed, on its own snapshot", async () => {
  const { terminal, background, answer, model } = await setUpReview();
  const stopAfter = async (content: string) => {
    await terminal.prompt();
    terminal.write("b.txt", content);
    return terminal.stop();
  };
  const [second, third] = [await stopAfter("second\n"), await stopAfter("third\n")];
  await second.background;
  await terminal.prompt();
  terminal.shell("echo unfinished > b.txt; git add .; git commit -qm Later");
  expect(model.requests).toHaveLength(1);
  answer(reviewAnswer());
  await Promise.all([background, third.background]);
  expect(model.requests.slice(1).map(sentChanges)).toEqual([["+third"]]);
  await terminal.stop();
  expect(terminal.shown.join("\n")).not.toContain("no longer checked out");
});

test("another session's review waits its turn, and one defect gets one id", async () => {
  const { open, terminal, background, object, model, json } = await setUpReview();
  const other = await open();
  await other.prompt();
  other.write("b.txt", "new\n");
  const second = await other.stop();
  model.queue(reviewAnswer([at(5)]));
  object();
  expect([(await background).exitCode, (await second.background).exitCode]).toEqual([2, 0]);
  expect(model.requests.map(sentPaths)).toEqual([["a.txt"], ["b.txt"]]);
  expect((await json(["findings"])).findings).toMatchObject([
    { id: idIn(await terminal.notice()) },
  ]);
});

test("stops are reviewed in their order, and a late one takes no newer work for removed", async () => {
  const { open, terminal, background, answer, model, json } = await setUpReview();
  const others = [await open(), await open()];
  const waiting = [];
  for (const [index, other] of others.entries()) {
    await other.prompt();
    other.write(`${index}.txt`, "new\n");
    waiting.push((await other.stop()).background);
  }
  // A review by hand objects to a newer file, before those stops have their turn.
  await terminal.prompt();
  terminal.shell("echo bad > bad.txt");
  model.queue(reviewAnswer([{ file: "bad.txt" }]));
  await json(["adversarial-review", "--path", "bad.txt"]);
  answer(reviewAnswer());
  await Promise.all([background, ...waiting]);
  expect(model.requests.slice(2).map(sentPaths)).toEqual([["0.txt"], ["1.txt"]]);
  expect((await json(["status"])).findings).toHaveLength(1);
});

test.each([["pre-push"], ["review", "--incremental", "--base", "HEAD~"]])(
  "%s waits for the review, and does not pay for the same lines",
  async (...args) => {
    const { repo, cli, answer, model } = await setUpReview();
    repo.sh(
      "git init -q --bare ../remote; git remote add origin ../remote; git push -qu origin main; git commit -qam Work",
    );
    const command = cli(args);
    let said = "";
    command.stderr.on("data", (chunk) => (said += chunk));
    await vi.waitUntil(() => said.includes("Waiting for the review"), 60_000);
    answer(reviewAnswer());
    expect([(await command).exitCode, model.requests.length]).toEqual([0, 1]);
  },
);

test.each(["the gate is turned off", "Claude Code exits", "Claude Code is killed"])(
  "when %s the review ends, no process stays, and the work stays owed",
  async (event) => {
    const { terminal, background, cli, open, model, leftovers } = await setUpReview();
    if (event.endsWith("off")) await cli(["setup", "--disable-review-gate"]);
    if (event.endsWith("exits")) background.kill("SIGTERM");
    if (event.endsWith("killed")) await terminal.kill();
    expect((await background).exitCode).not.toBe(2);
    expect(leftovers()).toEqual([]);
    expect(await terminal.status()).toBe(event.endsWith("off") ? "" : "Codex: not reviewed");

    await terminal.exit();
    await cli(["setup", "--enable-review-gate"]);
    await (await open()).turn();
    expect(model.requests.map(sentPaths)).toEqual([["a.txt"], ["a.txt"]]);
  },
);

test("the turn waits in wait mode, the user's or the project's, and outside the terminal", async () => {
  const { terminal, open, model, repo, cli } = await setUpTerminals();
  model.always(reviewAnswer([{}]));
  const blockOf = async (each: typeof terminal) => {
    const before = model.requests.length;
    const { output, wake } = await each.turn(() => each.write("a.txt", `${before}\n`));
    expect(model.requests).toHaveLength(before + 1);
    return {
      wake,
      reason: output.reason,
      context: output.hookSpecificOutput?.additionalContext,
      user: output.systemMessage,
    };
  };
  const FINDING = expect.stringContaining("Wrong value");
  await cli(["setup", "--gate-mode", "wait", "--max-blocks", "unlimited"]);
  // The terminal shows what Claude is told, so the user is told nothing more.
  expect(await blockOf(terminal)).toEqual({ context: FINDING });
  await cli(["setup", "--gate-mode", "default"]);
  expect(await blockOf(await open("sdk-cli"))).toEqual({ reason: FINDING, user: FINDING });
  repo.commit({ ".codex-cc.json": '{ "gate": { "mode": "wait" } }' });
  expect(await blockOf(terminal)).toMatchObject({ context: FINDING, wake: undefined });
  await cli(["setup", "--gate-mode", "background"]);
  expect(await blockOf(terminal)).toMatchObject({ context: undefined, wake: FINDING });
});

test("a background hook that crashes says so, and does not wake Claude", async () => {
  const { terminal, machine } = await setUpTerminals();
  rmSync(join(machine.plugin, "dist", "gate-run.cjs"));
  await terminal.prompt();
  terminal.write("a.txt", "two\n");
  expect(await (await terminal.stop()).background).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("the work was not reviewed"),
  });
  expect(await terminal.status()).toBe("Codex: not reviewed");
});

test("outside Git a finding wakes Claude too, and nothing is approved", async () => {
  const { terminal, repo, model, cli } = await setUpTerminals();
  rmSync(repo.path(".git"), { recursive: true });
  await cli(["setup", "--enable-review-gate"]);
  model.queue(reviewAnswer(), reviewAnswer([{}]));
  await terminal.turn();
  expect([await terminal.notice(), await terminal.status()]).toEqual([
    expect.stringContaining("not approved"),
    "Codex: not reviewed",
  ]);
  expect((await terminal.turn()).wake).toContain("a.txt:1 Wrong value");
});

test("after a wake a new medium finding is only shown, unless the user has asked for more meanwhile", async () => {
  const { terminal, model, untilAsked } = await setUpTerminals();
  const wakesFor = async (file: string) => {
    terminal.write(file, "new\n");
    model.queue(reviewAnswer([{ file, severity: "medium" }]));
    const { exitCode, stderr } = await (await terminal.stop()).background;
    return exitCode === 2 && stderr.includes(file);
  };
  const object = model.queueLate();
  await terminal.prompt();
  terminal.write("1.txt", "wrong\n");
  const { background } = await terminal.stop();
  await untilAsked(1);
  await terminal.prompt("Now another feature.");
  object(reviewAnswer([{ file: "1.txt" }]));
  await background;
  terminal.write("1.txt", "right\n");
  expect(await wakesFor("2.txt")).toBe(true);
  terminal.write("2.txt", "right\n");
  expect(await wakesFor("3.txt")).toBe(false);
  expect(await terminal.notice()).toContain(
    "3.txt:1 Wrong value (new since the block, and below high)",
  );
});

test("a file under a filter is said to wait for its commit, and is reviewed once the user has made that", async () => {
  const { terminal, model, repo } = await setUpTerminals([], {
    ".gitattributes": "*.ipynb filter=strip\n",
  });
  repo.git("config", "filter.strip.clean", "grep -v output");
  model.always(approve);
  await terminal.turn(() => {
    terminal.write("a.ipynb", "cell\noutput\n");
    terminal.write("b.txt", "new\n");
  });
  expect(await terminal.notice()).toBe(
    "Codex approved the change (1 file; a.ipynb waits for its commit).",
  );
  await terminal.turn();
  repo.commit();
  await terminal.turn();
  expect(model.requests.map(sentChanges)).toEqual([["+new"], ["+cell"]]);
});
