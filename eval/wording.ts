import { oneLine } from "../packages/claude-plugin/src/text/clip.ts";
import { count } from "../packages/claude-plugin/src/text/count.ts";
import { GROUPS } from "./case.ts";
import { type Estimate, estimateShare } from "./intervals.ts";
import type { Outcome, Result } from "./results.ts";
import { findsDefect, score, type Score } from "./score.ts";
import type { Trial } from "./trials.ts";

const HEADINGS = [
  "Reviewer",
  "Found",
  "Blocked",
  "False alarms",
  "Twins blocked",
  "Tokens",
  "Seconds",
  "Failed",
];
const TITLES = {
  small: "Small changes",
  buried: "Buried in a large change",
  history: "Real defects from this repository",
  request: "Not what was asked for",
};

export function describeOutcome(trial: Trial, outcome: Outcome): string {
  const subject = `${trial.case.name}, ${trial.variant}, ${trial.reviewer}`;
  if (outcome.kind === "failed") return `${subject}: failed. ${oneLine(outcome.cause, 300)}`;
  const blocked = outcome.blocks ? ", blocked" : "";
  if (trial.variant === "defect")
    return `${subject}: ${findsDefect(outcome, trial.case) ? "found" : "missed"}${blocked}`;
  return `${subject}: ${outcome.findings.length > 0 ? "false alarm" : "no alarm"}${blocked}`;
}

/** A table for each group of cases, since their costs and difficulty are not comparable. */
export function renderScores(trials: Trial[], results: Result[]): string {
  const tables = GROUPS.flatMap((name) => {
    const group = trials.filter((trial) => trial.case.group === name);
    const scores = score(group, results);
    const scored = scores[0]?.cases ?? 0;
    if (scored === 0) return [];
    const total = new Set(group.map((trial) => trial.case)).size;
    return `${TITLES[name]}, ${scored} of ${count(total, "case")}\n\n${renderTable(scores)}`;
  });
  if (tables.length === 0) return "No case has all its answers yet, so there are no scores.";
  const legend = "Tokens and seconds are medians for one review. Brackets hold 95% intervals.";
  return [...tables, legend].join("\n\n");
}

function renderTable(scores: Score[]): string {
  const rows = scores.map(({ reviewer, cases, twins, tokens, seconds, failures, ...counts }) => [
    reviewer,
    renderShare(counts.found, cases),
    renderShare(counts.blocked, cases),
    renderShare(counts.falseAlarms, twins),
    renderShare(counts.twinsBlocked, twins),
    renderMedian(tokens, (value) => Math.round(value).toLocaleString("en-US")),
    renderMedian(seconds, (value) => value.toFixed(1)),
    String(failures),
  ]);
  const widths = HEADINGS.map((heading, at) =>
    Math.max(heading.length, ...rows.map((row) => row[at]?.length ?? 0)),
  );
  return [HEADINGS, widths.map((width) => "-".repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(" | ")} |`)
    .join("\n");
}

function renderShare(part: number, total: number): string {
  if (total === 0) return "no twins";
  const { low, high } = estimateShare(part, total);
  return `${part}/${total} (${Math.round(low * 100)}–${Math.round(high * 100)}%)`;
}

function renderMedian(estimate: Estimate | undefined, format: (value: number) => string): string {
  if (!estimate) return "unknown";
  return `${format(estimate.value)} (${format(estimate.low)}–${format(estimate.high)})`;
}
