// The two ways to ask Codex for a review. Both yield the same kind of answer to the pipeline.
import { randomBytes } from "node:crypto";
import {
  type ReviewFinding,
  type ReviewTarget,
  runReview,
  runTask,
  type Turn,
} from "@codex-cc/codex-runner";
import { patchSnapshots } from "@codex-cc/git-snapshot";
import {
  type Finding,
  parseReview,
  type Review,
  reviewOutputSchema,
  severities,
} from "@codex-cc/review-schema";
import type { CodexSettings } from "../../codex/settings.ts";
import { type Brief, buildPrompt, DIFF_BUDGET_BYTES } from "./prompt.ts";
import type { Demand } from "./proof.ts";
import type { Target } from "./target.ts";
import { unseenByBuiltIn } from "./unseen.ts";

export type Answer = { turn: Turn } & (
  | { kind: "review"; review: Review }
  /** The built-in reviewer's prose, with no structure. */
  | { kind: "text" }
  /** Empty or interrupted. */
  | { kind: "incomplete" }
);

export interface Reviewer extends Demand {
  kind: "review" | Brief["kind"];
  unseen: string[];
  /** Throws a `CodexError` if the run fails or the answer has the wrong shape. */
  ask(settings: CodexSettings): Promise<Answer>;
}

export async function builtInReviewer(
  target: Target,
  builtIn: ReviewTarget,
  signal: AbortSignal,
): Promise<Reviewer> {
  return {
    kind: "review",
    unseen: await unseenByBuiltIn(target, signal),
    needsProof: true,
    withheld: [],
    async ask(settings) {
      const { review: result, ...turn } = await runReview({
        ...settings,
        cwd: target.root,
        target: builtIn,
      });
      if (result.kind !== "structured") return { kind: result.kind, turn };
      const review: Review = {
        verdict: result.correct ? "approve" : "needs-attention",
        summary: result.explanation,
        findings: result.findings.map(toFinding),
        next_steps: [],
      };
      return { kind: "review", review, turn };
    },
  };
}

export async function promptedReviewer(
  target: Target,
  brief: Brief,
  signal: AbortSignal,
): Promise<Reviewer> {
  const { root, base, head } = target;
  const patch =
    base && head
      ? await patchSnapshots(root, base, head, { maxBytes: DIFF_BUDGET_BYTES, signal })
      : undefined;
  const omitted = (fits: boolean) =>
    patch?.omitted.filter(({ reason }) => (reason !== "budget") === fits).map(({ path }) => path) ??
    [];
  const [unseen, withheld] = [omitted(true), omitted(false)];
  // A change made only of stand-ins and binaries gives the reviewer nothing. The gate names them and
  // lets that pass, because it could not otherwise get past an image or an encrypted file.
  const isBlank = patch?.text === "" && brief.kind !== "gate";
  const needsProof = patch ? withheld.length > 0 || isBlank : base !== null;
  const prompt = buildPrompt(brief, target, {
    patch,
    needsProof,
    nonce: randomBytes(6).toString("hex"),
  });
  return {
    kind: brief.kind,
    unseen,
    withheld,
    needsProof,
    async ask(settings) {
      const { output, ...turn } = await runTask({
        ...settings,
        cwd: root,
        sandbox: "read-only",
        prompt,
        ephemeral: brief.kind === "gate",
        outputSchema: reviewOutputSchema(),
        parseOutput: (message) => (message.trim() === "" ? undefined : parseReview(message)),
      });
      if (!output) return { kind: "incomplete", turn };
      return { kind: "review", review: output, turn };
    },
  };
}

function toFinding({
  title,
  body,
  priority,
  confidence,
  path,
  lineStart,
  lineEnd,
}: ReviewFinding): Finding {
  return {
    severity: severities[Math.max(priority, 0)] ?? "low",
    // The severity says the same.
    title: title.replace(/^\[P\d\]\s*/, ""),
    body,
    file: path,
    line_start: lineStart,
    line_end: lineEnd,
    // Codex keeps it as a 32-bit float, and does not check its range.
    confidence: Math.min(Math.max(Math.round(confidence * 100) / 100, 0), 1),
    recommendation: "",
  };
}
