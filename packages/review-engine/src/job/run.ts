import { resolve } from "node:path";
import { CodexError } from "@codex-cc/codex-runner";
import { findVersionsInTree, isSecretName } from "@codex-cc/git-snapshot/internal/snapshots";
import pLimit from "p-limit";
import { maskAll, maskSecrets } from "../change/mask.ts";
import type { ReportedContent } from "../findings/events.ts";
import { filesOf } from "../findings/fold.ts";
import type { Earlier } from "../findings/history.ts";
import { type MatchedClaim, matchRepeats } from "../findings/repeats.ts";
import { hasUsersWords } from "../request/conversation.ts";
import { keepQuote } from "../request/quote.ts";
import { groundFindings } from "./grounding.ts";
import {
  failedWith,
  failsEveryPart,
  hasOverflowed,
  judge,
  type Judgement,
  notReviewed,
} from "./judge.ts";
import { type Part, splitPart } from "./parts.ts";
import type { Plan } from "./plan.ts";
import type { PartNumber, Reply, Reviewer } from "./reviewer.ts";

const PARTS_AT_ONCE = 4;

export interface PartResult extends Omit<Reply, "answer"> {
  judgement: Judgement;
}

/**
 * Runs every part, and in place of one that overflows, the parts that it is split into. Returns the
 * plan as it was carried out, and a result for each of its parts. It throws only if the signal aborts.
 */
export async function runParts(
  plan: Plan,
  reviewer: Reviewer,
  signal: AbortSignal,
): Promise<{ plan: Plan; results: PartResult[] }> {
  const parts = [...plan.parts];
  const limit = pLimit(PARTS_AT_ONCE);
  let wouldFailToo = false;
  const tryPart = async (part: Part): Promise<PartResult | Part[]> => {
    const number = { number: parts.indexOf(part) + 1, count: parts.length };
    const result: PartResult = wouldFailToo
      ? { judgement: notReviewed("Not started, because it would have failed in the same way.") }
      : await runPart(part, number, plan, reviewer, signal);
    wouldFailToo ||= failsEveryPart(result.judgement.error);
    const room = plan.policy.maxParts - parts.length + 1;
    const smaller = hasOverflowed(result.judgement) ? splitPart(plan, part, room) : undefined;
    if (smaller) parts.splice(parts.indexOf(part), 1, ...smaller);
    if (!signal.aborted) reviewer.onPartEnd?.(result.judgement, number, smaller !== undefined);
    return smaller ?? result;
  };
  const runToEnd = async (part: Part): Promise<PartResult[]> => {
    const outcome = await limit(tryPart, part);
    return Array.isArray(outcome) ? runAll(outcome) : [outcome];
  };
  const runAll = async (some: Part[]) => (await Promise.all(some.map(runToEnd))).flat();
  const results = await runAll(plan.parts);
  if (signal.aborted) throw new CodexError("aborted", "The review was stopped.");
  return { plan: { ...plan, parts }, results };
}

/**
 * Asks, grounds the findings and judges the answer. A failure is a result. What comes back is masked
 * like the prompt, since the reviewer can read the files for itself.
 */
async function runPart(
  { prompt, offers, files }: Part,
  part: PartNumber,
  { target, policy, earlier, coverage, conversation }: Plan,
  reviewer: Reviewer,
  signal: AbortSignal,
): Promise<PartResult> {
  let run: Omit<Reply, "answer"> = {};
  try {
    const hasRequest = hasUsersWords(conversation);
    const reply = await reviewer.ask({
      prompt: await maskSecrets(prompt),
      offers,
      hasRequest,
      policy,
      part,
    });
    const { answer: given, ...rest } = reply;
    run = await maskAll(rest);
    if (given.kind === "failed") throw given.error;
    const answer = await maskAll(given);

    const isDenied = await reviewer.findDenied();
    const isPrivate = (path: string) =>
      isDenied(resolve(target.root, path)) ||
      isSecretName(path) ||
      /^(secret|denied|ignored)$/.test(coverage?.find((file) => file.path === path)?.reason ?? "");
    const claimed = answer.kind === "review" ? answer.review.findings : [];
    const checked = await groundFindings(claimed, target, { isPrivate, conversation, signal });
    const claims = matchRepeats(checked, offers, earlier.known, policy.reviewer).map((claim) => ({
      ...claim,
      finding: keepQuote(claim.finding, claim.repeats?.finding, hasRequest),
    }));
    const content = await readReportedContent(claims, files, earlier, signal);
    return {
      ...run,
      judgement: { ...judge({ answer, said: run.said ?? "", claims }, policy), content },
    };
  } catch (thrown) {
    const error = thrown instanceof Error ? thrown : new Error(String(thrown));
    if (error instanceof CodexError) error.message = await maskSecrets(error.message);
    return { ...run, judgement: failedWith(error) };
  }
}

/** What one part's claims were made on, with every file that may become one of their own. */
async function readReportedContent(
  claims: MatchedClaim[],
  partFiles: string[],
  { branchCode: { tree }, checkout: { root, head, tree: workingTree } }: Earlier,
  signal: AbortSignal,
): Promise<ReportedContent | undefined> {
  if (claims.length === 0) return undefined;
  const cited = claims.flatMap(({ finding, repeats }) => [
    finding.file,
    ...(repeats ? filesOf(repeats) : []),
  ]);
  const paths = [...new Set([...cited, ...partFiles])];
  const read = async (id: string) =>
    [...(await findVersionsInTree(root, id, paths, { signal }))].map(([path, version]) => ({
      path,
      version,
    }));
  const checkout =
    workingTree && workingTree !== tree
      ? { tree: workingTree, head, files: await read(workingTree) }
      : undefined;
  return { tree, files: tree ? await read(tree) : [], checkout };
}
