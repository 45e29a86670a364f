import { SANDBOX_FIX } from "@codex-cc/codex-runner/internal";
import { groupBy } from "../group.ts";
import { paragraphs } from "../text.ts";
import type { Judgement } from "./judge.ts";
import type { Plan } from "./plan.ts";
import type { PartResult } from "./run.ts";

/** Why the review does not count, if it does not, and then what the parts that count came to. */
export function summarise(
  { coverage, committedSecrets }: Plan,
  judgements: Judgement[],
  upheld: string[],
): string {
  const hasLeftOut = coverage?.some(({ state }) => state === "unread");
  if (judgements.length === 0 && !hasLeftOut) {
    if (committedSecrets.length > 0) return "There was nothing to send, so no model was called.";
    if (coverage?.some(({ state }) => state === "earlier"))
      return "Earlier reviews cover this change, so no model was called.";
    return coverage?.length ? "Nothing to review: every file is skipped." : "Nothing to review.";
  }
  const summariesWhere = (isRefused: boolean) =>
    joinByPart(
      judgements.map(({ verdict, summary }) =>
        (verdict === "not-reviewed") === isRefused ? summary : "",
      ),
    );
  return paragraphs(
    hasLeftOut && "Some files were not sent to Codex, so this review does not cover the change.",
    coverage === null &&
      judgements.every(({ verdict }) => verdict === "approve") &&
      "There was no diff to send, so Codex's answer is no approval.",
    upheld.length > 0 &&
      `Codex did not repeat ${upheld.join(", ")}, but that closes a finding only after a change to its code.`,
    summariesWhere(true),
    summariesWhere(false),
  );
}

/** Joins one text for each part. Each is labelled with its parts, unless all parts have the same. */
export function joinByPart(texts: string[]): string {
  const numbers = texts.map((_, at) => at + 1);
  const groups = [...groupBy(numbers, (number) => texts[number - 1] ?? "")];
  if (groups.length === 1) return texts[0] ?? "";
  return groups
    .filter(([text]) => text !== "")
    .map(([text, parts]) => `${parts.length > 1 ? "Parts" : "Part"} ${parts.join(", ")}: ${text}`)
    .join("\n\n");
}

/** What the parts' runs have for the user beside their answers, each thing once. */
export function listWarnings(plan: Plan, results: PartResult[]): string[] {
  const sandboxError = results.find((result) => result.sandboxError)?.sandboxError;
  const notices = results
    .flatMap((result) => result.notices ?? [])
    .map(({ kind, text }) => (kind === "message" ? `Codex also said: ${text}` : text));
  return [...(sandboxError ? [describeSandboxError(plan, sandboxError)] : []), ...new Set(notices)];
}

function describeSandboxError({ coverage, target }: Plan, error: string): string {
  const given = target.kind === "proposal" ? "plan" : "diff";
  const seen = coverage ? `saw only the ${given}` : "could read no file";
  return `Codex ${seen}, because its sandbox could start no command (${error}). ${SANDBOX_FIX}`;
}
