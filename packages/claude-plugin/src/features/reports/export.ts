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
    const [
      first = { version: "2.1.0", runs: [{ tool: { driver: tool }, results: [] }] },
      ...others
    ] = reports.map(toSarif);
    return print({ ...first, runs: [...first.runs, ...others.flatMap(({ runs }) => runs)] });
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
