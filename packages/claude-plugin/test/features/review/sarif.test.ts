import { readFileSync, writeFileSync } from "node:fs";
import { type Repository, reviewAnswer } from "@codex-cc/testkit";
import { expect, test } from "vitest";
import { setUp } from "../../setup.ts";

/** The line that each result is placed at. It throws if there is no such file. */
function placedLines(sarif: string, repo: Repository) {
  return JSON.parse(sarif).runs[0].results.map((result: any) => {
    const { artifactLocation, region } = result.locations[0].physicalLocation;
    return repo.read(decodeURIComponent(artifactLocation.uri)).split("\n")[region.endLine - 1];
  });
}

test("findings that are ungrounded or on deleted lines are placed on lines that exist, in older reports too", async () => {
  const files = { "a gone.txt": "x\n", "b.txt": "b1\nb2\nb3\n" };
  const { model, repo, cli, stateFiles } = await setUp(files);
  repo.sh("rm 'a gone.txt'; echo b1 > b.txt");
  const past = { file: "b.txt", line_start: 3, line_end: 3 };
  model.queue(
    reviewAnswer([{ file: "a gone.txt" }, { file: "ghost.txt" }, { file: "../x" }, past]),
  );
  const { stdout } = await cli(["adversarial-review", "--format", "sarif"]);
  expect(placedLines(stdout, repo)).toEqual(["b1", "b1", "b1", "b1"]);
  expect(stdout).toContain("It is about a gone.txt:1-1");

  const [file = ""] = stateFiles(/^reports.*json$/);
  const { existing_files: _, coverage: __, ...older } = JSON.parse(readFileSync(file, "utf8"));
  writeFileSync(file, JSON.stringify(older));
  const again = await cli(["reports", "latest", "--format", "sarif"]);
  expect(placedLines(again.stdout, repo)).toEqual(["b1", "b1", "b1", "b1"]);
});

test("a failed review of a change that only deletes has a place", async () => {
  const { model, repo, cli } = await setUp({ "a.txt": "one\n", "deep/kept.txt": "kept\n" });
  repo.sh("git rm -q a.txt");
  model.always({ status: 400, error: { message: "No." } });
  const { exitCode, stdout } = await cli(["adversarial-review", "--format", "sarif"]);
  expect([exitCode, placedLines(stdout, repo)]).toEqual([1, ["kept"]]);
});

test.each([
  ["adversarial-review --base nowhere", '--base: "nowhere" is not a branch'],
  ["review --fail-on bad", "--fail-on takes critical"],
  ["pre-push --base nowhere", '--base: "nowhere" is not a branch'],
])("%s, which cannot start, says why in each format", async (line, cause) => {
  const { repo, cli } = await setUp();
  const print = async (format: string) => {
    const { exitCode, stdout, stderr } = await cli([...line.split(" "), `--format=${format}`]);
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining(cause)]);
    return stdout;
  };
  const sarif = await print("sarif");
  expect(placedLines(sarif, repo)).toEqual(["one"]);
  expect(JSON.parse(sarif).runs).toMatchObject([
    {
      invocations: [{ executionSuccessful: false }],
      results: [{ ruleId: "not-reviewed", message: { text: expect.stringContaining(cause) } }],
    },
  ]);
  expect(JSON.parse(await print("rdjson")).diagnostics).toMatchObject([
    { severity: "ERROR", message: expect.stringContaining(cause) },
  ]);
  expect(await print("github")).toContain(
    `::error title=codex-cc::The change was not reviewed.%0A%0A${cause}`,
  );
});
