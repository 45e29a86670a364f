import { writeFileSync } from "node:fs";
import { reviewAnswer, writeFiles } from "@codex-cc/testkit";
import { describe, expect, test } from "vitest";
import { asClaude, installOnPath, setUp } from "../../setup.ts";

test("prints Codex's message, the changed files and the footer", async () => {
  const { model, repo, cli } = await setUp({ "a.txt": "one\n", "old.txt": "x\n" });
  model.queue(
    { patch: "*** Add File: new.txt\n+n" },
    { run: "echo two > a.txt; rm old.txt" },
    { say: "Done it." },
  );
  const { stdout, stderr, exitCode } = await cli(["rescue", "Do", "it"], asClaude());
  const id = /^Codex thread: (\S+)/m.exec(stdout)![1]!;
  expect([exitCode, stderr]).toEqual([0, "Task: Do it\n"]);
  expect(stdout.replaceAll(/\d{8}-\d{6}-\w+/g, "RUN")).toBe(`Done it.

3 files changed (to undo: /codex:undo --run RUN):
- modified a.txt (+1 -1)
- added    new.txt (+1 -0)
- deleted  old.txt (+0 -1)

To see the diff: codex-cc runs RUN --format patch

---
Codex thread: ${id}  (sandbox: workspace-write, cwd: ${repo.root}, workspace: ${repo.root})
Continue: /codex:rescue --thread ${id} <follow-up>   |  Terminal: codex resume ${id}
`);
});

test("a claim of success with nothing changed says so, in a dirty tree too", async () => {
  const { model, repo, cli, json } = await setUp();
  repo.write({ "a.txt": "mine\n" });
  model.always({ say: "I fixed everything." });
  expect((await cli(["rescue", "x"])).stdout).toContain("\n\nNo files changed.");
  expect(await json(["rescue", "x"])).toMatchObject({
    message: "I fixed everything.",
    sandbox: "workspace-write",
    cwd: repo.root,
    workspace: repo.root,
    usage: { input_tokens: 100, cached_input_tokens: 40, output_tokens: 10 },
    changes: [],
  });
});

test("the text lists 30 files and JSON lists all", async () => {
  const { model, cli, rescue } = await setUp();
  expect((await rescue("touch f{1..40}")).changes).toHaveLength(40);
  model.queue({ run: "rm f*" });
  const { stdout } = await cli(["rescue", "x"]);
  expect(stdout.match(/^- deleted/gm)).toHaveLength(30);
  expect(stdout).toContain("and 10 more");
});

test("files that change during a read-only run are reported, but are not undo's to take back", async () => {
  const { model, repo, cli, json } = await setUp();
  model.queue(() => {
    repo.write({ "a.txt": "the user's\n" });
    return { say: "Read it." };
  });
  const { stdout } = await cli(["rescue", "--read-only", "x"]);
  expect(stdout).toMatch(
    /1 file changed during this read-only run[^]*--thread \S+ --read-only <follow-up>/,
  );
  expect((await cli(["undo"])).stdout).toContain("Nothing to undo");
  model.queue(() => {
    repo.write({ "b.txt": "the user's\n" });
    return { say: "Read it." };
  });
  expect(await json(["rescue", "--read-only", "x"])).toMatchObject({
    changes: [],
    other_changes: [{ path: "b.txt", status: "added" }],
  });
});

test.each([[[]], [["--read-only"]]])(
  "a rescue %j whose sandbox can start no command fails, and keeps its answer and thread",
  async (options) => {
    const { machine, model, cli, json } = await setUp();
    model.queue({ run: "echo two > a.txt" }, { say: "I could not." });
    const run = await cli(["rescue", ...options, "x"], { env: { PATH: machine.breakSandbox() } });
    expect(run.exitCode).toBe(1);
    expect(run.stdout).toMatch(/^I could not\.\n\nNo files changed[^]*Codex thread: /);
    expect(`${run.stdout}${run.stderr}`.match(/could start no command/g)).toHaveLength(1);
    expect(await json(["runs", "latest"])).toMatchObject({
      state: "failed",
      failure: { code: "sandbox" },
    });
  },
);

