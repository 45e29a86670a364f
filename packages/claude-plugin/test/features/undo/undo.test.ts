import { writeFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { interceptFs, setUp, WITH_LAUNCHER } from "../../setup.ts";

test("every kind of edit is listed and undone exactly, on top of uncommitted work, and can be redone", async () => {
  const { machine, model, repo, json } = await setUp({
    ".gitattributes": "*.txt text\n",
    "clean.txt": "clean\n",
    "staged.txt": "1\n",
    "gone.txt": "g\n",
    "run.sh": "true\n",
    "dir/x": "x\n",
    private: "p\n",
    moved: "m\n",
  });
  repo.addSubmodule(machine.repository({ "in.txt": "in\n", mine: "1\n" }, "library"), "lib");
  repo.sh(`ln -s clean.txt link; git add link; git commit -qm link
    printf '2\\r\\n' > staged.txt; git add staged.txt; printf '3\\r\\n' >> staged.txt; chmod 600 staged.txt private
    printf 'new\\r\\n' > 'untracked é.txt'; chmod 640 'untracked é.txt'; echo 2 > lib/mine`);
  const before = repo.describeAll();

  model.queue(
    { patch: "*** Update File: clean.txt\n@@\n-clean\n+patched" },
    {
      run: `echo 4 >> staged.txt; rm gone.txt 'untracked é.txt'; chmod +x run.sh; ln -sfn run.sh link; rm -r dir; echo f > dir
      mkdir -p deep/er; echo n > deep/er/new; echo e >> lib/in.txt; echo e >> lib/mine; echo q >> private; mv moved there; echo more >> there`,
    },
  );
  const run = await json(["rescue", "x"]);
  expect(run.changes.map(({ status, path }: any) => `${status} ${path}`)).toEqual([
    "modified clean.txt",
    "added deep/er/new",
    "added dir",
    "deleted dir/x",
    "deleted gone.txt",
    "modified lib/in.txt",
    "modified lib/mine",
    "modified link",
    "deleted moved",
    "modified private",
    "modified run.sh",
    "modified staged.txt",
    "added there",
    "deleted untracked é.txt",
  ]);
  const after = repo.describeAll();

  expect(await json(["undo", "--dry-run"])).toMatchObject({
    exitCode: 0,
    run_id: null,
    changes: { length: 14 },
    skipped: [],
  });
  expect(repo.describeAll()).toBe(after);
  const undo = await json(["undo"]);
  expect(undo).toMatchObject({ exitCode: 0, undoes: run.run_id, skipped: [] });
  expect(repo.describeAll()).toBe(before);

  expect(await json(["undo", "--run", undo.run_id])).toMatchObject({ exitCode: 0 });
  expect(repo.describeAll()).toBe(after);
  await json(["undo"]);
  expect(repo.describeAll()).toBe(before);
});

test("reversing an undo twice leaves its rescue the one to undo, once", async () => {
  const { repo, json, rescue } = await setUp();
  await rescue("echo two > a.txt");
  const undo = await json(["undo"]);
  const redo = await json(["undo", "--run", undo.run_id]);
  expect(await json(["undo", "--run", undo.run_id])).toMatchObject({ exitCode: 0, run_id: null });
  await json(["undo", "--run", redo.run_id]);
  expect([repo.read("a.txt"), (await json(["undo"])).undoes]).toEqual(["one\n", null]);
});

test("a run whose changes are only stashed stays the one to undo", async () => {
  const { repo, cli, json, rescue } = await setUp();
  const first = await rescue("echo two > a.txt");
  repo.commit();
  await rescue("echo three > a.txt");
  repo.git("stash");
  expect((await cli(["undo"])).stdout).toMatch(
    new RegExp(`already as they were[^]*--run ${first.run_id}`),
  );
  repo.git("stash", "pop");
  await json(["undo"]);
  expect(repo.read("a.txt")).toBe("two\n");
});

test("uncommitted work comes back even when no snapshot can be taken after the run", async () => {
  const { model, repo, json } = await setUp();
  repo.write({ "a.txt": "mine\n" });
  model.queue(() => {
    repo.write({ "a.txt": "lost\n", ".git/index": "garbage" });
    return { say: "Done." };
  });
  expect((await json(["rescue", "x"])).changes).toBeNull();
  expect((await json(["undo"])).exitCode).toBe(1);
  expect((await json(["undo", "--force"])).skipped).toMatchObject([{ path: "." }]);
  expect(repo.read("a.txt")).toBe("mine\n");
});

test("each undo takes back one more rescue, passing over those that changed nothing", async () => {
  const { repo, json, rescue } = await setUp();
  for (const script of ["echo two > a.txt", "echo three > a.txt", "true"]) await rescue(script);
  await json(["undo"]);
  expect(repo.read("a.txt")).toBe("two\n");
  await json(["undo"]);
  expect(repo.read("a.txt")).toBe("one\n");
  expect(await json(["undo"])).toEqual({
    exitCode: 0,
    run_id: null,
    undoes: null,
    changes: [],
    skipped: [],
  });
  expect(await json(["undo", "--run", "nope"])).toMatchObject({ exitCode: 2 });
});

describe("a small ignored file", () => {
  test.each([
    [{ run: "echo KEY=new > .env" }, ["modified .env"]],
    [{ patch: "*** Update File: .env\n@@\n-KEY=hunter2\n+KEY=new" }, ["modified .env"]],
    [{ run: "rm .env; echo unrelated > new" }, ["deleted .env", "added new"]],
    [{ run: "mv .env moved; sed -i s/KEY/K/ moved" }, ["deleted .env", "added moved"]],
    [{ run: "rm .gitignore; echo more >> .env" }, ["modified .env", "deleted .gitignore"]],
  ])("is listed and restored after %j, and is in no patch", async (step, listed) => {
    const { model, repo, cli, json, stateFiles } = await setUp({ ".gitignore": ".env*\n" });
    repo.sh("echo KEY=hunter2 > .env; chmod 600 .env; echo untouched > .env.local");
    const before = repo.describeAll();
    model.queue(step);
    const { changes } = await json(["rescue", "x"]);
    expect(changes.map(({ status, path }: any) => `${status} ${path}`)).toEqual(listed);
    expect((await cli(["runs", "latest", "--format", "patch"])).stdout).not.toContain("hunter2");
    expect(stateFiles(/copies.\w+/)).toHaveLength(1);
    expect(await json(["undo"])).toMatchObject({ exitCode: 0, skipped: [] });
    expect(repo.describeAll()).toBe(before);
  });

  test("that has changed again holds up the undo only if it has credentials", async () => {
    const { repo, cli, json, rescue } = await setUp({ ".gitignore": ".env\n*.log\n", a: "1\n" });
    repo.sh("echo 1 | tee .env test.log");
    const { run_id } = await rescue("echo 2 | tee .env test.log a");
    expect((await cli(["runs", "latest", "--format", "patch"])).exitCode).toBe(0);
    repo.sh("echo 3 | tee .env test.log");
    expect(await json(["undo"])).toMatchObject({ exitCode: 1, skipped: [{ path: ".env" }] });
    repo.sh("echo 2 > .env");
    expect(await json(["undo"])).toMatchObject({ exitCode: 0, skipped: [{ path: "test.log" }] });
    expect(repo.sh("cat .env a test.log")).toBe("1\n1\n3");
    await json(["undo", "--run", run_id, "--force"]);
    expect(repo.read("test.log")).toBe("1\n");
  });

  test("with credentials is not crowded out by build products", async () => {
    const { repo, json, rescue } = await setUp({ ".gitignore": "*.env\n*.o\n" });
    repo.sh("touch {1..600}.o; echo KEY=1 > z.env");
    await rescue("rm z.env");
    await json(["undo"]);
    expect(repo.read("z.env")).toBe("KEY=1\n");
  });
});

test.each([
  "sed -i s/1/2/ src/app.js; echo code > new.js; rm dist/*; touch dist/app-2.js",
  "echo code > new.js; sed s/1/2/ src/app.js > dist/t && mv dist/t src/app.js",
])("files that come and go in an ignored folder cast no doubt: %s", async (script) => {
  const { repo, json, rescue } = await setUp({ ".gitignore": "dist/\n", "src/app.js": "1\n" });
  repo.write({ "dist/app-1.js": "1\n" });
  await rescue(script);
  expect(await json(["undo"])).toMatchObject({ exitCode: 0, changes: { length: 2 } });
});

describe("undo refuses and changes nothing", () => {
  async function expectRefusal(
    { repo, json }: Awaited<ReturnType<typeof setUp>>,
    path: string,
    reason: string,
  ) {
    const before = repo.describeAll();
    const result = await json(["undo"]);
    expect(result).toMatchObject({ exitCode: 1, error: { code: "undo-refused" }, changes: [] });
    expect(result.skipped).toContainEqual({ path, reason: expect.stringContaining(reason) });
    expect(repo.describeAll()).toBe(before);
  }

  test("after a later edit; --force keeps a copy of it", async () => {
    const world = await setUp();
    const { repo, json } = world;
    await world.rescue("echo two > a.txt; touch b.txt");
    repo.sh("echo mine >> a.txt");
    const edited = repo.describeAll();
    await expectRefusal(world, "a.txt", "changed since");

    const forced = await json(["undo", "--force"]);
    expect([forced.exitCode, repo.git("status", "--short")]).toEqual([0, ""]);
    await json(["undo", "--run", forced.run_id]);
    expect(repo.describeAll()).toBe(edited);
  });

  test("when a file may be the last trace of an ignored one, which --force can give back", async () => {
    const world = await setUp({ ".gitignore": "data/\n", "a.txt": "one\n" });
    const { repo, json } = world;
    repo.write({ "data/key": "secret\n" });
    await world.rescue("mv data/key a.txt");
    await expectRefusal(world, "a.txt", "ignored file data/key");
    await json(["undo", "--run", (await json(["undo", "--force"])).run_id]);
    expect(repo.read("a.txt")).toBe("secret\n");
  });

  test.skipIf(process.platform !== "linux").each(["x", "\\xff"])(
    "when the file %s has been moved out of an ignored folder, and even --force leaves it",
    async (name) => {
      const { repo, json, rescue } = await setUp({ ".gitignore": "data/\n" });
      repo.sh(`mkdir data; echo secret > $'data/${name}'`);
      await rescue(`mv $'data/${name}' $'${name}.txt'`);
      for (const options of [[], ["--force"]])
        expect((await json(["undo", ...options])).error.code).toBe("undo-refused");
      expect(repo.sh("cat *.txt")).toBe("secret");
    },
  );

  const MOVE = `*** Update File: data/z\n*** Move to: notes\n@@\n-only\n+${"more ".repeat(30)}`;
  test.each([
    [1, { run: "mv data/z notes; sed -i s/only/the/ notes" }],
    [1, { run: "cd data; sed s/only/the/ z > ../notes; rm z" }],
    [1, { run: "mv data/* .; sed -i s/only/the/ z; mv z notes; seq 99 >> notes" }],
    [1, { patch: MOVE }],
    [2100, { run: "mv data/z notes; sed -i s/only/the/ notes" }],
    [2100, { patch: MOVE }],
  ])("when one of %i files of an ignored folder is moved and edited by %j", async (count, step) => {
    const world = await setUp({ ".gitignore": "data/\n" });
    world.repo.sh(`mkdir data; seq -f data/%g ${count} | xargs touch; echo only > data/z`);
    world.model.queue(step);
    await world.json(["rescue", "x"]);
    await expectRefusal(world, "notes", "ignored file data/z");
  });

  test("for a file with only a stand-in; --force restores the rest", async () => {
    const world = await setUp();
    world.repo.write({ "big.bin": Buffer.alloc(9 << 20, 1) });
    await world.rescue("echo x >> big.bin; echo two > a.txt");
    await expectRefusal(world, "big.bin", "stand-in");
    expect(await world.json(["undo", "--force"])).toMatchObject({
      exitCode: 0,
      changes: [{ path: "a.txt" }],
      skipped: [{ path: "big.bin" }],
    });
  });

  test("when the snapshot was pruned", async () => {
    const world = await setUp();
    world.repo.write({ "mine.txt": "mine\n" });
    await world.rescue("echo two > a.txt; rm mine.txt");
    world.repo.git("gc", "--quiet", "--prune=now");
    await expectRefusal(world, "a.txt", "pruned");
    await world.json(["undo", "--force"]);
    expect(world.repo.read("mine.txt")).toBe("mine\n");
  });

  test("when a saved copy is damaged", async () => {
    const world = await setUp();
    world.repo.write({ "a.txt": "mine\n" });
    await world.rescue("echo two > a.txt");
    writeFileSync(world.stateFiles(/copies.\w+/)[0]!, "other");
    await expectRefusal(world, "a.txt", "damaged");
  });

  test("when the latest run's record is damaged, or it had no snapshot", async () => {
    const { repo, json, rescue, stateFiles } = await setUp();
    await rescue("echo two > a.txt");
    repo.sh("cp .git/index saved; echo garbage > .git/index");
    const { run_id } = await rescue("touch b.txt");
    repo.sh("mv saved .git/index");
    expect((await json(["undo"])).error.message).toContain("began without a snapshot");
    writeFileSync(stateFiles(new RegExp(`${run_id}.run.json`))[0]!, "{");
    expect((await json(["undo"])).error.code).toBe("state-damaged");
    expect(repo.read("a.txt")).toBe("two\n");
  });
});

test.each(["SIGTERM", "SIGKILL"] as const)(
  "after %s the thread continues and the partial edits can be undone",
  async (signal) => {
    const { machine, model, repo, cli, json, untilRunning } = await setUp(undefined, WITH_LAUNCHER);
    model.queue({ run: "echo half > a.txt; sleep 300" });
    const run = cli(["rescue", "The task."]);
    await untilRunning("sleep 300");
    expect((await json(["undo", "--force"])).error.message).toContain("still going");
    run.kill(signal);
    await run;
    await vi.waitUntil(() => machine.processes().length === 0, 15_000);

    expect((await json(["rescue", "--resume", "Go on."])).exitCode).toBe(0);
    expect(model.last.history).toContain("The task.");
    expect(repo.sh("ls -A")).toBe(".git\na.txt");
    expect((await json(["undo", "--dry-run"])).changes).toEqual([
      { path: "a.txt", status: "modified" },
    ]);
    const unforced = await json(["undo"]);
    expect(JSON.stringify(unforced.skipped).includes("end was not recorded")).toBe(
      signal === "SIGKILL",
    );
    expect(repo.read("a.txt")).toBe(signal === "SIGKILL" ? "half\n" : "one\n");
    await json(["undo", "--force"]);
    expect(repo.read("a.txt")).toBe("one\n");
  },
);

test.each(["finished", "reversed"])("an undo that is killed half way can be %s", async (way) => {
  const { machine, repo, cli, json, rescue } = await setUp({ a: "1", b: "1", c: "1" });
  const before = repo.describeAll();
  await rescue("echo 2 | tee a b c d");
  const after = repo.describeAll();
  // Kills the process as it is about to put the second file in place.
  const kill = interceptFs(machine, "linkSync", "b", 'process.kill(process.pid, "SIGKILL")');
  const killed = await cli(["undo"], kill);
  expect([killed.signal, repo.read("a"), repo.read("c")]).toEqual(["SIGKILL", "1", "2\n"]);
  const id = /as run (\S+)/.exec(killed.stderr)![1]!;

  expect((await json(way === "finished" ? ["undo"] : ["undo", "--run", id])).exitCode).toBe(0);
  expect(repo.describeAll()).toBe(way === "finished" ? before : after);
  await json(["undo", "--run", id]);
  expect(repo.describeAll()).toBe(after);
});
