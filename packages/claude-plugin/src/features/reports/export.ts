import { type Report, toRdjson, toSarif } from "@codex-cc/review-schema";
import type { Format } from "../../options/table.ts";
import { printableJson } from "../../text/escape.ts";

/** The report in a format that other tools read, if that is what was asked for. */
export function exportReport(report: Report, format: Format): string | undefined {
  if (format !== "sarif" && format !== "rdjson") return undefined;
  return `${printableJson(format === "sarif" ? toSarif(report) : toRdjson(report), 2)}\n`;
}
