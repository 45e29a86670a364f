import type { Report } from "@codex-cc/review-schema";
import { type FindingWithStatus, linkFindings } from "./data/findings.ts";
import { pack } from "./data/pack.ts";
import { listFilesOfReviews, toReviewRows } from "./data/reviews.ts";
import type { PageData } from "./data/rows.ts";
import { type Html, html } from "./html.ts";
import { STYLES } from "./styles.ts";
import { renderFilters } from "./view/filters.ts";
import { NO_FILTERS, select } from "./view/select.ts";
import { renderView } from "./view/view.ts";
import { cut, formatTime, plural } from "./wording.ts";

import script from "./script.json" with { type: "json" };

const MAX_BYTES = 1_500_000;
const SMALLEST_SHARE = 1 / 256;
const MAX_WARNINGS = 20;
const LEFT_OUT = "Left out to keep this page small. The report has it.";
const MAX_SHORT_CHARACTERS = 160;

export interface DashboardInput {
  repository: string;
  /** Newest first. */
  reports: Report[];
  /** The ids of the reports to show, if not all. The others still tell each finding's past. */
  shown?: Set<string> | undefined;
  findings: FindingWithStatus[];
  /** One for each saved file that could not be read. */
  warnings: string[];
  /** Folders that must not appear in the page, each with what to write in its place. */
  privateFolders: Record<string, string>;
  generatedAt: Date;
}

type Frame = Pick<DashboardInput, "repository" | "warnings" | "generatedAt" | "shown">;

/** Renders the dashboard as one HTML page that needs no server and no network. */
export async function renderDashboard(input: DashboardInput): Promise<string> {
  const { privateFolders } = input;
  const data = hideFolders(toPageData(input), privateFolders);
  const frame = { ...input, warnings: hideFolders(input.warnings, privateFolders) };
  for (let share = 1; ; share /= 2) {
    const page = await renderPage(shorten(data, share), frame);
    if (new Blob([page]).size <= MAX_BYTES || share <= SMALLEST_SHARE) return page;
  }
}

/** A page of some of the reports has only the findings that they mention. */
function toPageData({ reports, shown, findings: tracked, generatedAt }: DashboardInput): PageData {
  const { findings, mentions } = linkFindings(tracked, reports, generatedAt);
  const isShown = ({ id }: { id: string }) => shown?.has(id) ?? true;
  const reviews = toReviewRows(reports, mentions).filter(isShown);
  const mentioned = new Set(reviews.flatMap((row) => row.mentions.map(({ finding }) => finding)));
  return {
    reviews,
    findings: findings.filter(({ key }) => !shown || mentioned.has(key)),
    files: listFilesOfReviews(reports.filter(isShown)),
  };
}

async function renderPage(data: PageData, frame: Frame): Promise<string> {
  const { repository, warnings, generatedAt, shown } = frame;
  const policy = await contentSecurityPolicy();
  const isEmpty = data.reviews.length + data.findings.length === 0;
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${{ markup: policy }}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Codex reviews: ${repository}</title>
        <link rel="icon" href="data:," />
        ${{ markup: `<style>${STYLES}</style>` }}
      </head>
      <body>
        <header>
          <h1>${repository}</h1>
          <p class="muted">
            Codex reviews as of ${formatTime(generatedAt.getTime())}. Times are UTC.
            ${shown && html`<b class="warn">Only the chosen reviews, and their findings.</b>`}
          </p>
        </header>
        ${warnings.length > 0 && renderWarnings(warnings)}
        ${isEmpty ? renderEmpty() : await renderContent(data)}
      </body>
    </html>`.markup;
}

async function renderContent(data: PageData): Promise<Html> {
  const packed = `<script id="data" type="text/plain">${await pack(data)}</script>`;
  return html`${renderFilters(data)}
    <main>${renderView(select(data, NO_FILTERS))}</main>
    ${{ markup: `${packed}<script>${script}</script>` }}`;
}

function renderWarnings(warnings: readonly string[]): Html {
  return html`<details class="notice" id="warnings" ${warnings.length === 1 && "open"}>
    <summary>${plural(warnings.length, "warning")}: this page may be incomplete</summary>
    <ul>
      ${warnings.slice(0, MAX_WARNINGS).map((warning) => html`<li>${warning}</li>`)}
    </ul>
  </details>`;
}

function renderEmpty(): Html {
  return html`<main class="card empty">
    <h2>No reviews to show yet</h2>
    <p>
      Run <code>/codex:review</code> or <code>/codex:adversarial-review</code> in Claude Code, or
      <code>codex-cc review</code> in a terminal. Then make this page again.
    </p>
  </main>`;
}

/**
 * Allows the page its own script and styles, by their hashes, and nothing else. If escaping ever
 * failed, a report's text still could not run, load or send anything.
 */
async function contentSecurityPolicy(): Promise<string> {
  return [
    "default-src 'none'",
    `script-src 'sha256-${await sha256Base64(script)}'`,
    `style-src 'sha256-${await sha256Base64(STYLES)}'`,
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

async function sha256Base64(text: string): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}

/** Keeps every row and count, but the long texts of only the first `share` of the rows. */
function shorten({ reviews, findings, files }: PageData, share: number): PageData {
  const short = (text: string) => cut(text, MAX_SHORT_CHARACTERS);
  return {
    files,
    reviews: reviews.map((row, at) =>
      at < reviews.length * share
        ? row
        : {
            ...row,
            summary: short(row.summary),
            mentions: row.mentions.map((each) => ({ ...each, title: short(each.title) })),
            notes: [{ heading: "The rest", text: LEFT_OUT }],
          },
    ),
    findings: findings.map((row, at) =>
      at < findings.length * share
        ? row
        : {
            ...row,
            title: short(row.title),
            body: LEFT_OUT,
            quote: "",
            recommendation: "",
            excerpt: null,
          },
    ),
  };
}

/** Replaces folders, such as the user's home, with their short names in every text of a JSON value. */
function hideFolders<Value>(value: Value, names: Record<string, string>): Value {
  // The longest first, since one may lie in another. A root folder says nothing about anybody.
  const folders = Object.keys(names)
    .filter((folder) => /[\\/]./.test(folder))
    .sort((a, b) => b.length - a.length);
  if (folders.length === 0) return value;
  const escaped = folders.map((folder) => folder.replaceAll(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  const pattern = new RegExp(`(?<![\\w.-])(${escaped.join("|")})(?![\\w-])`, "g");
  return JSON.parse(JSON.stringify(value), (_, each: unknown) =>
    typeof each === "string" ? each.replaceAll(pattern, (folder) => names[folder] ?? "") : each,
  ) as Value;
}
