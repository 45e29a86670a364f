import assert from "node:assert/strict";
import { cpSync, rmSync } from "node:fs";
import { NEW_GATE_STATE } from "@codex-cc/review-engine";
import { type Machine, reviewAnswer } from "@codex-cc/testkit";
import { type Day, playDay } from "@codex-cc/testkit/random-days";
import { readGateState, saveGateState } from "../../../src/features/gate/record.ts";
import { valueOf } from "../../../src/state/read.ts";

/** Plays a day through the real hooks. It throws too if a silent stop would have had work without its shortcut. */
export async function playDayWithHooks(machine: Machine, day: Day) {
  let silent = 0;
  const hook = async (event: string, session: string, cwd: string, env = {}) => {
    const input = { session_id: session, cwd, source: "clear", stop_hook_active: false };
    const { stdout, stderr } = await machine.hook(event, input, { env });
    assert.equal(stderr, "");
    return stdout ? JSON.parse(stdout) : undefined;
  };
  const checkFullStopIsSilent = async (session: string, cwd: string) => {
    const home = `${machine.root}/state copy`;
    rmSync(home, { recursive: true, force: true });
    cpSync(machine.stateHome, home, { recursive: true });
    const state = valueOf(readGateState(home, session, cwd)) ?? NEW_GATE_STATE;
    saveGateState(home, session, cwd, { ...state, quiet_in: null });
    const output = await hook("stop", session, cwd, { CODEX_CC_HOME: home });
    assert.equal(output, undefined, "The full stop has something to say");
    silent++;
  };

  const totals = await playDay(day, machine, async ({ root }) => {
    await machine.cli(["setup", "--enable-review-gate", "--max-failures=0"], { cwd: root });
    return {
      startSession: ({ session, cwd }) => hook("session-start", session, cwd),
      async stop({ session, cwd }, fails) {
        const before = machine.codex.requests.length;
        machine.codex.always(fails ? { say: "" } : reviewAnswer());
        const output = await hook("stop", session, cwd);
        const requests = machine.codex.requests.slice(before);
        assert.equal(output?.decision, undefined);
        if (fails && requests.length > 0) assert.match(output.systemMessage, /was not reviewed/);
        if (!output) await checkFullStopIsSilent(session, cwd);
        return { requests, said: output?.systemMessage ?? "" };
      },
    };
  });
  return { ...totals, silent };
}
