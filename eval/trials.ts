import { createHash } from "node:crypto";
import { type Case, type Variant, VARIANTS } from "./case.ts";
import type { Answer, Result } from "./results.ts";
import type { Reviewer } from "./reviewers.ts";

/** One reviewer on one variant of one case. */
export interface Trial {
  case: Case;
  variant: Variant;
  reviewer: Reviewer;
  /** Changes with what the answer depends on, so that a resumed run never mixes in stale answers. */
  key: string;
}

export interface Conditions {
  model: string | undefined;
  effort: string | undefined;
  codexVersion: string;
  /** A hash of `plugin/dist`, which holds our prompts. */
  bundle: string;
}

/** Case by case, so that a run which is cut short has compared the reviewers on some. */
export function planTrials(cases: Case[], reviewers: Reviewer[], conditions: Conditions): Trial[] {
  const { model, effort, codexVersion, bundle } = conditions;
  return cases.flatMap((each) =>
    VARIANTS.filter((variant) => each.after[variant]).flatMap((variant) =>
      // Only the gate is given a conversation.
      reviewers
        .filter((reviewer) => reviewer === "gate" || !each.conversation)
        .map((reviewer) => {
          const prompts = reviewer === "plain" ? null : bundle;
          const change = [
            each.commit,
            each.before,
            each.after[variant],
            each.conversation?.[variant],
          ];
          const key = hash(
            JSON.stringify([change, reviewer, model, effort, codexVersion, prompts]),
          );
          return { case: each, variant, reviewer, key };
        }),
    ),
  );
}

export function findAnswer({ key }: Trial, results: Result[]): Answer | undefined {
  return results.flatMap((result) =>
    result.key === key && result.outcome.kind === "answered" ? result.outcome : [],
  )[0];
}

export function hash(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 16);
}
