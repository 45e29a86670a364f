import { readFileSync, writeFileSync } from "node:fs";
import { reviewAnswer } from "@codex-cc/testkit";
import { expect, test } from "vitest";
import { setUp } from "../../setup.ts";

async function withReports() {
  const world = await setUp();
  const { machine, model, repo, json } = world;
  const worktree = `${machine.root}/linked`;
  repo.git("worktree", "add", "--quiet", "-b", "topic", worktree);
  model.always(reviewAnswer([{ title: "<b>Bold</b> claim" }]));
  const made = [];
  for (const cwd of [repo.root, worktree]) {
    writeFileSync(`${cwd}/a.txt`, "two\n");
    const { exitCode: _, ...report } = await json(["adversarial-review"], { cwd });
    made.unshift(report);
  }
  return { ...world, made };
}

test("lists the repository's reports across worktrees, newest first, and shows one in any format", async () => {
  const { machine, cli, json, made } = await withReports();
  expect(await json(["reports"])).toEqual({ exitCode: 0, reports: made, warnings: [] });
  expect((await cli(["reports"])).stdout).toMatch(
    /^2 reviews of my projé[^]* topic .*\n.* main .*needs attention, 1 finding\n$/,
  );
  expect(
    (await json(["reports"], { cwd: machine.repository(undefined, "other").root })).reports,
  ).toEqual([]);

  const { id } = made[0];
  expect(await json(["reports", id])).toEqual({ exitCode: 0, ...made[0] });
  expect((await cli(["reports", id])).stdout).toContain("1 | two");
  expect(JSON.parse((await cli(["reports", id, "--format", "sarif"])).stdout).version).toBe(
    "2.1.0",
  );
  expect(
    JSON.parse((await cli(["reports", "--format=rdjson", id])).stdout).diagnostics,
  ).toHaveLength(1);
  for (const args of [["../gates/x"], ["--format", "sarif"], ["--output", "no/such/file"]]) {
    expect((await cli(["reports", ...args])).exitCode).toBe(2);
  }
});

test("--limit, --kind and --branch choose among the reports, and latest is the newest of those", async () => {
  const { cli, json, made } = await withReports();
  const [onTopic, onMain] = made;
  const listed = async (...args: string[]) => (await json(["reports", ...args])).reports;
  expect(await listed("--limit", "1")).toEqual([onTopic]);
  expect(await listed("--limit", "1", "--branch", "main")).toEqual([onMain]);
  expect(await listed("--kind", "adversarial")).toEqual(made);
  expect((await cli(["reports", "--kind", "gate"])).stdout).toMatch(/^No saved review .* matches/);
  expect((await json(["reports", "latest"])).id).toBe(onTopic.id);
  expect((await json(["reports", "latest", "--branch", "main"])).id).toBe(onMain.id);
  const page = (await cli(["reports", "--branch", "main", "--format", "html"])).stdout;
  expect([onMain, onTopic].map(({ id }) => page.includes(`data-key="${id}"`))).toEqual([
    true,
    false,
  ]);
  for (const args of ["latest --kind gate", `${onMain.id} --limit 1`, "--limit 0", "--kind x"])
    expect((await cli(["reports", ...args.split(" ")])).exitCode).toBe(2);
});

test("a damaged or newer report is skipped with a warning, and one saved by an editor still shows", async () => {
  const { repo, cli, json, made, stateFiles } = await withReports();
  const file = stateFiles(new RegExp(made[0].id))[0]!;
  writeFileSync(file, `\ufeff${JSON.stringify(made[0], null, 2).replaceAll("\n", "\r\n")}\r\n\r\n`);
  writeFileSync(file.replace(made[0].id, "cut"), "{");
  writeFileSync(
    file.replace(made[0].id, "newer"),
    JSON.stringify({ ...made[0], schema_version: 2 }),
  );
  expect(await json(["reports"])).toMatchObject({
    reports: made,
    warnings: [expect.stringContaining("cut.json"), expect.stringContaining("newer.json")],
  });
  expect(await json(["reports", "cut"])).toMatchObject({
    exitCode: 1,
    error: { code: "state-damaged" },
  });

  const run = await cli(["reports", "--format", "html", "--output", "page é.html"]);
  expect(run).toMatchObject({ exitCode: 0, stderr: expect.stringContaining("newer.json") });
  const page = readFileSync(repo.path("page é.html"), "utf8");
  expect(page).toContain("cut.json");
  expect(page).toContain("&#60;b&#62;Bold");
  expect((await cli(["reports", "--format", "html"])).stdout).toMatch(/^<!doctype html>/i);
});
