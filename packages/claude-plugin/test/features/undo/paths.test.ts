import { expect, test } from "vitest";
import { interceptFs, setUp } from "../../setup.ts";

async function afterRescue() {
  const world = await setUp({ a: "1\n", b: "1\n", "src/é c.ts": "1\n", "src/gone.ts": "1\n" });
  const { run_id } = await world.rescue("echo 2 | tee a b 'src/é c.ts' new; rm src/gone.ts");
  const changed = () =>
    world.repo
      .git("status", "--short", "-z")
      .split("\0")
      .filter(Boolean)
      .map((line) => line.slice(3));
  return { ...world, id: run_id, changed };
}

test("--path takes back some files, and a plain undo the rest, leaving later edits of the first", async () => {
  const { repo, cli, json, id, changed } = await afterRescue();
  const { stdout } = await cli(["undo", "--path", "*.ts", "--path", "../a"], {
    cwd: repo.path("src"),
  });
  expect(stdout).toMatch(
    new RegExp(`^Undid part of run ${id}, changing 3 files[^]*To undo the rest: `),
  );
  expect(changed()).toEqual(["b", "new"]);
  expect((await json(["runs", id])).state).toBe("finished");

  repo.write({ a: "mine\n" });
  expect(await json(["undo"])).toMatchObject({ exitCode: 0, undoes: id });
  expect([changed(), (await json(["runs", id])).state]).toEqual([["a"], "undone"]);
  expect((await json(["undo"])).undoes).toBeNull();
});

test("a file that stands in the way can be left out, and a part can be reversed", async () => {
  const { repo, json, changed } = await afterRescue();
  repo.write({ b: "mine\n" });
  expect((await json(["undo"])).error.message).toContain("--path");
  const { run_id } = await json(["undo", "--path", ":!b"]);
  expect(changed()).toEqual(["b"]);
  await json(["undo", "--run", run_id, "--path", "new"]);
  expect(changed()).toEqual(["b", "new"]);
});

test("a pathspec that matches nothing, or leads outside, is refused and nothing is undone", async () => {
  const { json, changed } = await afterRescue();
  for (const [pathspec, words] of [
    ["typo", 'matches "typo"'],
    ["../..", "outside this repository"],
  ] as const) {
    expect(await json(["undo", "--path", "a", "--path", pathspec])).toMatchObject({
      exitCode: 2,
      error: { message: expect.stringContaining(words) },
    });
  }
  expect(changed()).toHaveLength(5);
});

test("finishing an undo of some files that was killed takes back no others", async () => {
  const { machine, cli, json, changed } = await afterRescue();
  const kill = interceptFs(machine, "linkSync", "b", 'process.kill(process.pid, "SIGKILL")');
  expect((await cli(["undo", "--path", "a", "--path", "b"], kill)).signal).toBe("SIGKILL");
  expect((await json(["undo"])).exitCode).toBe(0);
  expect(changed()).toEqual(["src/gone.ts", "src/é c.ts", "new"]);
  await json(["undo"]);
  expect(changed()).toEqual([]);
});

test("the undo of the last files offers no rest", async () => {
  const { cli, json, id } = await afterRescue();
  await cli(["undo", "--path", "src"]);
  expect((await cli(["undo", "--path", ":!src"])).stdout).toMatch(/^Undid run (?![^]*the rest)/);
  expect((await json(["runs", id])).state).toBe("undone");
});
