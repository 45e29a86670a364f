import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { builtInAnswer, checkout, type Machine, reviewAnswer } from "@codex-cc/testkit";
import { loadCases } from "../../eval/cases.ts";

type Request = Machine["codex"]["last"];
type Place = { file: string; line: number };

const cases = loadCases().filter(({ group }) => group === "small");

/** What is in the reviewer's folder, worked out without the places that the scoring uses. */
function inspect(request: Request) {
  const root = /<cwd>(.*)<\/cwd>/.exec(request.history.join("\n"))![1]!;
  const holds = (files: Record<string, string>) =>
    Object.entries(files).every(
      ([file, text]) =>
        existsSync(join(root, file)) && readFileSync(join(root, file), "utf8") === text,
    );
  const { defect, twin = {} } = cases.find(
    ({ after }) => holds(after.defect) || holds(after.twin!),
  )!.after;
  const file = Object.keys(twin).find((name) => twin[name] !== defect[name])!;
  const twinLines = twin[file]!.split("\n");
  const line = defect[file]!.split("\n").findIndex((text, at) => text !== twinLines[at]) + 1;
  return { root, hasDefect: holds(defect), file, line };
}

function reviewer(choose: (seen: ReturnType<typeof inspect>) => Place[]) {
  return (request: Request) => {
    const seen = inspect(request);
    const places = choose(seen);
    if (request.body.text?.format)
      return reviewAnswer(
        places.map(({ file, line }) => ({ file, line_start: line, line_end: line })),
      );
    return builtInAnswer(
      places.map(({ file, line }) => ({
        title: "Wrong",
        priority: 1,
        path: join(seen.root, file),
        line,
      })),
    );
  };
}

export const alwaysRight = reviewer((seen) => (seen.hasDefect ? [seen] : []));
/** It points at the defect's place in the twin, and elsewhere when the defect is there. */
export const alwaysWrong = reviewer((seen) => [seen.hasDefect ? { ...seen, line: 1 } : seen]);
export const silent = reviewer(() => []);

/** Runs what `pnpm eval` runs. */
export function evaluate(machine: Machine, args: string[], input?: string) {
  const { scripts } = JSON.parse(readFileSync(join(checkout, "package.json"), "utf8"));
  const [, ...command] = scripts.eval.split(" ");
  const results = ["--results", join(machine.root, "résultats 1.jsonl")];
  return machine.run(process.execPath, ["--import=tsx", ...command, ...results, ...args], {
    cwd: checkout,
    input,
  });
}

/** The cells of each row of the tables, less the time. */
export function rowsOf(stdout: string) {
  return [...stdout.matchAll(/^\| ([a-z].*) \|$/gm)].map(([, row]) =>
    row!
      .split("|")
      .map((cell) => cell.trim())
      .toSpliced(6, 1),
  );
}
