import { useScratch } from "@codex-cc/testkit/vitest";
import { expect, test } from "vitest";
import { readGateState, saveGateState } from "../../../src/features/gate/record.ts";

test("the gate's state is read back with every field", () => {
  const home = useScratch();
  const id = "a".repeat(40);
  const value = {
    blocks: 2,
    failures: 1,
    is_failure_permanent: true,
    objections: { tree: id, ids: ["first"], is_rebutted: true },
    handed_over: ["second"],
    unrepeated: ["third"],
    unsent: [{ path: "dump.sql", version: `100644 ${id}`, reason: "max-parts" }],
    settled_commits: [id],
    trusted_trees: [id],
  };
  saveGateState(home, "s1", "/r", value);
  expect(readGateState(home, "s1", "/r")).toMatchObject({ kind: "found", value });
});
