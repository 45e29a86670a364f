import type { FileCoverage, Report, Verdict } from "@codex-cc/review-schema";
import type { NewEvent } from "../findings/events.ts";
import type { Receipt } from "../ledger/receipts.ts";
import { type Objection, settleFindings } from "./findings.ts";
import { failsEveryPart, hasOverflowed, type Judgement } from "./judge.ts";
import type { Plan } from "./plan.ts";
import { issueReceipts } from "./record.ts";
import type { PartResult } from "./run.ts";
import { joinByPart, listWarnings, summarise } from "./summary.ts";

/** The worst first. Prose, which is `null`, may hold findings, so it keeps a change from approval. */
const VERDICTS = ["not-reviewed", "needs-attention", null, "approve"] as const;

type Identity =
  | "schema_version"
  | "id"
  | "created_at"
  | "kind"
  | "repository"
  | "branch"
  | "target";

export interface Conclusion {
  /** A report, less what says when it was made and of what. */
  content: Omit<Report, Identity>;
  /** What the review did to findings. */
  events: NewEvent[];
  receipts: Receipt[];
  /** The ids of the findings on what was sent. The report also has the open ones of `earlier` files. */
  reported: string[];
  objections: Objection[];
  /** The verdict of the parts alone, without the files that were in none. */
  partsVerdict: Verdict | null;
  /** At least one part got a valid answer. */
  hasAnswer: boolean;
  /** Some part answered in prose, so its findings are not among the report's. */
  hasProse: boolean;
  /** The files of the parts that were too long for the model, and could not be split. */
  overflowed: string[];
  /** Of the parts' errors, the one that the user should deal with first. */
  error: Error | undefined;
}

/** Merges the results of a plan's parts, which are in the plan's order. */
export function conclude(plan: Plan, results: PartResult[]): Conclusion {
  const judgements = results.map(({ judgement }) => judgement);
  const verdicts = judgements.map(({ verdict }) => verdict);
  const partsVerdict = VERDICTS.find((each) => verdicts.includes(each)) ?? null;
  const coverage = coverageAfter(plan, judgements);
  const settled = settleFindings(plan, judgements);
  const { findings, objections, stillOpen, upheld, resolved, withdrawn, events } = settled;
  const verdict = decideVerdict(partsVerdict, { ...plan, coverage }, objections);
  const isAllProse = verdicts.length > 0 && verdicts.every((each) => each === null);
  const refusedWords = results.map(({ judgement, said = "" }) =>
    judgement.verdict === "not-reviewed" ? said : "",
  );
  const warnings = listWarnings(plan, results);
  const errors = judgements.flatMap(({ error }) => error ?? []);
  return {
    content: {
      thread_id: results[0]?.threadId ?? null,
      usage: sumUsage(results),
      model: results.find(({ model }) => model)?.model ?? null,
      verdict,
      summary: summarise(plan, judgements, upheld),
      findings: isAllProse && findings.length === 0 ? null : findings,
      next_steps: [...new Set(judgements.flatMap(({ nextSteps }) => nextSteps))],
      ...(verdict === "not-reviewed" && { raw_text: joinByPart(refusedWords) }),
      coverage,
      parts: plan.parts.map(({ files }, at) => ({
        thread_id: results[at]?.threadId ?? null,
        files,
      })),
      ...(warnings.length > 0 && { warnings }),
      binding: plan.policy.isBinding,
      still_open: stillOpen,
      resolved,
      ...(withdrawn.length > 0 && { withdrawn }),
    },
    events,
    receipts: issueReceipts(plan, judgements, objections),
    reported: [...events.flatMap(({ id, kind }) => (kind === "reported" ? id : [])), ...upheld],
    objections,
    partsVerdict,
    hasAnswer: verdicts.some((each) => each !== "not-reviewed"),
    hasProse: verdicts.includes(null),
    overflowed: judgements.flatMap(
      (each, at) => (hasOverflowed(each) && plan.parts[at]?.files) || [],
    ),
    error: errors.find(failsEveryPart) ?? errors[0],
  };
}

function decideVerdict(
  partsVerdict: Verdict | null,
  { coverage, parts, policy, committedSecrets }: Plan,
  objections: Objection[],
): Verdict | null {
  const has = (wanted: FileCoverage["state"]) => coverage?.some(({ state }) => state === wanted);
  if (has("unread") || partsVerdict === "not-reviewed") return "not-reviewed";
  const isOverruled = partsVerdict === "approve" && policy.isBinding && objections.length > 0;
  if (isOverruled || committedSecrets.length > 0) return "needs-attention";
  // With no diff, nobody knows what the reviewer read.
  if (coverage === null && partsVerdict === "approve") return "not-reviewed";
  return parts.length === 0 && has("earlier") ? "approve" : partsVerdict;
}

/** A file that was cut into pieces is reviewed only if all of them were. */
function coverageAfter({ coverage, parts }: Plan, judgements: Judgement[]): FileCoverage[] | null {
  const failed = new Set(
    parts.flatMap(({ files }, at) => (judgements[at]?.verdict === "not-reviewed" ? files : [])),
  );
  return (
    coverage?.map((file) =>
      failed.has(file.path) ? { ...file, state: "unread", reason: "part-failed" } : file,
    ) ?? null
  );
}

function sumUsage(results: PartResult[]): Report["usage"] {
  const known = results.flatMap(({ usage }) => usage ?? []);
  if (known.length === 0) return null;
  const sum = (field: keyof (typeof known)[number]) =>
    known.reduce((total, usage) => total + usage[field], 0);
  return {
    input_tokens: sum("inputTokens"),
    cached_input_tokens: sum("cachedInputTokens"),
    output_tokens: sum("outputTokens"),
  };
}
