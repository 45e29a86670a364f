// `pnpm eval`. README.md explains the method.
import { createInterface } from "node:readline";
import { count } from "../packages/claude-plugin/src/text/count.ts";
import { loadCases } from "./cases.ts";
import { parseOptions, USAGE } from "./options.ts";
import { countModelCalls, hashBundle, requireCodex } from "./prepare.ts";
import { Refusal } from "./refusal.ts";
import { readResults } from "./results.ts";
import { runTrials } from "./run.ts";
import { findAnswer, planTrials } from "./trials.ts";
import { renderScores } from "./wording.ts";

const interruption = new AbortController();
for (const name of ["SIGINT", "SIGTERM"]) process.on(name, () => interruption.abort());

try {
  process.exitCode = await evaluate(process.argv.slice(2), interruption.signal);
} catch (error) {
  if (error instanceof Refusal) console.error(error.message);
  else if (!interruption.signal.aborted) throw error;
  process.exitCode = error instanceof Refusal ? 2 : 1;
}

async function evaluate(args: string[], signal: AbortSignal): Promise<number> {
  const { cases, reviewers, model, effort, jobs, results, yes, help } = parseOptions(
    args,
    loadCases(),
  );
  const [sample] = cases;
  if (help || !sample) {
    console.log(USAGE);
    return 0;
  }
  const codexVersion = await requireCodex(sample, signal);
  const trials = planTrials(cases, reviewers, {
    model,
    effort,
    codexVersion,
    bundle: hashBundle(),
  });
  const findPending = () => {
    const saved = readResults(results);
    return trials.filter((trial) => !findAnswer(trial, saved));
  };

  const pending = findPending();
  if (pending.length > 0) {
    const calls = await countModelCalls(pending, signal);
    console.error(
      `${count(trials.length, "review")} of ${count(cases.length, "case")}, of which ${trials.length - pending.length} are saved in ${results}.\n` +
        `To run ${pending.length} takes ${count(calls, "model call")} from your Codex quota. A call is one run of Codex, which may make several requests.`,
    );
    if (yes || (await confirm(signal)))
      await runTrials(pending, { model, effort, jobs, results, signal });
    else console.error("\nNo model was called. To start without being asked, add --yes.");
  }

  console.log(
    `\nCodex ${codexVersion}, model ${model ?? "as configured"}, effort ${effort ?? "as configured"}\n`,
  );
  console.log(renderScores(trials, readResults(results)));
  const left = findPending().length;
  if (left > 0)
    console.error(`\nRun the same command again for the ${count(left, "review")} left.`);
  return left > 0 ? 1 : 0;
}

async function confirm(signal: AbortSignal): Promise<boolean> {
  process.stderr.write("Go on? [y/N] ");
  for await (const line of createInterface({ input: process.stdin, signal }))
    return /^y(es)?$/i.test(line.trim());
  return false;
}
