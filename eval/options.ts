import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { type Case, GROUPS } from "./case.ts";
import { Refusal } from "./refusal.ts";
import { type Reviewer, REVIEWERS } from "./reviewers.ts";

export const USAGE: string = `pnpm eval [options]

Measures how well each reviewer finds and blocks defects, with your Codex login and quota.

  --case <name>      Only this case. Repeatable.
  --group <name>     Only the cases of this one of ${GROUPS.join(", ")}. Repeatable.
  --reviewer <name>  Only this one of ${REVIEWERS.join(", ")}. Repeatable.
  --model <name>     The model for every reviewer. The default is Codex's.
  --effort <level>   Its reasoning effort
  --jobs <n>         Reviews to run at once (1)
  --results <file>   Where answers are kept, and resumed from (eval-results.jsonl)
  --yes              Do not ask before calling the model
  --help             Show this`;

export interface Options {
  cases: Case[];
  reviewers: Reviewer[];
  model: string | undefined;
  effort: string | undefined;
  jobs: number;
  results: string;
  yes: boolean;
  help: boolean;
}

export function parseOptions(args: string[], cases: Case[]): Options {
  const { model, effort, jobs, results, yes, help, ...chosen } = parse(args);
  for (const [name, value] of Object.entries({ model, effort, results }))
    if (value?.trim() === "") throw new Refusal(`--${name} needs a value.`);
  if (!/^[1-9]\d*$/.test(jobs))
    throw new Refusal(`--jobs must be a whole number from 1, not ${JSON.stringify(jobs)}.`);
  const groups = choose("--group", chosen.group, GROUPS, (name) => name);
  const reviewers = choose("--reviewer", chosen.reviewer, REVIEWERS, (name) => name);
  const left = choose("--case", chosen.case, cases, ({ name }) => name).filter(
    ({ group, conversation }) =>
      groups.includes(group) && (!conversation || reviewers.includes("gate")),
  );
  if (left.length === 0)
    throw new Refusal(
      "No case is left. Those about a request are only for the gate, and a shallow clone has none from the history.",
    );
  return {
    cases: left,
    reviewers,
    model,
    effort,
    jobs: Number(jobs),
    results: resolve(results),
    yes,
    help,
  };
}

function parse(args: string[]) {
  const options = {
    group: { type: "string", multiple: true },
    case: { type: "string", multiple: true },
    reviewer: { type: "string", multiple: true },
    model: { type: "string" },
    effort: { type: "string" },
    jobs: { type: "string", default: "1" },
    results: { type: "string", default: "eval-results.jsonl" },
    yes: { type: "boolean", default: false },
    help: { type: "boolean", default: false },
  } as const;
  try {
    // `npm run eval -- --yes` needs the dashes, and pnpm passes them on.
    return parseArgs({ args: args[0] === "--" ? args.slice(1) : args, options }).values;
  } catch (error) {
    throw new Refusal(`${(error as Error).message}\n\n${USAGE}`);
  }
}

function choose<Item>(
  option: string,
  names: string[] | undefined,
  items: readonly Item[],
  nameOf: (item: Item) => string,
): Item[] {
  const known = items.map(nameOf);
  const unknown = names?.find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new Refusal(
      `There is no ${option} ${JSON.stringify(unknown)}. Choose from: ${known.join(", ")}.`,
    );
  return items.filter((item) => names?.includes(nameOf(item)) ?? true);
}
