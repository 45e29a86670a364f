import { readFileSync, writeFileSync } from "node:fs";
import { type Repository, reviewAnswer } from "@codex-cc/testkit";
import { expect, test } from "vitest";
import { codeInManual, installOnPath, setUp } from "../../setup.ts";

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

test("the manual's CI job writes a place for a failed review of a change that only deletes", async () => {
  const { machine, model, repo } = await setUp({ "a.txt": "one\n", "deep/kept.txt": "kept\n" });
  installOnPath(machine);
  repo.sh("git update-ref refs/remotes/origin/main HEAD; git rm -q a.txt; git commit -qm x");
  model.always({ status: 400, error: { message: "No." } });
  const [command = ""] = /codex-cc adversarial-review.*\n.*/.exec(codeInManual("ci.md")[0]!)!;
  const env = { GITHUB_BASE_REF: "main", RUNNER_TEMP: machine.root };
  const run = await machine.run("bash", ["-c", command.replace("\n", "")], { cwd: repo.root, env });
  expect(run.exitCode).toBe(1);
  expect(placedLines(readFileSync(`${machine.root}/review.sarif`, "utf8"), repo)).toEqual(["kept"]);
});
