// What has been reviewed, in any session, branch or worktree of a repository.
import type { VersionChange } from "@codex-cc/git-snapshot/internal/snapshots";
import { severities, type Severity } from "@codex-cc/review-schema";
import type { TrackedFinding } from "../findings/fold.ts";
import { groupBy } from "../group.ts";
import type { RulesStamp } from "../rules.ts";

/** Says that a binding review was sent one file's change, from one version to another, and answered. */
export interface Receipt extends VersionChange {
  /** Of the edits that the review settled. An older receipt has none, and its change is compared again. */
  keys?: string[] | undefined;
  /** Some of the change was others' work and was left out, so only `keys` count. */
  has_others_lines?: boolean | undefined;
  /** The findings that the review held against the file. */
  findings: string[];
  rules?: RulesStamp | undefined;
  /** Claude started the review, which therefore did not have the conversation. */
  is_from_claude?: boolean | undefined;
}

/** Whether a finding holds work back, for as long as it is open. */
export function isBlocking(
  { objection }: Pick<TrackedFinding, "objection">,
  blockOn: Severity,
): boolean {
  return objection !== null && severities.indexOf(objection) <= severities.indexOf(blockOn);
}

/** A receipt with a blocking finding counts only if the user has dismissed that, or it is `waived`. */
export function countsWithFindings(
  { findings }: Receipt,
  known: Map<string, TrackedFinding>,
  { blockOn, waived }: { blockOn: Severity; waived: Set<string> },
): boolean {
  return findings.every((id) => {
    const finding = known.get(id);
    return finding && (finding.dismissal || waived.has(id) || !isBlocking(finding, blockOn));
  });
}

/** Whether some of `steps`, one after the other, make exactly the change `whole`. It needs no content. */
export function addUpTo(steps: VersionChange[], whole: VersionChange): boolean {
  const startOf = ({ path, renamed_from, from }: VersionChange) =>
    `${from} ${renamed_from ?? path}`;
  const endOf = ({ path, to }: VersionChange) => `${to} ${path}`;
  const byStart = groupBy(steps, startOf);
  const reached = new Set([startOf(whole)]);
  for (const each of reached) for (const step of byStart.get(each) ?? []) reached.add(endOf(step));
  return reached.has(endOf(whole));
}
