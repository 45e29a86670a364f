import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { preload } from "../setup.ts";
import { LARGE_FILES, type Seat, setUpFourSessions, SMALL_FILES } from "./four-sessions.ts";
import { expectStateOpens, linesOfReceipt, watchStateFiles } from "./stored.ts";

const SEEDS = Array.from({ length: 10 }, (_, at) => at + 1);
const KILLS_PER_SEED = 200;
const ACTIONS = ["stop", "review", "incremental", "pre-push", "dismiss", "reopen"] as const;

/** Saving takes too little of a run for a random moment to fall between two of its files. */
const DIE_AT_RENAME = `const fs = require("fs");
const real = fs.renameSync;
let left = Number(process.env.DIE_AT_RENAME);
fs.renameSync = (from, to) => {
  if (/\\/(findings|receipts|reports|approvals)\\/|gate/.test(to) && left-- === 0) process.kill(process.pid, "SIGKILL");
  return real(from, to);
};`;

interface Move {
  action: (typeof ACTIONS)[number];
  /** A signal after this share of the action's usual life, or death just before it saves its nth file. */
  fate: { thousandths: number; signal: "SIGKILL" | "SIGTERM" } | { rename: number };
}

const fate = fc.oneof(
  {
    weight: 3,
    arbitrary: fc.record({
      thousandths: fc.nat(1000),
      signal: fc.constantFrom("SIGKILL", "SIGKILL", "SIGTERM" as const),
    }),
  },
  { weight: 2, arbitrary: fc.record({ rename: fc.nat(6) }) },
);
const move: fc.Arbitrary<Move> = fc.record({ action: fc.constantFrom("stop", ...ACTIONS), fate });
/** Every other round has all four sessions at work. */
const round = fc.noBias(
  fc.record({ alone: fc.option(fc.nat(3), { freq: 2 }), moves: fc.tuple(move, move, move, move) }),
);

test.for(SEEDS)(
  `after each of ${KILLS_PER_SEED} kills with seed %i, state opens, no process stays and no receipt is false`,
  { timeout: 1_800_000 },
  async (seed) => {
    const { machine, repo, seats, edit, actions, answered, weather, storedFindings } =
      await setUpFourSessions();
    const dying = preload(machine, DIE_AT_RENAME).env;
    const newReceipts = watchStateFiles(machine, "receipts");
    const vouchedFor = new Set<string>();
    const blockedVersions = new Set<string>();
    const expectSoundState = () => {
      expectStateOpens(machine, seats, [...SMALL_FILES, ...LARGE_FILES]);
      const receipts = newReceipts();
      for (const { to, findings } of receipts) if (findings.length > 0) blockedVersions.add(to);
      // A fix is reviewed from the base, so what it drops of a blocked commit was sent only as added.
      const lines = receipts.flatMap((receipt) =>
        linesOfReceipt(repo, receipt).map((line) =>
          blockedVersions.has(receipt.from) && !answered.has(line) ? line.replace(/^-/, "+") : line,
        ),
      );
      expect(lines.filter((line) => !answered.has(line)).map((line) => line.slice(0, 20))).toEqual(
        [],
      );
      // A receipt without the finding that suspends it would let the bug through.
      const titles = [...storedFindings().values()].map((title) => `+${title}`);
      expect(lines.filter((line) => line.startsWith("+bug") && !titles.includes(line))).toEqual([]);
      for (const line of lines) vouchedFor.add(line);
    };

    // Each action is first timed whole, so that the kills spread over all of its life.
    const lifetimes = new Map<string, number>();
    for (const action of ACTIONS) {
      for (const seat of seats.slice(2)) {
        edit(seat);
        lifetimes.set(action + seat.isLarge, (await actions[action](seat, {})).durationMs);
      }
    }

    const killed: string[] = [];
    const play = async (seat: Seat, planned: Move, slowdown: number) => {
      const { action, fate: end } = planned;
      const env = "rename" in end ? { ...dying, DIE_AT_RENAME: String(end.rename) } : {};
      const run = actions[action](seat, { env });
      let hasLanded = false;
      if ("signal" in end) {
        const life = lifetimes.get(action + seat.isLarge)! * slowdown;
        await Promise.race([run, sleep((life * end.thousandths) / 1000)]);
        hasLanded = run.kill(end.signal);
      }
      const { signal, stderr } = await run;
      if (hasLanded || signal) killed.push(action);
      expect(stderr).not.toMatch(/^\s+at |damaged/m);
      expectSoundState();
    };
    for (const { alone, moves } of fc.sample(round, { seed, numRuns: KILLS_PER_SEED * 3 })) {
      if (killed.length >= KILLS_PER_SEED) break;
      const playing = alone === null ? seats : [seats[alone]!];
      for (const seat of playing) edit(seat);
      await Promise.all(playing.map((seat, at) => play(seat, moves[at]!, alone === null ? 2 : 1)));
      await expect.poll(() => machine.processes(), { timeout: 20_000 }).toEqual([]);
    }
    expect(killed.length).toBeGreaterThanOrEqual(KILLS_PER_SEED);
    expect(new Set(killed)).toEqual(new Set(ACTIONS));

    // No kill has made the gate forget a line, and there were receipts to check.
    weather.hasFaults = false;
    for (const seat of seats) {
      await actions.stop(seat);
      const written = seat.repo.git("diff", "origin/main").match(/^[+-](line|bug) .*/gm) ?? [];
      expect(
        written.filter((line) => !answered.has(line)).map((line) => line.slice(0, 20)),
      ).toEqual([]);
    }
    expectSoundState();
    expect(vouchedFor.size).toBeGreaterThan(30);
    repo.git("fsck");
  },
);
