import { reviewAnswer } from "@codex-cc/testkit";
import { approve } from "@codex-cc/testkit/received";
import { expect } from "vitest";
import { asClaude } from "../../setup.ts";
import type { setUpFindings } from "./setup.ts";

/**
 * With no edit, has the findings `ids` reviewed twice more, in ways that depend on `turn`, by a reviewer
 * that would close them all. They must stay open. Returns all the findings afterwards, and the ids that were resolved.
 */
export async function askAgain(
  { model, json, hook }: Awaited<ReturnType<typeof setUpFindings>>,
  ids: string[],
  { root, turn }: { root: string; turn: number },
) {
  const withdrawn = ids.map((id) => ({ id, reason: "Asked again." }));
  const ask = (args: string[], who = {}) => {
    model.always(args[0] === "review" ? approve : reviewAnswer([], { withdrawn }));
    return json(args, who);
  };
  const ways = [
    () => ask(["review", "--base", root]),
    () => ask(["adversarial-review", "--base", root], asClaude()),
    () => ask(["pre-push", "--base", root]),
    () => ask(["adversarial-review", "--head", "HEAD", "--base", root]),
    () => ask(["review", "--commit", "HEAD"], asClaude()),
    () => ask(["adversarial-review", "--staged", "--base", root]),
    () => {
      model.always(approve);
      const input = { session_id: `s${turn}`, stop_hook_active: false };
      return hook("stop", input, { env: { CODEX_CC_GATE: "on" } });
    },
  ];
  for (const at of [turn * 2, turn * 2 + 1]) await ways[at % ways.length]!();
  const { findings } = await json(["findings", "--all"]);
  const closed = findings.filter(({ id, status }: any) => ids.includes(id) && status !== "open");
  expect(closed, `in turn ${turn}`).toEqual([]);
  const { reports } = await json(["reports", "--limit", "2"]);
  return { findings, resolved: reports.flatMap(({ resolved }: any) => resolved) };
}