describe("a snapshot that fails does not cost the answer", () => {
  test("outside Git", async () => {
    const { machine, rescue } = await setUp();
    const cwd = machine.folder("plain");
    expect(await rescue("touch x", ["--cwd", cwd])).toMatchObject({
      exitCode: 0,
      message: "Changed it.",
      workspace: cwd,
      changes: null,
    });
  });

  test("when Git breaks during the run", async () => {
    const { model, repo, cli } = await setUp();
    model.queue(() => {
      repo.write({ ".git/index": "garbage" });
      return { say: "The answer." };
    });
    expect(await cli(["rescue", "x"])).toMatchObject({
      exitCode: 0,
      stdout: expect.stringMatching(/^The answer\.\n\nThe changed files are not known/),
    });
  });

  test("when the state folder cannot be written", async () => {
    const { machine, model, repo, cli } = await setUp();
    writeFileSync(machine.stateHome, "");
    repo.write({ "b.txt": "mine\n" });
    model.queue({ run: "echo two > a.txt" }, { say: "The answer." });
    const run = await cli(["rescue", "x"]);
    expect(run.stdout).toMatch(/^The answer\.\n\n1 file changed \(this run cannot be undone\)/);
    expect(run.stderr).toContain(
      "Warning: this run cannot be undone. The state folder cannot be written",
    );
  });
});

test("a state folder inside the working tree is not Codex's work", async () => {
  const { repo, json } = await setUp();
  expect(
    (await json(["rescue", "x"], { env: { CODEX_CC_HOME: repo.path(".state") } })).changes,
  ).toEqual([]);
});

test("a shell can run the suggested commands from where the rescue or review was given", async () => {
  const { machine, model, repo, cli } = await setUp();
  installOnPath(machine);
  const other = machine.repository(undefined, "it's $other");
  const runLine = async (pattern: RegExp, output: string, more = "") => {
    const line = pattern.exec(output)![1] + more;
    const { exitCode, stdout } = await machine.run("sh", ["-c", line], { cwd: repo.root });
    expect([line, exitCode, output.includes("/codex:")]).toEqual([line, 0, false]);
    return stdout;
  };
  model.queue({ run: "echo two > a.txt" }, { say: "Done." }, reviewAnswer());
  const { stdout } = await cli(["rescue", "--cwd", other.root, "x"]);
  const review = (await cli(["adversarial-review", "--cwd", other.root])).stdout;
  for (const output of [stdout, review, await runLine(/Report: (.*)/, review)])
    await runLine(/Continue: (.*) <follow-up>/, output, " More.");
  expect(await runLine(/diff: (.*)/, stdout)).toContain("+two");
  const undo = await runLine(/to undo: (.*)\)/, stdout);
  expect(other.read("a.txt")).toBe("one\n");
  await runLine(/To reverse this: (.*)/, undo);
  expect(other.read("a.txt")).toBe("two\n");
});

test("JSON has no footer, so the thread is named on stderr as soon as it is known", async () => {
  const { cli } = await setUp();
  const { stdout, stderr } = await cli(["rescue", "--json", "x"]);
  expect(stderr).toBe(`Working in Codex thread ${JSON.parse(stdout).thread_id}\n`);
});

test("a run that fails half way still lists what it changed", async () => {
  const { model, json } = await setUp();
  model.queue({ run: "echo two > a.txt" }, { fail: "insufficient_quota" });
  expect(await json(["rescue", "x"])).toMatchObject({
    exitCode: 1,
    error: { code: "usage-limit" },
    changes: [{ path: "a.txt" }],
  });
});

