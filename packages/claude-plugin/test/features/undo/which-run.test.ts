import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { interceptFs, preload, setUp } from "../../setup.ts";

describe("of two rescues at once", () => {
  async function overlap(second: string[]) {
    const world = await setUp({ "a.txt": "1\n", "b.txt": "1\n" });
    const { machine, model, repo, json } = world;
    repo.addSubmodule(machine.repository({ "b.txt": "1\n" }, "library"), "lib");
    let inner: any;
    // The second starts and ends while the first waits for its model.
    model.queue(
      async () => {
        inner = await json(["rescue", ...second, "second"]);
        return { run: "echo first > a.txt" };
      },
      ...(second.includes("--resume") ? [] : [{ run: "echo second > b.txt" }, { say: "Done." }]),
    );
    const first = await json(["rescue", "first"]);
    return { ...world, first, second: inner };
  }

  test("each has its own files, and is undone alone", async () => {
    const { repo, cli, json, first, second } = await overlap([]);
    expect(first).toMatchObject({
      changes: [{ path: "a.txt" }],
      other_changes: [{ path: "b.txt" }],
    });
    expect(second).toMatchObject({ changes: [{ path: "b.txt" }], other_changes: [] });
    expect(await cli(["runs", first.run_id, "--format", "patch"])).toMatchObject({
      stdout: expect.not.stringContaining("b.txt"),
      stderr: "",
    });
    expect((await json(["undo", "--run", first.run_id])).exitCode).toBe(0);
    expect(repo.sh("cat a.txt b.txt")).toBe("1\nsecond");
    expect((await json(["undo"])).undoes).toBe(second.run_id);
    expect(repo.sh("cat a.txt b.txt")).toBe("1\n1");
  });

  test("one whose record does not tell whose its changes were needs --force", async () => {
    const { cli, json, stateFiles, first, second } = await overlap([]);
    const file = stateFiles(new RegExp(`${first.run_id}.run.json`))[0]!;
    const { other_changes: _, ...record } = JSON.parse(readFileSync(file, "utf8"));
    writeFileSync(file, JSON.stringify(record));
    expect((await cli(["runs", first.run_id])).stdout).toContain("may hold its edits too");
    const { exitCode, skipped } = await json(["undo", "--run", first.run_id]);
    expect([exitCode, skipped[0].reason]).toEqual([1, expect.stringContaining(second.run_id)]);
    expect((await json(["undo", "--force", "--run", first.run_id])).exitCode).toBe(0);
  });

  /** The second does its `step` while a command of the first is running. */
  async function duringCommand(step: { run: string } | { patch: string }, options: string[] = []) {
    const world = await setUp({ "a.txt": "1\n" });
    const { machine, model, repo, json } = world;
    repo.addSubmodule(machine.repository({ "b.txt": "1\n" }, "library"), "lib");
    const flag = join(machine.root, "go");
    model.queue({ run: `echo first > a.txt; until [ -e '${flag}' ]; do sleep 0.05; done` }, step);
    const running = json(["rescue", "first"]);
    await vi.waitUntil(() => repo.read("a.txt") === "first\n", 60_000);
    const second = await json(["rescue", ...options, "second"]);
    writeFileSync(flag, "");
    return { ...world, first: await running, second };
  }

  test.each([
    ["new", []],
    ["lib/new", ["--cwd", "lib"]],
  ])("a patch of %s stays its own while the other's command runs", async (path, options) => {
    const { repo, json, first } = await duringCommand({ patch: "*** Add File: new\n+2" }, options);
    expect(first).toMatchObject({ changes: [{ path: "a.txt" }], other_changes: [{ path }] });
    expect((await json(["undo", "--run", first.run_id])).exitCode).toBe(0);
    expect([repo.read("a.txt"), repo.read(path)]).toEqual(["1\n", "2\n"]);
  });

  test("what changes while both run a command is said to be unknown, and needs --force", async () => {
    const { json, first, second } = await duringCommand({ run: "touch new" });
    const unknown = { path: "new", shared: expect.stringContaining("cannot be known") };
    expect(first.changes).toEqual([
      { path: "a.txt", status: "modified", added: 1, removed: 1 },
      expect.objectContaining(unknown),
    ]);
    expect(second.changes).toMatchObject([unknown]);
    for (const { run_id } of [first, second])
      expect((await json(["undo", "--run", run_id])).error.code).toBe("undo-refused");
  });

  test.each(["--read-only", "--resume"])(
    "one that could not write does not: %s",
    async (option) => {
      const { json, second } = await overlap([option]);
      expect(second.error?.code).toBe(option === "--resume" ? "thread-busy" : undefined);
      expect((await json(["undo"])).changes).toEqual([{ path: "a.txt", status: "modified" }]);
    },
  );
});

test("a plain undo finishes the last one if that was cut short, and forgets no edit", async () => {
  const { machine, repo, json, rescue } = await setUp({ a: "1\n", b: "1\n", c: "1\n" });
  const first = await rescue("echo 2 | tee a b");
  await rescue("echo 2 > c");
  repo.write({ a: "mine\n" });
  const fail = interceptFs(
    machine,
    "renameSync",
    "b",
    'throw Object.assign(new Error(), { code: "EIO" })',
  );
  const attempt = await json(["undo", "--force", "--run", first.run_id], fail);
  expect(attempt.error.message).toContain(`To finish: codex-cc undo --run ${first.run_id}`);

  repo.write({ a: "mine again\n" });
  const second = await json(["undo", "--force"]);
  expect([second.undoes, repo.sh("cat a b c")]).toEqual([first.run_id, "1\n1\n2"]);
  await json(["undo", "--run", attempt.run_id]);
  expect(repo.read("a")).toBe("mine\n");
});

/** Only codex-cc sees this time. The file system keeps the real one. */
const shiftClock = (milliseconds: number) => `const Real = Date;
  globalThis.Date = class extends Real {
    constructor(...args) { args.length ? super(...args) : super(Date.now()); }
    static now() { return Real.now() + ${milliseconds}; }
  };`;

test("after the clock is set back, the last rescue is still the first to be undone", async () => {
  const { machine, model, repo, json, rescue } = await setUp();
  const first = await rescue("echo two > a.txt");
  const setBack = preload(machine, shiftClock(-3_600_000));
  model.queue({ run: "touch b.txt" });
  const last = await json(["rescue", "x"], setBack);
  expect((await json(["runs", "latest"], setBack)).id).toBe(last.run_id);
  expect((await json(["undo"], setBack)).undoes).toBe(last.run_id);
  expect(repo.sh("ls; cat a.txt")).toBe("a.txt\ntwo");
  expect((await json(["undo"], setBack)).undoes).toBe(first.run_id);
});

test.each([
  ["behind", 30_000],
  ["ahead", -30_000],
])("with the file system's clock 30 s %s, new files go and old ones stay", async (_name, shift) => {
  const { machine, model, repo, json } = await setUp({ ".gitignore": "build/\n" });
  repo.sh("mkdir empty build; echo only > build/key");
  const shifted = preload(machine, shiftClock(shift));
  model.queue({ run: "mkdir made; touch made/new empty/new; mv build/key key" });
  await json(["rescue", "x"], shifted);
  expect((await json(["undo", "--force"], shifted)).skipped).toMatchObject([{ path: "key" }]);
  expect(repo.sh("find * | sort")).toBe("build\nempty\nkey");
});
