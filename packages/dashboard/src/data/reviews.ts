import { isComplete, type Report } from "@codex-cc/review-schema";
import { describeReason } from "@codex-cc/review-schema/internal";
import { branchName, plural } from "../wording.ts";
import {
  hasClearAnswer,
  type Mention,
  type Outcome,
  type PageData,
  type ReviewRow,
} from "./rows.ts";

const MAX_NAMED_FILES = 20;

const TARGET_NAMES: Record<Report["target"]["kind"], string> = {
  uncommitted: "Uncommitted changes",
  branch: "Changes on the branch",
  commit: "One commit",
  gate: "The session's work",
};

/** `reports` are newest first, and `mentions` has an entry for each. */
export function toReviewRows(reports: Report[], mentions: Mention[][]): ReviewRow[] {
  const outstanding = findOutstanding(reports);
  return reports.map((report, at) => {
    const { id, kind, usage, summary, target } = report;
    const [branch, outcome] = [branchName(report), outcomeOf(report)];
    return {
      id,
      kind,
      usage,
      summary,
      time: Date.parse(report.created_at),
      durationMs: report.duration_ms ?? null,
      model: report.model ?? null,
      hasBlocked: report.blocked ?? null,
      isBlockedForEdits: report.blocked_for === "later-edits",
      isOfPlan: target.source === "plan",
      branch,
      outcome,
      isOutstanding: outstanding.has(report),
      target: describeTarget(target),
      coverage: countFiles(report),
      notes: notesOf(report).filter(({ text }) => text !== ""),
      mentions: mentions[at] ?? [],
    };
  });
}

/** A file that a review skipped, or left to earlier ones, is not one that it was to read. */
export function listFilesOfReviews(reports: Report[]): PageData["files"] {
  const files = new Map<string, number[]>();
  for (const [at, { coverage }] of reports.entries()) {
    const own = (coverage ?? []).filter(({ state }) => state === "reviewed" || state === "unread");
    for (const path of own.flatMap((file) => [file.path, file.renamed_from ?? []].flat()))
      if (!files.get(path)?.push(at)) files.set(path, [at]);
  }
  return [...files];
}

function describeTarget({ kind, source, files }: Report["target"]): string {
  if (source === "plan") return "A plan";
  return `${source === "index" ? "Staged changes" : TARGET_NAMES[kind]}, ${plural(files, "changed file")}`;
}

/** The reviews with no clear answer, less those whose files a later review on their branch has answered for. */
function findOutstanding(reports: Report[]): Set<Report> {
  const answered = new Set<string>();
  const outstanding = new Set<Report>();
  for (const report of reports) {
    const { branch, coverage, binding = true } = report;
    const kind = report.target.source === "plan" ? "plan" : report.kind;
    const paths = (coverage ?? []).flatMap(({ path, state }) => (state === "skipped" ? [] : path));
    const keysFor = (isBinding: boolean, subjects: (string | { kind: string })[]) =>
      subjects.map((subject) => JSON.stringify([branch, isBinding, subject]));
    if (hasClearAnswer({ outcome: outcomeOf(report) })) {
      // A review that is not binding, such as one with a focus, answers only for others like it.
      for (const isBinding of [false, binding])
        for (const key of keysFor(isBinding, [...paths, { kind }])) answered.add(key);
    } else {
      // If the report lists no files, a later review of the same kind answers for it.
      const needed = keysFor(binding, coverage?.length ? paths : [{ kind }]);
      if (needed.some((key) => !answered.has(key))) outstanding.add(report);
    }
  }
  return outstanding;
}

function outcomeOf(report: Report): Outcome {
  if (report.verdict === "not-reviewed") return "not-reviewed";
  if (!isComplete(report)) return "text-only";
  if (report.verdict === "approve") return "approved";
  return report.findings.length > 0 ? "needs-attention" : "unexplained";
}

function countFiles({ coverage, target }: Report): ReviewRow["coverage"] {
  if (!coverage) return { reviewed: null, earlier: 0, skipped: target.unseen.length, unread: 0 };
  const inState = (wanted: string) => coverage.filter(({ state }) => state === wanted).length;
  return {
    reviewed: inState("reviewed"),
    earlier: inState("earlier"),
    skipped: inState("skipped"),
    unread: inState("unread"),
  };
}

function notesOf(report: Report): ReviewRow["notes"] {
  const { coverage, target, raw_text = "", next_steps, warnings = [], binding } = report;
  const filesIn = (wanted: string) =>
    (coverage ?? []).flatMap(({ path, state, reason }) =>
      state === wanted ? `${path} (${describeReason(reason)})` : [],
    );
  const notBinding =
    "It was of a plan, it had a focus, or Claude chose its model or effort, so it resolves nothing.";
  return [
    { heading: "Warnings", text: warnings.join("\n") },
    { heading: "What Codex said", text: raw_text },
    { heading: "Next steps", text: next_steps.join("\n") },
    { heading: "Unread", text: listFiles(filesIn("unread")) },
    { heading: "Skipped", text: listFiles(coverage ? filesIn("skipped") : target.unseen) },
    { heading: "Not binding", text: binding === false ? notBinding : "" },
  ];
}

function listFiles(names: string[]): string {
  const more = names.length - MAX_NAMED_FILES;
  return [...names.slice(0, MAX_NAMED_FILES), ...(more > 0 ? [`… and ${more} more`] : [])].join(
    "\n",
  );
}
