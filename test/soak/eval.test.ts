import { useMachine } from "@codex-cc/testkit/vitest";
import { expect, test } from "vitest";
import { alwaysRight, evaluate, rowsOf } from "../eval/scripted-reviewers.ts";

test(
  "the planted cases take the calls that are announced, and a model that is always right finds all",
  { timeout: 1_800_000 },
  async () => {
    const machine = await useMachine({ nativeCodex: true });
    machine.codex.always(alwaysRight);
    const run = await evaluate(machine, ["--yes", "--jobs=2", "--group=small", "--group=buried"]);
    expect(run.stderr).toContain(`takes ${machine.codex.requests.length} model calls`);
    const scores = rowsOf(run.stdout).map(
      ([, found, , alarms, , , failed]) => `${found} ${alarms} ${failed}`,
    );
    expect(scores).toEqual([
      ...Array<string>(4).fill("25/25 (87–100%) 0/25 (0–13%) 0"),
      ...Array<string>(4).fill("5/5 (57–100%) 0/5 (0–43%) 0"),
    ]);
    expect(run.exitCode).toBe(0);
  },
);
