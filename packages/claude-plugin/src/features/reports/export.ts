import { type Report, toRdjson, toSarif } from "@codex-cc/review-schema";
import type { Format } from "../../options/table.ts";
import { printableJson, withoutWorkflowCommands } from "../../text/escape.ts";
import { toAnnotations } from "./annotations.ts";

/**
 * Any number of reports as one document that other tools read, if `format` is one. With none it says that
 * nothing was found. `advice` says, by a finding's id, how to dismiss it.
 */
export function exportReports(
  reports: Report[],
  format: Format,
  advice: Map<string, string> = new Map(),
): string | undefined {
  if (format === "github") return reports.map((each) => toAnnotations(each, advice)).join("");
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
  return `${withoutWorkflowCommands(printableJson(document, 2))}\n`;
}
