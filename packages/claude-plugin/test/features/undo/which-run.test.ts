import { describe, expect, test } from "vitest";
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

  test("neither is undone without --force", async () => {
    const { repo, json, first, second } = await overlap([]);
    for (const [run, other] of [
      [first, second],
      [second, first],
    ]) {
      const undo = await json(["undo", "--run", run.run_id]);
      expect(undo).toMatchObject({ exitCode: 1, error: { code: "undo-refused" } });
      expect(undo.skipped[0].reason).toContain(`run ${other.run_id} was writing at the same time`);
    }
    expect(repo.sh("cat a.txt b.txt")).toBe("first\nsecond");
    expect((await json(["undo", "--force", "--run", first.run_id])).exitCode).toBe(0);
    expect(repo.sh("cat a.txt b.txt")).toBe("1\n1");
  });

  test("one in a submodule counts", async () => {
    const { json } = await overlap(["--cwd", "lib"]);
    expect((await json(["undo"])).error.code).toBe("undo-refused");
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
