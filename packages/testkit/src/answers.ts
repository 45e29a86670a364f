export interface BuiltInFinding {
  title: string;
  priority: number | null;
  /** Absolute, as Codex asks its reviewer to write it. */
  path: string;
  line: number;
  body?: string;
}

/** A reply in the shape that Codex's built-in reviewer asks the model for. */
export function builtInAnswer(
  findings: BuiltInFinding[] = [],
  explanation?: string,
): { say: string } {
  const clean = findings.length === 0;
  const answer = {
    findings: findings.map(({ title, priority, path, line, body = "It breaks." }) => ({
      title,
      body,
      priority,
      confidence_score: 0.9,
      code_location: { absolute_file_path: path, line_range: { start: line, end: line } },
    })),
    overall_correctness: clean ? "patch is correct" : "patch is incorrect",
    overall_explanation:
      explanation ?? (clean ? "The change is sound." : "The change has a problem."),
    overall_confidence_score: 0.8,
  };
  return { say: JSON.stringify(answer) };
}

/** A reply in the shape that the adversarial review and the gate ask for. */
export function reviewAnswer(findings: object[] = [], changes: object = {}): { say: string } {
  const clean = findings.length === 0;
  const answer = {
    verdict: clean ? "approve" : "needs-attention",
    summary: clean ? "The change is sound." : "The change has a problem.",
    findings: findings.map((finding) => ({
      severity: "high",
      title: "Wrong value",
      body: "It breaks.",
      file: "a.txt",
      line_start: 1,
      line_end: 1,
      confidence: 0.9,
      recommendation: "Use the right value.",
      ...finding,
    })),
    next_steps: [],
    ...changes,
  };
  return { say: JSON.stringify(answer) };
}

/** A file for findings to point into: "line 1" to "line 40", with `changes` by line number. An empty change removes its line. */
export function lines(changes: Record<number, string> = {}): string {
  return Array.from({ length: 40 }, (_, index) => changes[index + 1] ?? `line ${index + 1}`)
    .flatMap((line) => (line ? `${line}\n` : []))
    .join("");
}

/** The fields of a finding on one line. */
export function at(line: number, more: object = {}): object {
  return { line_start: line, line_end: line, ...more };
}
