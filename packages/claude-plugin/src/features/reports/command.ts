import { writeFileSync } from "node:fs";
import {
  findWorkspace,
  repositoryName,
  type Workspace,
} from "@codex-cc/git-snapshot/internal/workspace";
import { withExistingFiles } from "@codex-cc/review-engine";
import type { Report } from "@codex-cc/review-schema";
import { findResumeOptions } from "../../codex/resume.ts";
import { shellStyle, suggestionStyle } from "../../options/suggest-command.ts";
import { type Format, formatOf, isExportFormat, type Request } from "../../options/table.ts";
import { type Context, noteWarnings, type Outcome } from "../../runtime/context.ts";
import { messageOf, refusal } from "../../runtime/failure.ts";
import { printable, printableJson } from "../../text/escape.ts";
import { paragraphs } from "../../text/markdown.ts";
import { readFindings, toPresentFindings } from "../findings/index.ts";
import { exportReports } from "./export.ts";
import { renderReportList } from "./list.ts";
import type { ReportsOptions } from "./options.ts";
import { selectReports } from "./select.ts";
import { describeCost, renderReport, renderReportFooter } from "./wording.ts";

export async function reports(
  { options, text: id }: Request<ReportsOptions>,
  context: Context,
): Promise<Outcome> {
  const workspace = findWorkspace(options.cwd ?? context.cwd);
  const format = formatOf(options);
  if (format === "text" && !options.format && /\.html?$/i.test(options.output ?? "")) {
    throw refusal("--output names a web page, but the format is text. Add --format html.");
  }
  if (!id && isExportFormat(format)) {
    throw refusal(
      `--format ${format} needs one report: codex-cc reports latest --format ${format}.`,
    );
  }
  const selection = selectReports(context.home, workspace, id, options);
  const { isPartial, ...list } = selection;
  const one = id ? list.reports[0] : undefined;
  if (one || format !== "json") noteWarnings(list.warnings, context.progress);

  const outcome: Outcome = one
    ? await showReport(one, format, workspace, context)
    : { json: list, text: "" };
  if (!one && format === "text") {
    const suggest = shellStyle(context, workspace.root);
    outcome.text = renderReportList(repositoryName(workspace), list.reports, isPartial, suggest);
  }
  if (format === "html") {
    const { writeDashboard } = await import("./dashboard.ts");
    outcome.document = await writeDashboard(workspace, selection, context);
  }
  return options.output ? writeTo(options.output, outcome, format === "json") : outcome;
}

async function showReport(
  report: Report,
  format: Format,
  workspace: Workspace,
  context: Context,
): Promise<Outcome> {
  if (format === "sarif" && workspace.inGit)
    report = await withExistingFiles(report, workspace.root, context.signal);
  const namesOthers = format === "text" && (report.resolved?.length || report.still_open?.length);
  const known = namesOthers ? (await readFindings(context, workspace)).findings : [];
  return {
    json: report,
    text: renderReport(report, toPresentFindings(known)),
    footer: renderReportFooter(report, {
      cost: describeCost(report),
      suggest: suggestionStyle(context, workspace.root),
      resumeOptions: findResumeOptions(workspace.root, undefined, context.env),
    }),
    document: exportReports([report], format),
  };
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
