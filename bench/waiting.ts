import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { Machine, reviewAnswer } from "@codex-cc/testkit";
import { hasTmux, openTerminal } from "@codex-cc/testkit/terminal";
import { createLargeRepository, fileName } from "./large-repository.ts";
import { median } from "./measure.ts";
import { succeed } from "./stop.ts";

const REVIEW_MS = 10_000;
const ROUNDS = 7;

/** Prints how much longer than with no plugin a user waits who sends the next prompt just as Claude finishes. */
export async function benchWaiting(): Promise<void> {
  if (!hasTmux) return console.log("Skipped, because it needs tmux.");
  const floor = await timeNextPrompt(undefined);
  console.log(
    `| Gate | Next prompt reaches Claude after | Delay, as a share of the review |\n| --- | --- | --- |`,
  );
  console.log(`| No plugin | ${floor.toFixed(0)} ms | |`);
  for (const mode of ["background", "wait"]) {
    const time = await timeNextPrompt(mode);
    const share = ((time - floor) / REVIEW_MS) * 100;
    console.log(`| \`${mode}\` | ${time.toFixed(0)} ms | ${share.toFixed(1)}% |`);
  }
}

/** From Claude's last words to its model's next request, in interactive Claude Code. */
async function timeNextPrompt(mode: string | undefined): Promise<number> {
  const machine = await Machine.start();
  try {
    const { root: cwd } = await createLargeRepository(
      join(machine.root, "repo"),
      machine.env,
      1000,
    );
    if (mode)
      await succeed(machine.cli(["setup", "--enable-review-gate", "--gate-mode", mode], { cwd }));
    machine.codex.always(() => setTimeout(REVIEW_MS, reviewAnswer()));
    const terminal = await openTerminal(machine, { cwd, ...(!mode && { args: [] }) });

    const times: number[] = [];
    for (let round = 1; round <= ROUNDS; round++) {
      machine.claude.queue({
        tool: "Bash",
        input: { command: `echo ${round} >> ${fileName(round)}` },
      });
      const finish = machine.claude.queueLate();
      const asked = new Promise<number>((resolve) => {
        machine.claude.queue(() => (resolve(performance.now()), { say: `Answer ${round}.` }));
      });
      await terminal.type(`Edit ${round}.`);
      await terminal.draft(`Question ${round}?`);
      await setTimeout(1000);
      const start = performance.now();
      finish({ say: "Edited." });
      await terminal.press("Enter");
      times.push((await asked) - start);

      await terminal.until(`Answer ${round}.`);
      while (mode && !(await machine.cli(["status"], { cwd })).stdout.includes("approved"))
        await setTimeout(500);
      await setTimeout(1500);
      if (mode && machine.codex.requests.length !== round)
        throw new Error("A turn was not reviewed once.");
    }
    return median(times);
  } finally {
    await machine.close();
  }
}
