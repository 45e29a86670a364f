import type { Finding, Report, Severity } from "@codex-cc/review-schema";
import { showInvisibleCharacters } from "./html.ts";

export const SEVERITY_NAMES: Record<Severity, string> = {
  critical: "Critical",
  high: "High",
  medium: "Medium",
  low: "Low",
};

export const KIND_NAMES: Record<Report["kind"], string> = {
  review: "Built-in",
  adversarial: "Adversarial",
  gate: "Gate",
};

// A fixed locale and zone, so that the page reads the same wherever it is made or opened.
const times = new Intl.DateTimeFormat("en-GB", {
  dateStyle: "medium",
  timeStyle: "short",
  timeZone: "UTC",
});
const days = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeZone: "UTC" });
const numbers = new Intl.NumberFormat("en");

export function formatTime(time: number): string {
  return times.format(time);
}

export function formatDay(time: number): string {
  return days.format(time);
}

export function formatNumber(value: number): string {
  return numbers.format(value);
}

export function plural(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** As the page shows it, so that the filter's value matches. Git allows no branch called "no branch". */
export function branchName({ branch }: Pick<Report, "branch">): string {
  return showInvisibleCharacters(branch ?? "no branch");
}

export function locationOf({ file, line_start: start, line_end: end }: Finding): string {
  return start === end ? `${file}:${start}` : `${file}:${start}-${end}`;
}

export function cut(text: string, limit: number): string {
  return text.length > limit ? `${text.slice(0, limit).replace(/\p{Surrogate}$/u, "")}…` : text;
}
