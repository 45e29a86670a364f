import { isComplete, type Report, type ReportFinding, sortFindings } from "@codex-cc/review-schema";
import type { Entry } from "../history.ts";
import { type Html, html } from "../html.ts";
import { branchName, formatNumber, formatTime, KIND_NAMES, plural } from "../wording.ts";
import { filterAttributes } from "./filters.ts";
import { renderFinding } from "./finding.ts";
import { renderCount, renderList } from "./list.ts";

interface Group {
  heading: string;
  tally: string;
  findings: ReportFinding[];
}

const TARGET_NAMES: Record<Report["target"]["kind"], string> = {
  uncommitted: "Uncommitted changes",
  branch: "Changes on the branch",
  commit: "One commit",
  gate: "Changes since the gate's baseline",
};

/** Every review, with what changed since the one before it. */
export function renderHistory(entries: readonly Entry[]): Html {
  return html`<section id="history">
    <h2>History ${renderCount(entries.length)}</h2>
    <p class="muted">
      Each review is compared with the last completed one of its kind on its branch. A finding that
      is no longer reported may not be fixed.
    </p>
    ${renderList(entries.map(renderReview), 20)}
  </section>`;
}

/** The reviews that gave no verdict, if there are any. */
export function renderIncomplete(entries: readonly Entry[]): Html | null {
  const incomplete = entries.filter(({ report }) => !isComplete(report));
  if (incomplete.length === 0) return null;
  return html`<section id="incomplete">
    <h2>Did not complete ${renderCount(incomplete.length)}</h2>
    <p class="muted">These gave no verdict to rely on, so they neither open nor close findings.</p>
    ${renderList(incomplete.map(renderReview), 5)}
  </section>`;
}

function renderReview(entry: Entry): Html {
  const { report, changes } = entry;
  const groups = toGroups(entry).filter(({ findings }) => findings.length > 0);
  const tallies = groups.map(({ tally, findings }) => `${findings.length} ${tally}`).join(", ");
  return html`<li class="review" ${filterAttributes([report])}>
    <details>
      <summary>
        <time class="muted" datetime="${report.created_at}">${formatTime(report.created_at)}</time>
        ${renderVerdict(report)}
        <span>${KIND_NAMES[report.kind]}</span>
        <code>${branchName(report)}</code>
        <span class="gist muted"
          >${isComplete(report) ? tallies || "No findings" : report.summary}</span
        >
      </summary>
      <div class="detail">
        <p class="prose">${report.summary}</p>
        ${
          report.raw_text &&
          html`<h3>What Codex said</h3>
            <p class="prose">${report.raw_text}</p>`
        }
        ${groups.map(renderGroup)} ${renderItems("Next steps", report.next_steps)}
        ${renderItems("Not seen by the reviewer", report.target.unseen)}
        <p class="muted">${describe(report, changes?.since)} Report <code>${report.id}</code></p>
      </div>
    </details>
  </li>`;
}

function toGroups({ report, changes }: Entry): Group[] {
  if (!changes) {
    const findings = report.findings ?? [];
    return [{ heading: "Findings", tally: "found, not compared", findings }];
  }
  return [
    { heading: "New", tally: "new", findings: changes.new },
    { heading: "Persisting", tally: "persisting", findings: changes.persisting },
    {
      heading: "No longer reported",
      tally: "no longer reported",
      findings: changes.noLongerReported,
    },
  ];
}

function renderVerdict(report: Report): Html {
  if (report.verdict === "not-reviewed") return html`<b class="warn">Not reviewed</b>`;
  if (!isComplete(report)) return html`<b class="warn">Text only</b>`;
  if (report.verdict === "approve") return html`<b class="good">Approved</b>`;
  return html`<b>Needs attention</b>`;
}

function renderGroup({ heading, findings }: Group): Html {
  return html`<div class="group">
    <h3>${heading}</h3>
    <ul class="card rows">
      ${sortFindings(findings).map((finding) => renderFinding(finding))}
    </ul>
  </div>`;
}

function renderItems(heading: string, items: readonly string[]): Html | null {
  if (items.length === 0) return null;
  return html`<h3>${heading}</h3>
    <ul>
      ${items.map((item) => html`<li class="prose">${item}</li>`)}
    </ul>`;
}

function describe({ target, usage }: Report, since: Report | undefined): string {
  const sentences = [
    `${TARGET_NAMES[target.kind]}, ${plural(target.files, "file")}.`,
    since && `Compared with the review of ${formatTime(since.created_at)}.`,
    usage &&
      `${formatNumber(usage.input_tokens)} tokens in, ${formatNumber(usage.output_tokens)} out.`,
  ];
  return sentences.filter(Boolean).join(" ");
}
