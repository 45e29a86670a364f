// Runs the examples of docs/scripting.md as they stand there.
import { expect, test } from "vitest";
import { codeInManual, installOnPath, setUp } from "../../setup.ts";

async function setUpShell() {
  const world = await setUp({ "a.txt": "one\n", "test.sh": "echo 'expected 2' >&2; exit 1\n" });
  const { machine, repo } = world;
  installOnPath(machine);
  const shell = (script: string) => machine.run("sh", ["-ec", script], { cwd: repo.root });
  return { ...world, shell };
}

const examples = (heading: string) => codeInManual("scripting.md", `## ${heading}`);

test("a log is piped in after the question", async () => {
  const { model, shell } = await setUpShell();
  model.queue({ say: "It expects 2." });
  expect((await shell(examples("Pipe")[0]!)).stdout).toMatch(/^It expects 2\.\n/);
  expect(model.last.prompt).toBe("Why did this fail?\n\nexpected 2\n");
});

test("a structured answer is read", async () => {
  const { model, repo, shell } = await setUpShell();
  const [schema, script] = examples("Get");
  repo.write({ "cause.json": schema! });
  model.queue({ say: '{"file": "a.txt", "cause": "It says one."}' });
  expect(await shell(script!)).toMatchObject({ exitCode: 0, stdout: "a.txt\n" });
});

test.each([
  ["kept", "echo true > test.sh", ""],
  ["there is none", "true", undefined],
  ["saved and undone", "echo two > a.txt", "+two"],
])("a fix is checked, and %s", async (_name, run, rejected) => {
  const { model, repo, shell } = await setUpShell();
  model.queue({ run });
  expect((await shell(examples("Keep")[0]!)).exitCode).toBe(0);
  expect(repo.git("diff", "--name-only")).toBe(rejected === "" ? "test.sh" : "");
  expect(repo.sh("grep -s '^+two' rejected.patch || true")).toBe(rejected ?? "");
});

test("the skill's line runs in Claude Code without a prompt", async () => {
  const { machine, model, repo, claude } = await setUpShell();
  const [skill] = examples("Call");
  repo.write({ ".claude/skills/second-opinion/SKILL.md": skill! });
  const command = /^codex-cc [^]*?^EOF$/m
    .exec(skill!)![0]
    .replace("<the question>", "Is $HOME `safe`?");
  machine.claude.queue({ tool: "Bash", input: { command } });
  model.queue({ say: "It is." });
  const run = await claude("/second-opinion");
  expect(run.denials).toEqual([]);
  expect(model.last.prompt).toBe("Is $HOME `safe`?\n");
  expect(run.results.at(-1)).toContain("It is.");
});
