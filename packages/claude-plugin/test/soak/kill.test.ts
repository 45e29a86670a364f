import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { reviewAnswer } from "@codex-cc/testkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { setUpGate } from "../features/gate/setup.ts";
import { WITH_LAUNCHER } from "../setup.ts";
import { expectStateOpens } from "./stored.ts";

const KILLS = 200;

test(
  `after ${KILLS} kills at random moments, state opens and nothing is left for good`,
  { timeout: 1_800_000 },
  async () => {
    const { machine, model, repo, cli, json, rescue, stop, stateFiles } =
      await setUpGate(WITH_LAUNCHER);
    let edits = 0;
    model.always(({ body, toolOutput }) => {
      if (body.text?.format) return reviewAnswer();
      return toolOutput === undefined
        ? { run: `echo ${edits++} | tee f{1..20}.txt` }
        : { say: "Done." };
    });
    const source = machine.transcript(repo.root);
    const hook = (event: string, input: object) =>
      machine.hook(event, { session_id: "s1", cwd: repo.root, transcript_path: source, ...input });
    const victims = [
      () => cli(["rescue", "Go."]),
      () => cli(["rescue", "--resume", "Go on."]),
      () => cli(["undo", "--force"]),
      () => cli(["review"]),
      () => cli(["adversarial-review"]),
      () => cli(["setup", "--enable-review-gate"]),
      () => cli(["transfer", "--source", source]),
      () => cli(["reports", "--format", "html"]),
      () => hook("stop", { stop_hook_active: false }),
      () => hook("session-start", { session_id: `s${edits++}`, source: "startup" }),
      () => hook("typed-command", { command_name: "codex:rescue", command_args: "Go." }),
      () => hook("skill", { tool_input: { skill: "codex:review" } }),
    ];

    // Each is first timed whole, so that the kills spread over all of its life.
    const lifetimes = [];
    for (const start of victims) {
      repo.write({ "a.txt": `${edits++}\n` });
      lifetimes.push((await start()).durationMs);
    }
    const moments = fc.sample(
      fc.tuple(fc.noBias(fc.nat(1000)), fc.constantFrom("SIGKILL", "SIGKILL", "SIGTERM" as const)),
      { seed: 2026, numRuns: KILLS * 3 },
    );
    let landed = 0;
    for (const [turn, [thousandths, signal]] of moments.entries()) {
      if (landed === KILLS) break;
      const index = turn % victims.length;
      repo.write({ "a.txt": `${edits++}\n` });
      const run = victims[index]!();
      await sleep((lifetimes[index]! * thousandths) / 1000);
      if (run.kill(signal)) landed++;
      expect((await run).stderr).not.toMatch(/^\s+at /m);
      await expect.poll(() => machine.processes(), { timeout: 20_000 }).toEqual([]);
      expectStateOpens(machine, [{ repo, session: "s1" }], ["a.txt"]);
    }
    expect(landed).toBe(KILLS);

    expect((await json(["reports"])).warnings).toEqual([]);
    expect(await json(["setup"])).toMatchObject({
      ready: true,
      gate: { enabled: true },
      next_steps: [],
    });
    repo.write({ "a.txt": "mine\n" });
    expect((await stop()).systemMessage).toMatch(/^Codex approved/);
    await rescue("echo codex > a.txt");
    expect([(await json(["undo"])).exitCode, repo.read("a.txt")]).toEqual([0, "mine\n"]);
    repo.git("fsck");

    // Two days later, the next command sweeps up what the kills left.
    const clock = join(machine.root, "later.cjs");
    writeFileSync(clock, "const now = Date.now; Date.now = () => now() + 2 * 86_400_000;");
    await cli(["reports"], { env: { NODE_OPTIONS: `--require ${clock}` } });
    expect(stateFiles(/\.tmp$|damaged|^requests./)).toEqual([]);
    expect(readdirSync(machine.env.TMPDIR).filter((name) => name.startsWith("codex-cc"))).toEqual(
      [],
    );
    expect(readdirSync(repo.root).filter((name) => name.startsWith(".codex-cc"))).toEqual([]);
  },
);
