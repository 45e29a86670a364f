import { parseReport, reviewOutputSchema } from "@codex-cc/review-schema";
import { builtInAnswer, type CodexReply, programs, reviewAnswer } from "@codex-cc/testkit";
import { approve, sentChanges } from "@codex-cc/testkit/received";
import { describe, expect, test } from "vitest";
import { setUp } from "../../setup.ts";

async function withChange() {
  const world = await setUp();
  world.repo.write({ "a.txt": "two\nthree\n" });
  return world;
}

test("the text lists findings by severity, with their lines", async () => {
  const { model, cli } = await withChange();
  model.queue(
    reviewAnswer(
      [
        { severity: "low", title: "Nowhere", file: "b.txt", recommendation: "" },
        { title: "Two\nlines", line_end: 2 },
      ],
      { next_steps: ["Add a test."] },
    ),
  );
  const { stdout, stderr } = await cli(["adversarial-review"]);
  expect(stderr).toMatch(/^Reviewing uncommitted changes \(1 file\)\n$/);
  expect(model.last.body.text?.format?.schema).toEqual(reviewOutputSchema());
  expect(
    stdout.replaceAll(/\b[\da-f]{8}-[\w-]+/g, "ID").replaceAll(/\b[a-z]\d[a-z]{2}\d[a-z]\b/g, "F"),
  ).toBe(`# Codex adversarial review of uncommitted changes (1 file)

Verdict: needs attention, 2 findings

Coverage: 1 file reviewed

The change has a problem.

Findings: 2 new, 0 still open, 0 resolved

## 1. [high] Two lines

Finding F (new), \`a.txt:1-2\`, confidence 90%

\`\`\`
1 | two
2 | three
\`\`\`

It breaks.

Recommendation: Use the right value.

## 2. [low] Nowhere

Finding F (new), \`b.txt:1\`, confidence 90% (ungrounded: these lines are not in the reviewed code)

It breaks.

## Next steps

- Add a test.

---
Have Codex fix them: codex-cc rescue --finding F --finding F
If one is wrong: codex-cc dismiss <id> [reason]
Codex thread: ID
Continue: codex-cc rescue --thread ID --read-only <follow-up>   |  Terminal: codex resume ID
Report: codex-cc reports ID
`);
});

describe("an answer that cannot be trusted is exit 1, never clean, and still shown", () => {
  test.each<[string, string, CodexReply[], string | undefined, string]>([
    ["review", "empty", [{ say: "" }], undefined, "interrupted"],
    ["review", "cut off", [{ say: '{"findings":[{"title":"Half' }], undefined, "Half"],
    [
      "review",
      "cut off after prose",
      [{ say: 'Here:\n```json\n{"findings": [{"title":"Half' }],
      undefined,
      "Half",
    ],
    ["adversarial-review", "empty", [{ say: "" }], undefined, "empty"],
    [
      "adversarial-review",
      "its own admission",
      [reviewAnswer([], { verdict: "not-reviewed", summary: "No access." })],
      undefined,
      "No access.",
    ],
    [
      "adversarial-review",
      "cut off",
      [{ say: '{"verdict":"approve","summary":"Half' }],
      "invalid-output",
      "Half",
    ],
    [
      "adversarial-review",
      "prose",
      [{ say: "All good here." }],
      "invalid-output",
      "All good here.",
    ],
    [
      "adversarial-review",
      "the wrong shape",
      [reviewAnswer([], { verdict: "lgtm" })],
      "invalid-output",
      "lgtm",
    ],
    ["adversarial-review", "a cut stream", [{ stream: "cut" }], "network", "NOT REVIEWED"],
  ])("%s: %s", async (command, _name, replies, code, words) => {
    const { model, cli, json } = await withChange();
    model.queue(...replies, ...replies);
    const run = await cli([command]);
    expect(run.exitCode).toBe(1);
    expect(run.stdout).toContain("Verdict: NOT REVIEWED");
    expect(run.stdout).toContain(words);
    expect(await json([command])).toMatchObject({
      exitCode: 1,
      ...(code ? { error: { code } } : { verdict: "not-reviewed" }),
    });
    expect((await json(["reports"])).reports).toMatchObject([
      { verdict: "not-reviewed" },
      { verdict: "not-reviewed" },
    ]);
  });

  test("in the exports too", async () => {
    const { model, cli } = await withChange();
    const sarif = await cli(["adversarial-review", "--format", "sarif"]);
    expect([
      sarif.exitCode,
      JSON.parse(sarif.stdout).runs[0].invocations[0].executionSuccessful,
    ]).toEqual([1, false]);
    model.queue({ say: "" });
    const rdjson = await cli(["review", "--format", "rdjson"]);
    expect([rdjson.exitCode, JSON.parse(rdjson.stdout).diagnostics]).toMatchObject([
      1,
      [{ severity: "ERROR" }],
    ]);
  });
});

