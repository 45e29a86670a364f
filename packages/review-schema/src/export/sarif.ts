import type { Invocation, Log, ReportingDescriptor, Result } from "sarif";
import type { Report } from "../report.ts";
import { severities } from "../severity.ts";
import {
  type Diagnostic,
  hasSucceeded,
  listDiagnostics,
  type Location,
  paragraphs,
  RULES,
  TOOL_NAME,
} from "./diagnostics.ts";

type ExistingFiles = NonNullable<Report["existing_files"]>;

/** The repository's root, for a report that names no file at all. */
const ROOT = ".";

const FINDING_HELP =
  "A model reported this, so check it against the code. The alert's message has its reasons, and any fix that it recommends.";
const REVIEW_HELP =
  "This is about the whole review, and not the line that it is shown at. The alert's message has the cause. Deal with that, and run the review again.";

/** Converts a report to a SARIF 2.1.0 log with one run. */
export function toSarif(report: Report): Log {
  const diagnostics = listDiagnostics(report);
  const rules = [...new Set(diagnostics.map(({ rule }) => rule))].map(toRule);
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: TOOL_NAME, rules } },
        invocations: [toInvocation(report)],
        // A failed review is among the results too, because many viewers show nothing else.
        results: diagnostics.map((diagnostic) => toResult(diagnostic, report)),
        properties: { id: report.id, kind: report.kind, verdict: report.verdict },
      },
    ],
  };
}

function toRule(id: Diagnostic["rule"]): ReportingDescriptor {
  const help = severities.some((severity) => severity === id) ? FINDING_HELP : REVIEW_HELP;
  return {
    id,
    shortDescription: { text: RULES[id] },
    fullDescription: { text: `${RULES[id]}. ${help}` },
    help: { text: help },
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

function toResult(diagnostic: Diagnostic, report: Report): Result {
  const { rule, level, message, location, finding } = diagnostic;
  const place = placeDiagnostic(diagnostic, report);
  const origin =
    location && place !== location
      ? `It is about ${location.file}:${location.start}-${location.end}, which the reviewed files do not have, so it is shown here.`
      : undefined;
  return {
    ruleId: rule,
    level,
    message: { text: paragraphs(message, origin) },
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri: toUri(place.file), uriBaseId: "%SRCROOT%" },
          region: { startLine: place.start, endLine: place.end },
        },
      },
    ],
    partialFingerprints: {
      // GitHub matches alerts by this. Its own is a hash of the line, which would merge results that share one.
      primaryLocationLineHash: finding?.fingerprint ?? rule,
      ...(finding && { "reviewFinding/v1": finding.fingerprint }),
    },
    ...(finding && {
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

/**
 * Gives a diagnostic a place that exists, because GitHub refuses a whole log for one result without
 * a location. It returns the diagnostic's own `location` if that will do.
 */
function placeDiagnostic({ location, finding }: Diagnostic, report: Report): Location {
  const files = (report.existing_files ?? guessExistingFiles(report)).filter(
    ({ lines }) => lines !== 0,
  );
  const own = files.find(({ path }) => path === finding?.file);
  if (!own || !location) return { file: (own ?? files[0])?.path ?? ROOT, start: 1, end: 1 };
  const last = own.lines ?? Infinity;
  if (location.end <= last) return location;
  return { file: own.path, start: Math.min(location.start, last), end: last };
}

/** Some of these may be deleted, but an older report does not say which. */
function guessExistingFiles({ findings, coverage, target }: Report): ExistingFiles {
  const cited = (findings ?? []).flatMap(({ file, grounded }) => (grounded ? file : []));
  const changed = coverage?.[0]?.path ?? target.unseen[0] ?? [];
  return cited.concat(changed).map((path) => ({ path, lines: null }));
}
