import { writeFileSync } from "node:fs";
import { findWorkspace, repositoryName, type Workspace } from "@codex-cc/git-snapshot/internal";
import type { Report } from "@codex-cc/review-schema";
import { formatOf, type Request } from "../../options/table.ts";
import { type Context, noteWarnings, type Outcome } from "../../runtime/context.ts";
import { Failure, messageOf, refusal } from "../../runtime/failure.ts";
import { quote } from "../../text/clip.ts";
import { printable, printableJson } from "../../text/escape.ts";
import { paragraphs } from "../../text/markdown.ts";
import { followFindings, toPresentFindings } from "../findings/index.ts";
import { listReports, readReport } from "../saved-reports/index.ts";
import { exportReport } from "./export.ts";
import type { ReportsOptions } from "./options.ts";
import { renderReport, renderReportFooter, renderReportList } from "./wording.ts";

export async function reports(
  { options, text: id }: Request<ReportsOptions>,
  context: Context,
): Promise<Outcome> {
  const workspace = findWorkspace(options.cwd ?? context.cwd);
  const repository = repositoryName(workspace);
  const format = formatOf(options);
  if (format === "text" && !options.format && /\.html?$/i.test(options.output ?? "")) {
    throw refusal("--output names a web page, but the format is text. Add --format html.");
  }
  const one = id ? findReport(context.home, workspace, id) : undefined;
  if (!one && (format === "sarif" || format === "rdjson")) {
    throw refusal(`--format ${format} needs one report: codex-cc reports <id> --format ${format}.`);
  }
  const list = one ? { reports: [one], warnings: [] } : listReports(context.home, workspace);
  if (format !== "json") noteWarnings(list.warnings, context.progress);
  const namesOthers = format === "text" && (one?.resolved?.length || one?.still_open?.length);
  const known = namesOthers ? (await followFindings(context, workspace)).findings : [];

  const outcome: Outcome = one
    ? {
        json: one,
        text: renderReport(one, toPresentFindings(known)),
        footer: renderReportFooter(one, false),
        document: exportReport(one, format),
      }
    : { json: list, text: format === "text" ? renderReportList(repository, list.reports) : "" };
  if (format === "html") {
    const { writeDashboard } = await import("./dashboard.ts");
    outcome.document = await writeDashboard(workspace, list, Boolean(one), context);
  }
  return options.output ? writeTo(options.output, outcome, format === "json") : outcome;
}

function findReport(home: string, workspace: Workspace, id: string): Report {
  const stored = readReport(home, workspace, id);
  if (stored.kind === "found") return stored.value;
  if (stored.kind === "damaged")
    throw new Failure(
      "state-damaged",
      `${stored.problem} Run the review again, or update codex-cc.`,
    );
  throw refusal(`This repository has no report ${quote(id)}. codex-cc reports lists them.`);
}

function writeTo(
  file: string,
  { json, text, footer, document }: Outcome,
  asJson: boolean,
): Outcome {
  const content =
    document ?? `${asJson ? printableJson(json, 2) : printable(paragraphs(text, footer))}\n`;
  try {
    writeFileSync(file, content);
  } catch (error) {
    throw refusal(
      `--output cannot be written (${messageOf(error)}). Choose a file in a folder that exists.`,
    );
  }
  return { json: { output: file }, text: `Wrote ${file}` };
}
