import type { Invocation, Log, Result } from "sarif";
import type { Report } from "../report.ts";
import { type Diagnostic, hasSucceeded, listDiagnostics, TOOL_NAME } from "./diagnostics.ts";

/** Converts a report to a SARIF 2.1.0 log with one run. */
export function toSarif(report: Report): Log {
  const diagnostics = listDiagnostics(report);
  const rules = [...new Set(diagnostics.map(({ rule }) => rule))].map((id) => ({ id }));
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: TOOL_NAME, rules } },
        invocations: [toInvocation(report)],
        // A failed review is among the results too, because many viewers show nothing else.
        results: diagnostics.map(toResult),
        properties: { id: report.id, kind: report.kind, verdict: report.verdict },
      },
    ],
  };
}

function toInvocation(report: Report): Invocation {
  return {
    executionSuccessful: hasSucceeded(report),
    endTimeUtc: new Date(report.created_at).toISOString(),
    toolExecutionNotifications: report.target.unseen.map((path) => ({
      level: "warning",
      message: { text: `The reviewer could not see ${path}.` },
    })),
  };
}

function toResult({ rule, level, message, location, finding }: Diagnostic): Result {
  return {
    ruleId: rule,
    level,
    message: { text: message },
    ...(location && {
      locations: [
        {
          physicalLocation: {
            artifactLocation: { uri: toUri(location.file), uriBaseId: "%SRCROOT%" },
            region: { startLine: location.start, endLine: location.end },
          },
        },
      ],
    }),
    ...(finding && {
      partialFingerprints: { "reviewFinding/v1": finding.fingerprint },
      properties: {
        severity: finding.severity,
        confidence: finding.confidence,
        grounded: finding.grounded,
        ...(finding.id && { id: finding.id }),
      },
    }),
    ...(finding?.status === "dismissed" && {
      suppressions: [
        {
          kind: "external",
          status: "accepted",
          justification: finding.dismissal_reason || "Dismissed by the user.",
        },
      ],
    }),
  };
}

function toUri(path: string): string {
  // JSON can carry half a surrogate pair, on which `encodeURIComponent` throws.
  const wellFormed = path.replace(/\p{Surrogate}/gu, "\uFFFD");
  return wellFormed.split("/").map(encodeURIComponent).join("/");
}
