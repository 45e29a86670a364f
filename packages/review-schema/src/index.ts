export { type Comparison, compareReports } from "./compare.ts";
export { type Rdjson, toRdjson } from "./export/rdjson.ts";
export { toSarif } from "./export/sarif.ts";
export { fingerprintFindings } from "./fingerprint.ts";
export { reviewOutputSchema } from "./output-schema.ts";
export { parseReport, parseReview, ReviewSchemaError } from "./parse.ts";
export { describeQuote } from "./quote.ts";
export {
  type CompleteReport,
  type FileCoverage,
  isComplete,
  type Report,
  type ReportFinding,
  reportSchema,
  type RequestQuote,
} from "./report.ts";
export { type Finding, type Review, reviewSchema, type Verdict } from "./review.ts";
export { type Severity, severities, sortFindings } from "./severity.ts";
export { toReport } from "./to-report.ts";
