import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { at, lines, reviewAnswer } from "@codex-cc/testkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { exportFailure } from "../../../src/features/reports/index.ts";
import { parseToken, toToken } from "../../../src/features/store/index.ts";
import { printable, withoutWorkflowCommands } from "../../../src/text/escape.ts";
import { setUp } from "../../setup.ts";
import { readWorkflowCommands } from "../teams/ci-job.ts";

const SEEDED = { seed: 35, numRuns: 300 };
const FORGED = "x\n::add-mask::a\r::stop-commands::b\n \t::error::c ##[error]d %0A::warning::e";
const FILE = "a,b: ##[group]é.txt";

test("findings are annotations by their severity, and the review is added to the job's summary", async () => {
  const { machine, model, repo, cli } = await setUp();
  repo.write({ [FILE]: lines(), "picture.png": "\0" });
  const body = "![x](https://example.invalid/x)\n```\n<img src=x>";
  model.queue(
    reviewAnswer([
      { file: FILE, line_start: 2, line_end: 3, title: "100%, or: not", body },
      at(5, { file: FILE, severity: "medium" }),
      at(1, { file: "ghost.txt", severity: "low" }),
    ]),
  );
  const summary = join(machine.root, "summary.md");
  writeFileSync(summary, "Earlier.");
  const env = { GITHUB_STEP_SUMMARY: summary };
  const { stdout, exitCode } = await cli(["adversarial-review", "--format", "github"], { env });
  const commands = readWorkflowCommands(stdout);
  const file = FILE.replace("[", String.raw`\u005b`);
  expect([exitCode, commands]).toMatchObject([
    0,
    [
      { name: "error", file: FILE, line: "2", endLine: "3", title: "[high] 100%, or: not" },
      { name: "warning", file: FILE, line: "5", message: expect.stringContaining(`${file}:5: `) },
      { name: "notice", message: expect.stringContaining("Ungrounded: ghost.txt") },
      { name: "notice", message: "Skipped (binary): picture.png" },
    ],
  ]);
  expect(commands[2]).not.toHaveProperty("file");
  const [earlier, review] = readFileSync(summary, "utf8").split(/\n````\n/);
  expect([earlier, review]).toEqual(["Earlier.", expect.stringContaining(body)]);
});

test.each(["github", "text", "json", "sarif", "rdjson"])(
  "in a job, no word of a model's or the repository's becomes a command (--format %s)",
  async (format) => {
    const { model, repo, cli } = await setUp();
    repo.write({ "a.txt": `${FORGED}\n`, "##[error]x.png": "\0" });
    const finding = { title: FORGED, body: FORGED, recommendation: FORGED };
    model.queue(reviewAnswer([finding], { summary: FORGED, next_steps: [FORGED] }), {
      status: 400,
      error: { message: FORGED },
    });
    for (const own of [
      ["error", "notice"],
      ["error", "notice", "notice"],
    ]) {
      const env = { GITHUB_ACTIONS: format === "github" ? undefined : "true" };
      const { stdout, stderr } = await cli(["adversarial-review", "--format", format], { env });
      expect(stdout).toContain("stop-commands");
      const names = readWorkflowCommands(`${stdout}\n${stderr}`).map(({ name }) => name);
      expect(names).toEqual(format === "github" ? own : []);
      // The escapes leave JSON's values as they are.
      const isJson = format !== "github" && format !== "text";
      expect(isJson && JSON.stringify(JSON.parse(stdout)).includes("##[error]d")).toBe(isJson);
    }
  },
);

test("any text stays text, in a log and in an annotation", async () => {
  const piece = fc.constantFrom(
    ..."::|:|##|#|[|\n|\r| |\t|\x85|\u00a0|\u2028|%|0A|error|,".split("|"),
  );
  const texts = fc.array(piece, { maxLength: 20 }).map((pieces) => pieces.join(""));
  await fc.assert(
    fc.asyncProperty(texts, async (text) => {
      expect(readWorkflowCommands(withoutWorkflowCommands(printable(text)))).toEqual([]);
      const printed = await exportFailure(`${text}.`, "github", "/nowhere");
      expect(readWorkflowCommands(printed!)).toMatchObject([{ name: "error", title: "codex-cc" }]);
    }),
    SEEDED,
  );
});

test("a finding in CI's log is one plain word, and is read back whole or not at all", () => {
  const words = fc.string({ unit: "grapheme", minLength: 1 });
  fc.assert(
    fc.property(words, words, fc.nat(), (title, file, place) => {
      const finding = { id: "k3xq7m", severity: "low", title, file, anchors: null } as const;
      const whole = { ...finding, line_start: 1, line_end: 2 };
      const token = toToken(whole);
      expect([token, parseToken(token)]).toEqual([expect.stringMatching(/^[\w.-]+$/), whole]);
      expect(parseToken(token.slice(0, place % token.length))).toBeUndefined();
    }),
    SEEDED,
  );
});
