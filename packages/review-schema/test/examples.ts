import {
  type Finding,
  fingerprintFindings,
  type Report,
  type ReportFinding,
  type Review,
  ReviewSchemaError,
} from "../src/index.ts";

export type Draft = Omit<ReportFinding, "fingerprint">;

export const finding: Finding = {
  severity: "high",
  title: "Division by zero",
  body: "An empty list has length 0.",
  file: "src/mean.ts",
  line_start: 3,
  line_end: 4,
  confidence: 0.8,
  recommendation: "Refuse an empty list.",
};

export const review: Review = {
  verdict: "needs-attention",
  summary: "One defect.",
  findings: [finding],
  next_steps: ["Add a test."],
};

export function draft(fields: Partial<Draft> = {}): Draft {
  const excerpt = "const total = sum(list);\nreturn total / list.length;";
  return { ...finding, grounded: true, excerpt, ...fields };
}

export function report(drafts: Draft[] = [draft()], fields: Partial<Report> = {}): Report {
  return {
    schema_version: 1,
    id: "r1",
    created_at: "2026-06-30T12:00:00.000Z",
    kind: "adversarial",
    repository: "shop",
    branch: "main",
    target: { kind: "uncommitted", base: null, head: null, files: 1, unseen: [] },
    thread_id: null,
    usage: { input_tokens: 20, cached_input_tokens: 5, output_tokens: 10 },
    ...review,
    findings: fingerprintFindings(drafts),
    ...fields,
  };
}

export const approved = report([], { verdict: "approve" });
export const textOnly = report([], { verdict: null, findings: null, summary: "Some prose." });
export const notReviewed = report([], {
  verdict: "not-reviewed",
  summary: "Nothing was read.",
  raw_text: "Looks fine.",
});

/** The facts of the error that `read` throws. Any other outcome fails the test. */
export function refusal(read: () => unknown) {
  try {
    read();
  } catch (error) {
    if (!(error instanceof ReviewSchemaError)) throw error;
    return { code: error.code, path: error.path, message: error.message };
  }
  throw new Error("The input was accepted.");
}
