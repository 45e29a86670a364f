// Codex parses its arguments and loads its configuration before it reads the prompt. So a list that
// gets as far as "no prompt" is one that it accepts, and no model is needed to find that out.
import { builtInAnswer, reviewAnswer, writeFiles } from "@codex-cc/testkit";
import { describe, expect, test } from "vitest";
import { type AccessRequest, resolveAccess } from "../../../codex-runner/src/access/resolve.ts";
import { execArguments, type Invocation } from "../../../codex-runner/src/exec/arguments.ts";
import { setUp } from "../setup.ts";
import { pairwise } from "./pairwise.ts";

type Choice = Partial<Invocation & AccessRequest>;

const combinations = (...lists: Choice[][]): Choice[] =>
  pairwise(...lists).map((row) => Object.assign({}, ...row));
const optional = (choice: Choice) => [{}, choice];
const MODEL = [
  optional({ model: "-odd model" }),
  optional({ effort: 'lo"w' }),
  optional({ profile: "p" }),
];

test("pairwise lists hold every pair of choices, in far fewer rows than all combinations", () => {
  const lists = ["ab", "cdefg", "hi", "jk", "lm"].map((letters) => letters.split(""));
  const rows = pairwise(...lists);
  const pairs = lists.flatMap((list, at) =>
    list.flatMap((first) =>
      lists
        .slice(at + 1)
        .flat()
        .map((second) => [first, second]),
    ),
  );
  expect(
    pairs.filter((pair) => !rows.some((row) => pair.every((each) => row.includes(each)))),
  ).toEqual([]);
  expect(rows.length).toBeLessThan(15);
});

describe.each([
  ["pinned", false],
  ["0.142", true],
])("the %s Codex", (_name, oldestCodex) => {
  const start = async () => {
    const world = await setUp(undefined, { oldestCodex });
    writeFiles(world.machine.codexHome, { "p.config.toml": "", "schema.json": "{}" });
    const run = async (choice: Choice) => {
      const { repo, machine } = world;
      const request = {
        cwd: repo.root,
        env: machine.env,
        sandbox: "read-only" as const,
        ...choice,
      };
      const access = await resolveAccess(request);
      const args = execArguments({ work: { kind: "task" }, ...request, access });
      return world.machine.run("codex", args);
    };
    return { ...world, run };
  };

  test("accepts every pair of options for a task, a follow-up, an adversarial review and the gate", async () => {
    const { machine, json, run } = await start();
    const { thread_id: threadId } = await json(["rescue", "x"]);
    const [network, addDirs] = [{ network: true }, { addDirs: [machine.root, machine.codexHome] }];
    const writing = [{}, network, addDirs, { ...network, ...addDirs }].map((access): Choice => ({
      sandbox: "workspace-write",
      ...access,
    }));
    const schemaFile = `${machine.codexHome}/schema.json`;
    const lists = [
      ...combinations([{}, { work: { kind: "resume", threadId } }], [{}, ...writing], ...MODEL),
      ...combinations([{ schemaFile }], optional({ ephemeral: true }), ...MODEL),
    ];
    for (const choice of lists) {
      const { stderr, command } = await run(choice);
      expect({ command, stderr }).toEqual({
        command,
        stderr: expect.stringContaining("No prompt provided"),
      });
    }
    expect(lists.length).toBeGreaterThanOrEqual(14);
  });

  test("runs every pair of options for the built-in review", async () => {
    const { repo, run } = await start();
    const commit = repo.git("rev-parse", "HEAD");
    const targets = [
      { kind: "uncommitted" },
      { kind: "base", ref: commit },
      { kind: "commit", commit },
    ] as const;
    for (const choice of combinations(
      targets.map((target) => ({ work: { kind: "review", target } })),
      ...MODEL,
    )) {
      const { stdout, command } = await run(choice);
      expect({ command, stdout }).toEqual({
        command,
        stdout: expect.stringContaining("turn.completed"),
      });
    }
  });

  test("rejects a list that is wrong, so these checks can fail", async () => {
    const { machine } = await start();
    const run = await machine.run("codex", ["exec", "--no-such-option", "-"]);
    expect([run.exitCode, run.stderr.includes("No prompt provided")]).toEqual([2, false]);
  });

  test("keeps the built-in reviewer's structured result in its session file", async () => {
    const { model, repo, json } = await start();
    repo.write({ "a.txt": "two\n" });
    model.queue(builtInAnswer([{ title: "Kept", priority: 0, path: repo.path("a.txt"), line: 1 }]));
    expect((await json(["review"])).findings).toMatchObject([
      { title: "Kept", severity: "critical", grounded: true },
    ]);
  });

  test("honours the sandbox, the schema and the commands of setup", async () => {
    const { model, repo, json, rescue } = await start();
    expect((await rescue("echo two > a.txt")).changes).toHaveLength(1);
    expect((await rescue("echo three > a.txt", ["--resume", "--read-only"])).exitCode).toBe(0);
    expect(repo.read("a.txt")).toBe("two\n");
    model.queue(reviewAnswer());
    expect((await json(["adversarial-review"])).verdict).toBe("approve");
    expect(model.last.body.text?.format?.schema).toBeDefined();
    expect((await json(["setup"])).ready).toBe(true);
  });
});
