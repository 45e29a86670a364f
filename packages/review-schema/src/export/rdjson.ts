import type { Report } from "../report.ts";
import { isDismissed, listDiagnostics, TOOL_NAME } from "./diagnostics.ts";

/** The part of reviewdog's diagnostic format that a report uses. */
export interface Rdjson {
  source: { name: string };
  diagnostics: {
    message: string;
    severity: "ERROR" | "WARNING" | "INFO";
    code: { value: string };
    location?: { path: string; range: { start: { line: number }; end: { line: number } } };
  }[];
}

const SEVERITIES = { error: "ERROR", warning: "WARNING", note: "INFO" } as const;

/** Converts a report for `reviewdog -f=rdjson`. The format cannot mark a dismissed finding, so it is left out. */
export function toRdjson(report: Report): Rdjson {
  const counted = listDiagnostics(report).filter((each) => !isDismissed(each));
  return {
    source: { name: TOOL_NAME },
    diagnostics: counted.map(({ rule, level, message, location }) => ({
      message,
      severity: SEVERITIES[level],
      code: { value: rule },
      ...(location && {
        location: {
          path: location.file,
          // Without columns, a range includes its last line.
          range: { start: { line: location.start }, end: { line: location.end } },
        },
      }),
    })),
  };
}
