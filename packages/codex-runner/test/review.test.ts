import { builtInAnswer } from "@codex-cc/testkit";
import { describe, expect, test } from "vitest";
import { runReview } from "../src/index.ts";
import { setUp } from "./setup.ts";

const target = { kind: "uncommitted" } as const;

test("returns the reviewer's structured result, with the chosen model", async () => {
  const { machine, model, run, repo } = await setUp();
  machine.configureCodex({ settings: 'review_model = "configured"' });
  const path = repo.path("a.txt");
  model.queue(builtInAnswer([{ title: "[P1] Wrong", priority: 1, path, line: 1 }]));
  const turn = await runReview({ ...run, target, model: "chosen" });
  expect(model.last.body.model).toBe("chosen");
  expect(turn.usage).toMatchObject({ inputTokens: 100, cachedInputTokens: 40, outputTokens: 10 });
  expect(turn.message).toContain("[P1] Wrong");
  expect(turn.review).toMatchObject({
    kind: "structured",
    correct: false,
    findings: [{ title: "[P1] Wrong", priority: 1, path, lineStart: 1, lineEnd: 1 }],
  });
});

test.each(["uncommitted", undefined, { kind: "base" }, { kind: "commit", commit: "" }])(
  "the target %j is refused",
  async (wrong: any) => {
    const { run } = await setUp();
    await expect(runReview({ ...run, target: wrong })).rejects.toMatchObject({
      code: "invalid-input",
    });
  },
);

describe("an answer without structure", () => {
  test.each([
    ["Looks fine to me.", "text"],
    ['{"other":"shape"}', "text"],
    ["", "incomplete"],
    ['{"findings":[{"title":"[P0] Cut', "incomplete"],
    ['Here:\n{"overall_correctness":"patch is incorrect","findings":[{"ti', "incomplete"],
    ['```json\n{"findings":[', "incomplete"],
  ])("%j is %s", async (say, kind) => {
    const { model, run } = await setUp();
    model.queue({ say });
    expect((await runReview({ ...run, target })).review).toEqual({ kind });
  });
});
