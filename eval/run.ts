import pLimit from "p-limit";
import { withProject } from "./project.ts";
import { appendResult } from "./results.ts";
import { review, type Settings } from "./reviewers.ts";
import type { Trial } from "./trials.ts";
import { describeOutcome } from "./wording.ts";

/** So many in a row mean a spent quota or a lost connection, and not one hard case. */
const MAX_FAILURES_IN_A_ROW = 3;

/** Runs the trials, and saves each outcome as it comes. */
export async function runTrials(
  trials: Trial[],
  { jobs, results, ...settings }: Settings & { jobs: number; results: string },
): Promise<void> {
  let [finished, failuresInARow] = [0, 0];
  await pLimit(jobs).map(trials, async (trial) => {
    if (settings.signal.aborted || failuresInARow >= MAX_FAILURES_IN_A_ROW) return;
    const { variant, reviewer, key } = trial;
    const outcome = await withProject(trial.case, variant, (project) =>
      review(reviewer, project, settings),
    );
    // Ctrl-C is not the reviewer's failure.
    if (settings.signal.aborted && outcome.kind === "failed") return;
    appendResult(results, { case: trial.case.name, variant, reviewer, key, outcome });
    failuresInARow = outcome.kind === "failed" ? failuresInARow + 1 : 0;
    console.error(`[${++finished}/${trials.length}] ${describeOutcome(trial, outcome)}`);
  });
  if (failuresInARow >= MAX_FAILURES_IN_A_ROW)
    console.error(`Stopped, because ${failuresInARow} reviews in a row failed.`);
}
