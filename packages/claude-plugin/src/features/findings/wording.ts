// Plain enough for a terminal, and valid Markdown for Claude Code.
import { showPath } from "@codex-cc/git-snapshot/internal/snapshots";
import { type CheckedFinding, PROPOSAL_FILE } from "@codex-cc/review-engine";
import { describeQuote } from "@codex-cc/review-schema";
import { oneLine } from "../../text/clip.ts";
import { count } from "../../text/count.ts";
import { fenced, paragraphs } from "../../text/markdown.ts";
import type { PresentFinding } from "./present.ts";

/** Reports of the first release have no ids. */
type ShownFinding = CheckedFinding & { id?: string };
type NamedFinding = Pick<
  ShownFinding,
  "id" | "severity" | "title" | "file" | "line_start" | "line_end" | "grounded"
>;

/** `remark` says how it stands, such as "still open". */
export function renderFinding(finding: ShownFinding, index: number, remark?: string): string {
  const { id, severity, title, body, confidence, grounded, excerpt, recommendation } = finding;
  const doubt = grounded ? "" : " (ungrounded: these lines are not in the reviewed code)";
  const facts = [
    id && `Finding ${id}${remark ? ` (${remark})` : ""}`,
    codeSpan(locationOf(finding)),
    `confidence ${Math.round(confidence * 100)}%${doubt}`,
  ];
  return paragraphs(
    `## ${index + 1}. [${severity}] ${oneLine(title)}`,
    facts.filter(Boolean).join(", "),
    excerpt !== null && fenced(numbered(excerpt, finding)),
    describeQuote(finding),
    body.trim(),
    recommendation.trim() && `Recommendation: ${recommendation.trim()}`,
  );
}

/** A finding as an item of a list. */
export function summariseFinding(finding: NamedFinding, remark?: string): string {
  const { id, severity, title, grounded } = finding;
  const words = [
    id,
    `[${severity}]`,
    locationOf(finding),
    oneLine(title),
    !grounded && "(ungrounded)",
    remark && `(${remark})`,
  ];
  return `- ${words.filter(Boolean).join(" ")}`;
}

export function quoteReason(reason: string | null | undefined): string {
  return reason ? `reason: ${oneLine(reason, 500)}` : "";
}

export function listUnder(heading: string, items: string[]): string {
  return items.length > 0 ? `## ${heading}\n\n${items.join("\n")}` : "";
}

/** `open` apply to this checkout. The others are counted, or with `showsAll` listed. */
export function renderFindingList(
  open: PresentFinding[],
  others: PresentFinding[],
  showsAll: boolean,
): string {
  const groups = ["Open elsewhere", "Dismissed", "Resolved", "Withdrawn"]
    .map((heading) => ({ heading, members: others.filter((each) => headingOf(each) === heading) }))
    .filter(({ members }) => members.length > 0);
  const remarkOn = ({
    status,
    file,
    branch,
    dismissal_reason,
    withdrawal_reason,
  }: PresentFinding) => {
    if (status !== "open") return quoteReason(dismissal_reason ?? withdrawal_reason);
    return file === PROPOSAL_FILE ? "" : `on ${oneLine(branch ?? "no branch")}`;
  };
  const counts = groups.map(({ heading, members }) => `${members.length} ${heading.toLowerCase()}`);
  return paragraphs(
    open.length > 0
      ? `# ${count(open.length, "open finding")} in this checkout`
      : "No finding is open in this checkout.",
    !showsAll && others.length > 0 && `--all adds the rest: ${counts.join(", ")}.`,
    ...open.map((each, index) =>
      renderFinding(each, index, each.lines_changed ? "edited since; review it again" : ""),
    ),
    ...(showsAll ? groups : []).map(({ heading, members }) =>
      listUnder(
        heading,
        members.map((each) => summariseFinding(each, remarkOn(each))),
      ),
    ),
  );
}

function headingOf({ status, withdrawal_reason }: PresentFinding): string {
  if (status === "resolved") return withdrawal_reason ? "Withdrawn" : "Resolved";
  return status === "open" ? "Open elsewhere" : "Dismissed";
}

function locationOf({ file, line_start, line_end }: NamedFinding): string {
  return `${showPath(file)}:${line_start}${line_end === line_start ? "" : `-${line_end}`}`;
}

function numbered(excerpt: string, { line_start, line_end }: ShownFinding): string {
  const lines = excerpt.split("\n");
  const width = String(line_start + lines.length - 1).length;
  const rows = lines.map((line, at) =>
    `${String(line_start + at).padStart(width)} | ${line}`.trimEnd(),
  );
  return [...rows, ...(line_start + lines.length <= line_end ? ["…"] : [])].join("\n");
}

// Without it, Markdown would turn `__init__.py` into bold text.
function codeSpan(text: string): string {
  return text.includes("`") ? text : `\`${text}\``;
}
