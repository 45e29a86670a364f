import { reviewAnswer } from "@codex-cc/testkit";
import { expect } from "vitest";
import { BY_CLAUDE, type setUpFindings } from "./setup.ts";

/**
 * With no edit, has the findings `ids` reviewed twice more, in ways that depend on `turn`, by a reviewer
 * that would close them all. They must stay open. Returns all the findings afterwards, and the ids that were resolved.
 */
export async function askAgain(
  { model, ask, push, stop, list }: Awaited<ReturnType<typeof setUpFindings>>,
  ids: string[],
  turn: number,
) {
  const base = "start";
  const withdrawn = ids.map((id) => ({ id, reason: "Asked again." }));
  const ways = [
    () => ask({ base, reviewer: "built-in" }),
    () => ask({ base, ...BY_CLAUDE }),
    push,
    () => ask({ base, only: "committed" }),
    () => ask({ commit: "HEAD", reviewer: "built-in", ...BY_CLAUDE }),
    () => ask({ base, only: "staged" }),
    async () => {
      // The gate's reviewer may withdraw a finding, so here it is only silent.
      model.always(reviewAnswer());
      return (await stop({ session: `turn ${turn}` })).reviewed?.report;
    },
  ];
  const resolved = [];
  for (const at of [turn * 2, turn * 2 + 1]) {
    model.always(reviewAnswer([], { withdrawn }));
    resolved.push(...((await ways[at % ways.length]!())?.resolved ?? []));
  }
  const findings = await list();
  const closed = findings.filter(({ id, status }) => ids.includes(id) && status !== "open");
  expect(closed, `in turn ${turn}`).toEqual([]);
  return { findings, resolved };
}
