import { reviewAnswer } from "@codex-cc/testkit";
import { approve, blockOf } from "@codex-cc/testkit/received";
import { expect, test } from "vitest";
import { setUp } from "../../setup.ts";
import { setUpGate } from "../gate/setup.ts";

const PLAN = "Plan: drop the lock.\n\n  Then `$(ship)` it.";
const ON_PLAN = { file: "(plan)", line_start: 3, line_end: 3, title: "Too soon" };

test("text with nothing to review is said not to have been sent", async () => {
  const { model, repo, cli, json } = await setUp();
  const notSent = expect.stringMatching(/not sent.*--plan/);
  expect(await cli(["adversarial-review", PLAN])).toMatchObject({ exitCode: 0, stdout: notSent });
  repo.write({ "logo.png": "\0" });
  expect((await json(["adversarial-review", PLAN])).warnings).toEqual([notSent]);
  expect((await json(["adversarial-review", "--plan"])).error.message).toContain("plan is empty");
  expect((await json(["adversarial-review", "--plan", "a.txt"])).error.message).toContain(
    "--prompt-file",
  );
  const both = await json(["adversarial-review", "--plan", "--prompt-file", "a.txt", PLAN]);
  expect(both.error.message).toContain("not both");
  const glob = await json(["adversarial-review", "--path", "logo.png", "a.txt"]);
  expect(glob.error.message).toContain("a --path of its own");
  expect(model.requests).toEqual([]);
});

test("a plan arrives as typed, with the project's rules, and findings point at it or at the code", async () => {
  const { model, cli, json } = await setUp({ "a.txt": "one\n", "REVIEW.md": "Mind the locks.\n" });
  expect(await json(["adversarial-review", "--plan", "--dry-run", PLAN])).toMatchObject({
    target: { source: "plan" },
    coverage: [],
    parts: [{ files: [] }],
  });
  model.queue(
    reviewAnswer([ON_PLAN, {}, { ...ON_PLAN, line_start: 9, line_end: 9, severity: "low" }]),
  );
  const report = await json([
    "adversarial-review",
    "--plan",
    "--incremental",
    PLAN,
    "--fail-on=high",
  ]);
  expect(blockOf("plan", model.last)).toBe(PLAN);
  expect(model.last.prompt).toContain("Mind the locks.");
  expect(report).toMatchObject({
    exitCode: 4,
    binding: false,
    target: { source: "plan", files: 0 },
    findings: [{ excerpt: "  Then `$(ship)` it." }, { excerpt: "one" }, { grounded: false }],
  });
  const print = async (format: string) =>
    (await cli(["reports", "latest", "--format", format])).stdout;
  expect(await print("text")).toMatch(/^# Codex adversarial review of a plan\n/);
  const uris = JSON.parse(await print("sarif")).runs[0].results.map(
    (result: any) => result.locations[0].physicalLocation.artifactLocation.uri,
  );
  expect(uris).toEqual(["a.txt", "a.txt", "a.txt"]);
  const paths = JSON.parse(await print("rdjson")).diagnostics.map(
    (diagnostic: any) => diagnostic.location?.path,
  );
  expect(paths).toEqual(["(plan)", "a.txt", undefined]);
});

test("a plan in the repository goes by its path, and one outside Git is reviewed too", async () => {
  const { machine, model, repo, json } = await setUp();
  repo.write({ "docs/é plan.md": `\ufeff${PLAN.replaceAll("\n", "\r\n")}` });
  model.queue(reviewAnswer([{ ...ON_PLAN, file: "docs/é plan.md" }]), reviewAnswer([{}]));
  const args = ["adversarial-review", "--plan", "--prompt-file", repo.path("docs/é plan.md")];
  expect((await json(args)).findings).toMatchObject([{ excerpt: "  Then `$(ship)` it." }]);
  expect(model.last.prompt).toContain('the file is "docs/é plan.md"');
  const cwd = machine.folder("no git", { "a.txt": "loose\n" });
  expect((await json(args, { cwd })).findings).toMatchObject([{ excerpt: "loose" }]);
});

test("a plan's findings hold no code back, and a dismissed one stays so in a later draft", async () => {
  const { model, repo, json, stop } = await setUpGate();
  repo.write({ "a.txt": "two\n" });
  model.queue(approve, reviewAnswer([ON_PLAN, {}]));
  await stop();
  const { findings } = await json(["adversarial-review", "--plan", PLAN]);
  expect(await stop()).toBeUndefined();
  expect((await json(["findings"])).findings).toMatchObject([{ file: "a.txt" }]);

  const { id } = findings[0];
  await json(["dismiss", id]);
  model.queue(reviewAnswer([{ ...ON_PLAN, title: "Reworded", same_as: id }]));
  expect(await json(["adversarial-review", "--plan", `${PLAN}\nAnd tell ops.`])).toMatchObject({
    verdict: "approve",
    findings: [{ id, status: "dismissed" }],
  });
});
