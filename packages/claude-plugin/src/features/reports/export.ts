import { type Report, toRdjson, toSarif } from "@codex-cc/review-schema";
import type { Format } from "../../options/table.ts";
import { printableJson } from "../../text/escape.ts";

/** The report in a format that other tools read, if that is what was asked for. */
export function exportReport(report: Report, format: Format): string | undefined {
  return exportReports([report], format);
}

/** Any number of reports, as one document. With none it says that nothing was found. */
export function exportReports(reports: Report[], format: Format): string | undefined {
  const tool = { name: "codex-cc" };
  if (format === "sarif") {
    const logs = reports.map(toSarif);
    const runs = logs.flatMap((log) => log.runs);
    const empty = { version: "2.1.0", runs: [{ tool: { driver: tool }, results: [] }] };
    return print(logs[0] ? { ...logs[0], runs } : empty);
  }
  if (format !== "rdjson") return undefined;
  return print({
    source: tool,
    diagnostics: reports.flatMap((each) => toRdjson(each).diagnostics),
  });
}

function print(document: object): string {
  return `${printableJson(document, 2)}\n`;
}