test("the built-in reviewer's priorities become severities, in a report that reads back", async () => {
  const { model, repo, json } = await withChange();
  model.queue(
    builtInAnswer(
      [3, 2, 1, 0].map((priority) => ({
        title: `[P${priority}] T`,
        priority,
        path: repo.path("a.txt"),
        line: 2,
      })),
    ),
  );
  const report = parseReport(await json(["review"]));
  expect(report).toMatchObject({ kind: "review", verdict: "needs-attention" });
  expect(report.findings?.map(({ severity }) => severity)).toEqual([
    "critical",
    "high",
    "medium",
    "low",
  ]);
  expect(report.findings?.[0]).toMatchObject({
    title: "T",
    file: "a.txt",
    excerpt: "three",
    confidence: 0.9,
  });
  expect(new Set(report.findings?.map(({ fingerprint }) => fingerprint)).size).toBe(4);
});

test("a built-in finding with no priority is medium", async () => {
  const { model, repo, json } = await withChange();
  const at = { path: repo.path("a.txt"), line: 1 };
  model.queue(
    builtInAnswer([
      { title: "Unranked", priority: null, ...at },
      { title: "[P1] Ranked", priority: 1, ...at },
    ]),
  );
  expect(await json(["review"])).toMatchObject({
    verdict: "needs-attention",
    findings: [
      { title: "Ranked", severity: "high" },
      { title: "Unranked", severity: "medium", grounded: true },
    ],
  });
});

describe.each(["review", "adversarial-review"])("%s", (command) => {
  const approveWith = (path: string) =>
    command === "review"
      ? {
          say: builtInAnswer([{ title: "T", priority: 0, path, line: 1 }]).say.replace(
            "patch is incorrect",
            "patch is correct",
          ),
        }
      : reviewAnswer([{ severity: "critical", file: path }], { verdict: "approve" });

  test("a large diff reaches the model as it is, with text that looks like a diff", async () => {
    const { model, repo, json } = await setUp();
    const added = ["++ b/x", "@@ -1,2 +1,2 @@", "é日本\u2028😀 \r", "é ".repeat(50_000)];
    repo.write({ "b.txt": `${added.join("\n")}\n` });
    model.always(approve);
    expect((await json([command])).verdict).toBe("approve");
    expect(model.requests.map(sentChanges)).toEqual([added.map((line) => `+${line}`)]);
  });

  test("an answer with a remark around its JSON is read, and its critical finding overrules its approval", async () => {
    const { model, repo, json } = await withChange();
    const block = approveWith(repo.path("a.txt")).say;
    model.queue({
      say: `I looked at {both} files, and at startsWith("{").\n\`\`\`json\n${block}\n\`\`\`\nThat is all {}.`,
    });
    expect(await json([command])).toMatchObject({
      verdict: "needs-attention",
      findings: [{ severity: "critical" }],
    });
  });

  test("the tokens are counted, even for an answer that is refused", async () => {
    const { model, json } = await withChange();
    model.queue({ run: "cat a.txt" }, { say: '{"verdict":"approve","findings":[{"title":"Half' });
    await json([command]);
    expect((await json(["reports"])).reports).toMatchObject([
      {
        verdict: "not-reviewed",
        usage: { input_tokens: 200, cached_input_tokens: 80, output_tokens: 20 },
      },
    ]);
  });
});

test("without Codex's session file, the built-in review shows its text and has no verdict", async () => {
  const { machine, model, repo, cli, json } = await withChange();
  const PATH =
    machine.fakeCodex(`require("child_process").spawnSync("node", [${JSON.stringify(programs.codex)}, ...process.argv.slice(2)], { stdio: "inherit" });
    require("fs").rmSync(process.env.CODEX_HOME + "/sessions", { recursive: true });`);
  const answer = builtInAnswer([
    { title: "[P0] Only in the text", priority: 0, path: repo.path("a.txt"), line: 1 },
  ]);
  model.queue(answer, answer);
  expect(await json(["review"], { env: { PATH } })).toMatchObject({
    exitCode: 0,
    verdict: null,
    findings: null,
  });
  expect(await cli(["review", "--fail-on", "low"], { env: { PATH } })).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining("[P0] Only in the text"),
  });
});

test("--fail-on is exit 4 from that severity up", async () => {
  const { model, cli } = await withChange();
  model.queue(reviewAnswer([], { verdict: "needs-attention" }));
  expect((await cli(["adversarial-review", "--fail-on", "low"])).exitCode).toBe(1);
  model.always(reviewAnswer([{ severity: "medium" }]));
  const codes = [];
  for (const level of ["high", "medium", "low"])
    codes.push((await cli(["adversarial-review", "--fail-on", level])).exitCode);
  expect(codes).toEqual([0, 4, 4]);
});
