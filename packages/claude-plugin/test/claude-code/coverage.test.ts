import { approve, filesForParts, sentLines } from "@codex-cc/testkit/received";
import { describe, expect, test } from "vitest";
import { setUp } from "../setup.ts";

describe.each([
  ["pinned", false],
  ["oldest", true],
])("on the %s Codex, a change in two parts is sent once", (_name, oldestCodex) => {
  test.each([
    ["/codex:review --wait", "Coverage: 2 files reviewed (2 parts)"],
    ["/codex:adversarial-review --wait", "Coverage: 2 files reviewed (2 parts)"],
    ["the gate", "Codex approved the change (2 files)."],
  ])("by %s", async (prompt, words) => {
    const { machine, model, repo, claude, json } = await setUp(undefined, { oldestCodex });
    const write = () => repo.write(filesForParts(2));
    if (prompt === "the gate") {
      await json(["setup", "--enable-review-gate"]);
      machine.claude.queue(() => (write(), { say: "Done." }));
    } else write();
    model.always(approve);
    const { results, hooks } = await claude(prompt);

    expect([...results, ...hooks.map(({ stdout }) => stdout)].join()).toContain(words);
    const sent = model.requests.flatMap(sentLines).map(({ text }) => `${text}\n`);
    expect(sent.sort()).toEqual(Object.values(filesForParts(2)).join("").split(/^/m).sort());
    expect((await json(["reports"])).reports).toMatchObject([
      { verdict: "approve", usage: { input_tokens: 200 } },
    ]);
  });
});