describe("threads", () => {
  test("a follow-up holds the earlier turn, and keeps the model, effort, profile and directory", async () => {
    const { machine, model, repo, json } = await setUp({ "sub/a.txt": "" });
    writeFiles(machine.codexHome, {
      "p.config.toml": 'developer_instructions = "From the profile."',
    });
    model.queue({ say: "First answer." });
    const first = await json([
      "rescue",
      "--cwd=sub",
      "--model=m1",
      "--effort=low",
      "--profile=p",
      "First task.",
    ]);
    writeFiles(machine.codexHome, {
      "p.config.toml": 'model_provider = "scripted"\nmodel_providers.scripted.env_key = "KEY"',
    });
    const second = await json(["rescue", "--resume", "Second task."], {
      env: { KEY: "from-profile" },
    });
    expect(second).toMatchObject({ thread_id: first.thread_id, cwd: repo.path("sub") });
    expect(model.last.history).toEqual(
      expect.arrayContaining(["First task.", "First answer.", "Second task."]),
    );
    expect(model.last).toMatchObject({
      authorization: "Bearer from-profile",
      body: { model: "m1" },
    });

    await json(["rescue", "--thread", first.thread_id, "--model=m2", "Third."], {
      env: { KEY: "k" },
    });
    expect(model.last.body).toMatchObject({ model: "m2", reasoning: { effort: "low" } });
  });

  test("a thread of another session or workspace, or an unknown one, is refused with the reason", async () => {
    const { machine, model, json } = await setUp();
    const { thread_id } = await json(["rescue", "x"], asClaude("theirs"));
    const other = machine.repository(undefined, "other").root;
    const reasons = [
      [["--resume"], "no task to resume"],
      [["--thread", thread_id], "another session"],
      [["--thread", thread_id, "--any-session", "--cwd", other], "another workspace"],
      [["--thread", "01a2adfc-d272-7732-a7ba-129720db6403"], "not started by codex-cc"],
      [["--thread", "my-thread"], "the whole id"],
    ] as const;
    for (const [args, reason] of reasons) {
      expect(await json(["rescue", ...args, "x"])).toMatchObject({
        exitCode: 2,
        error: { message: expect.stringContaining(reason) },
      });
    }
    expect(model.requests).toHaveLength(1);
    expect((await json(["rescue", "--resume", "--any-session", "x"])).thread_id).toBe(thread_id);
    expect((await json(["rescue", "--resume", "x"])).thread_id).toBe(thread_id);
  });

  test("a thread that Codex has lost fails instead of starting anew", async () => {
    const { machine, model, repo, json } = await setUp();
    await json(["rescue", "x"]);
    repo.sh(`rm -r '${machine.codexHome}/sessions'`);
    expect(await json(["rescue", "--resume", "x"])).toMatchObject({
      exitCode: 1,
      error: { code: "thread-not-found" },
    });
    expect(model.requests).toHaveLength(1);
  });

  test("a review's thread can be continued by id, but is not the latest task", async () => {
    const { model, repo, json } = await setUp();
    const task = await json(["rescue", "x"]);
    repo.write({ "a.txt": "two\n" });
    model.queue({ say: "The reviewer's words." });
    const review = await json(["review"]);
    expect((await json(["rescue", "--resume", "x"])).thread_id).toBe(task.thread_id);
    await json(["rescue", "--thread", review.thread_id, "Why?"]);
    expect(model.last.history.join()).toContain("The reviewer's words.");
  });

  test("eight parallel runs each keep their own thread", async () => {
    const { model, json } = await setUp();
    model.always(({ prompt }) => ({ say: `Answer to ${prompt}` }));
    const sessions = Array.from({ length: 8 }, (_, index) => `session-${index}`);
    const all = (args: string[]) =>
      Promise.all(sessions.map((name) => json(["rescue", ...args, name], asClaude(name))));
    const [first, second] = [await all([]), await all(["--resume"])];
    expect(first.map((run) => run.message)).toEqual(sessions.map((name) => `Answer to ${name}`));
    expect(new Set(first.map((run) => run.thread_id)).size).toBe(8);
    expect(second.map((run) => run.thread_id)).toEqual(first.map((run) => run.thread_id));
  });
});

test("a second writer is warned, and cannot take over the first one's thread", async () => {
  const { model, cli, json, untilRunning } = await setUp();
  model.queue({ run: "sleep 300" });
  const first = cli(["rescue", "x"]);
  await untilRunning("sleep 300");
  expect((await json(["rescue", "--resume", "x"])).error.code).toBe("thread-busy");
  const second = await cli(["rescue", "x"]);
  expect(second.stderr).toMatch(/another run \(.*\) is writing to this workspace/);
  first.kill();
  await first;
});
