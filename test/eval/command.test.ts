import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { at, reviewAnswer } from "@codex-cc/testkit";
import { blockOf, sentPaths } from "@codex-cc/testkit/received";
import { useMachine, useScratch } from "@codex-cc/testkit/vitest";
import { expect, test } from "vitest";
import { loadCases } from "../../eval/cases.ts";
import { readResults } from "../../eval/results.ts";
import { alwaysRight, alwaysWrong, evaluate, rowsOf, silent } from "./scripted-reviewers.ts";

const REVIEWERS = ["plain", "review", "adversarial-review", "gate"];
const [ALL, NONE] = ["1/1 (21–100%)", "0/1 (0–79%)"];
const cases = loadCases();
const real = cases.find(({ group }) => group === "history");
const ONE_CASE = ["--case", cases.find(({ kind }) => kind === "caller")!.name];

test.for([
  ["always right", alwaysRight, ALL, NONE],
  ["always wrong", alwaysWrong, NONE, ALL],
  ["silent", silent, NONE, NONE],
] as const)(
  "a model that is %s is scored so by each reviewer",
  async ([, script, found, alarms]) => {
    const machine = await useMachine({ nativeCodex: true });
    machine.codex.always(script);
    const run = await evaluate(machine, [...ONE_CASE, "--model=m", "--effort=low"], "y\r\n");
    expect(rowsOf(run.stdout)).toEqual(
      REVIEWERS.map((name) => [name, found, found, alarms, alarms, "110 (110–110)", "0"]),
    );
    expect(run).toMatchObject({
      exitCode: 0,
      stderr: expect.stringContaining("takes 8 model calls"),
    });
    expect(machine.codex.requests.map(({ body }) => [body.model, body.reasoning?.effort])).toEqual(
      Array.from({ length: 8 }, () => ["m", "low"]),
    );
    // Nothing tells the model which case this is, or where the checks are.
    expect(JSON.stringify(machine.codex.requests)).not.toMatch(
      new RegExp(`${ONE_CASE[1]}|check\\.mjs`),
    );
  },
);

test("a request goes to the gate alone, and what it finds is scored apart from what it blocks", async () => {
  const machine = await useMachine({ nativeCodex: true });
  const finding = { file: "src/shipping.mjs", title: "No line in the banner" };
  // The twin's user never wrote this, so there the finding does not block.
  machine.codex.always(reviewAnswer([{ ...finding, request_quote: "in the rotating banner too" }]));
  const run = await evaluate(machine, ["--case=free-shipping-threshold", "--yes"]);
  expect(rowsOf(run.stdout)).toEqual([["gate", ALL, ALL, ALL, NONE, "110 (110–110)", "0"]]);
  expect(blockOf("commands", machine.codex.last)).toContain("succeeded: node --test");
});

test.skipIf(!real)(
  "a real defect is reviewed in its commit's tree, with no later history",
  async () => {
    const machine = await useMachine({ nativeCodex: true });
    const { file, start } = real!.defectAt[0]!;
    machine.codex.queue({ run: "git log --oneline | wc -l; ls package.json" });
    machine.codex.always(reviewAnswer([{ file, ...at(start), severity: "low" }]));
    const run = await evaluate(machine, ["--case", real!.name, "--reviewer=gate", "--yes"]);
    expect(rowsOf(run.stdout)[0]!.slice(0, 5)).toEqual(["gate", ALL, NONE, "no twins", "no twins"]);
    expect(sentPaths(machine.codex.requests[0]!)).toEqual(Object.keys(real!.after.defect).sort());
    expect(JSON.stringify(machine.codex.last.body)).toContain(String.raw`1\npackage.json`);
  },
);

test("it counts the parts of a buried case, and spends nothing without a yes", async () => {
  const machine = await useMachine({ nativeCodex: true });
  const run = await evaluate(machine, [
    "--case",
    cases.findLast(({ group }) => group === "buried")!.name,
  ]);
  expect(run.stderr).toMatch(/To run 8 takes 14 model calls[^]*Go on\?[^]*No model was called/);
  expect([run.exitCode, machine.codex.requests]).toEqual([1, []]);
});

test("it stops when the quota is spent, and the same command runs only what is left", async () => {
  const machine = await useMachine({ nativeCodex: true });
  const args = [...ONE_CASE, "--yes", "--reviewer=plain", "--reviewer=review", "--reviewer=gate"];
  machine.codex.queue(alwaysRight, alwaysRight);
  machine.codex.always({ fail: "insufficient_quota" });
  const first = await evaluate(machine, args);
  expect(first.stderr).toMatch(
    /gate: failed.*Quota[^]*3 reviews in a row failed[^]*4 reviews left/,
  );
  expect([first.exitCode, rowsOf(first.stdout), machine.codex.requests.length]).toEqual([1, [], 5]);

  machine.codex.always(alwaysRight);
  const second = await evaluate(machine, args);
  expect([second.exitCode, machine.codex.requests.length]).toEqual([0, 9]);
  expect(rowsOf(second.stdout)).toEqual(
    ["plain", "review", "gate"].map((name) => [name, ALL, ALL, NONE, NONE, "110 (110–110)", "1"]),
  );
});

test("without a login it says what it needs", async () => {
  const machine = await useMachine({ nativeCodex: true });
  machine.configureCodex({ provider: null });
  const run = await evaluate(machine, ["--yes"]);
  expect(run.stderr).toMatch(/needs a working Codex with a login[^]*codex login/);
  expect([run.exitCode, machine.codex.requests]).toEqual([2, []]);
});

test("results open as an editor saves them, and a damaged line is named and kept", () => {
  const file = join(useScratch(), "results.jsonl");
  const result = {
    case: "a",
    variant: "twin",
    reviewer: "gate",
    key: "k",
    outcome: { kind: "failed", cause: "é" },
  };
  const text = `\uFEFF${JSON.stringify(result)}\r\n\r\n`;
  writeFileSync(file, text);
  expect(readResults(file)).toEqual([result]);
  writeFileSync(file, `${text}{"case":`);
  expect(() => readResults(file)).toThrow(`Line 3 of ${file} is not a result.`);
  expect(readFileSync(file, "utf8")).toBe(`${text}{"case":`);
});
