import { randomBytes } from "node:crypto";
import { resolve } from "node:path";
import { CodexError } from "@codex-cc/codex-runner";
import {
  byPath,
  findIgnored,
  isSecretName,
  listFileChanges,
  type Version,
} from "@codex-cc/git-snapshot/internal/snapshots";
import { namesOf } from "../change/files.ts";
import type { Mark } from "../change/left-out.ts";
import { findMarks } from "../change/marks.ts";
import { maskSecrets } from "../change/mask.ts";
import { describeDiffs, readMaskedPatches } from "../change/patches.ts";
import { claimCommittedSecrets, findCommittedSecrets } from "../findings/committed-secrets.ts";
import type { FollowedFindings } from "../findings/follow.ts";
import { followInTarget, gatherEarlier, type History } from "../findings/history.ts";
import type { FileToReview } from "../ledger/choose.ts";
import type { Ownership } from "../ledger/facts.ts";
import { findFilesToReview } from "../ledger/find.ts";
import { findPassedWork } from "../ledger/passed.ts";
import type { Receipt } from "../ledger/receipts.ts";
import type { Policy } from "../policy.ts";
import { readCommitMessages } from "../request/commits.ts";
import { maskTyped } from "../request/mask-typed.ts";
import { isRulesFile } from "../rules.ts";
import type { Store } from "../store.ts";
import type { Target } from "../target.ts";
import { partBytesFor } from "./pack.ts";
import { type Plan, planWithDiff, planWithoutDiff } from "./plan.ts";
import { stampOf } from "./record.ts";
import type { Reviewer } from "./reviewer.ts";

/** What a review is planned from. */
export interface Subject {
  target: Target;
  policy: Policy;
  followed: FollowedFindings;
  /** With it, only what no review has covered is sent. Without it, the whole change is. */
  ownership: Ownership | undefined;
  /** Files that did not fit at these versions, and are not tried again. */
  withheld?: Map<string, Version>;
  /** Changed files that are someone else's to have reviewed. */
  leftOut?: Set<string>;
}

/**
 * Reads a change, the ledger and the earlier findings, and plans what is sent. It calls no model, and saves
 * only the receipts that sum up earlier ones.
 */
export async function gatherAndPlan(
  subject: Subject,
  { store, reviewer, signal }: { store: Store; reviewer: Reviewer; signal: AbortSignal },
): Promise<Plan> {
  const { target: whole, policy, followed, ownership, withheld, leftOut } = subject;
  const { root } = whole;
  const nonce = randomBytes(6).toString("hex");
  const findDenied = async () => {
    const isDenied = await reviewer.findDenied();
    return (path: string) => isDenied(resolve(root, path));
  };
  if (!("head" in whole)) {
    const isDenied = await findDenied();
    const target = await toSendableTarget(whole, isDenied);
    const earlier = await gatherEarlier(
      await followInTarget(followed, target, signal),
      target,
      null,
      signal,
    );
    return planWithoutDiff(earlier, { target, policy: await toSendable(policy, isDenied), nonce });
  }

  const [diff, history, passed] = await Promise.all([
    listFileChanges(root, whole.base, whole.head, { signal }),
    followInTarget(followed, whole, signal, ownership !== undefined),
    whole.kind === "snapshot"
      ? findPassedWork(store.readPassed(), followed.checkout, whole.head, signal)
      : undefined,
  ]);
  const sources = { diff, history, passed: passed?.files ?? [], terms: policy, ownership };
  const found = await findFilesToReview(whole, sources, { store, signal });
  // These only save work later, so a failure to save them can be ignored.
  store.save({
    receipts: found.flatMap((file) => (file.needsReceipt ? sumUp(file, policy, history) : [])),
  });
  const isChosen = (path: string) => (whole.only?.has(path) ?? true) && !leftOut?.has(path);
  const isInside = (file: FileToReview) => namesOf(file).some(isChosen) && !leftOut?.has(file.path);
  const outside = found.flatMap((file) => (isInside(file) ? [] : file.path));

  // A file that has become ignored is not deleted. If Git never had it, there is nothing to name.
  const gone = found.flatMap(({ path, to, diffs }) => (to === null && diffs[0] ? path : []));
  const ignored = await findIgnored(root, gone, { signal });
  const files = found.filter(
    (file) => isInside(file) && !(ignored.has(file.path) && file.from === null),
  );
  const startsAt = new Map(
    files.flatMap(({ path, diffs: [first] }) => (first ? [[path, first.from]] : [])),
  );
  const target = { ...whole, startsAt };

  const diffs = await describeDiffs(
    root,
    files.flatMap((file) => file.diffs),
    diff,
    signal,
  );
  const isDenied = diffs.length > 0 ? await findDenied() : () => false;
  const { rules, maxParts } = policy;
  const editedRules = [...files.flatMap(namesOf), ...outside].filter((path) =>
    isRulesFile(path, rules),
  );
  const sides = diffs.map((each) => each.sides);
  const marks = await findMarks(
    sides,
    target,
    { diff, rules, editedRules, isDenied, ignored },
    signal,
  );
  const unsent = new Map<string, Mark | "over-budget">([
    ...files.flatMap(({ path, to, diffs: [first] }) =>
      first && withheld?.get(path) === to ? [[path, "over-budget"] as const] : [],
    ),
    ...marks,
  ]);
  const toRead = diffs.filter((each) => !unsent.has(each.diff.path));
  const partBytes = partBytesFor(toRead.length > 0 ? reviewer.findContextWindow() : undefined);
  const patches = await readMaskedPatches(root, toRead, maxParts * partBytes, signal);

  const here = { head: followed.checkout.head, commits: ownership?.commits };
  const secrets = (await findCommittedSecrets(whole, here, signal)).filter(isChosen);
  const paths = new Set([...files.map(({ path }) => path), ...secrets]);
  const earlier = await gatherEarlier(history, target, paths, signal);
  const change = {
    files: [...patches, ...[...unsent].map(([path, kind]) => ({ path, kind }))].sort(byPath),
    work: new Map(files.map((file) => [file.path, file])),
    passed: whole.only ? undefined : passed,
    outside,
    isBuiltOnOthers: Boolean(ownership?.included?.length),
    editedRules,
    committedSecrets: claimCommittedSecrets(secrets, earlier.known),
  };
  const sendable = diffs.length > 0 ? await toSendable(policy, isDenied) : policy;
  // The gate has the agent's own words instead.
  const commitMessages =
    diffs.length > 0 && policy.startedBy !== "gate"
      ? await readCommitMessages(whole, { checkedOut: here.head, own: here.commits }, signal)
      : [];
  const hasSubmodule = diff.some(
    ({ submodule, before, after }) => submodule !== null || (after ?? before)?.mode === "160000",
  );
  const brief = { target, policy: sendable, nonce, hasSubmodule, commitMessages };
  return planWithDiff(change, earlier, brief, partBytes);
}

function sumUp(
  file: FileToReview,
  { rules, isFromClaude: is_from_claude }: Policy,
  { known }: History,
): Receipt {
  const { path, renamed_from, from, to, keys, hasOthersLines: has_others_lines } = file;
  return {
    path,
    renamed_from,
    from,
    to,
    keys,
    has_others_lines,
    findings: [],
    rules: stampOf(path, rules, known),
    is_from_claude,
  };
}

// Each prompt is masked as it is sent. The last message and a plan are masked now as well, because a
// prompt has pieces of them, and half of a token cannot be recognised.
async function toSendable(policy: Policy, isDenied: (path: string) => boolean): Promise<Policy> {
  const { rules } = policy;
  // The project's instructions may be in a denied file, or be a link to a secret one.
  const instructions = rules.instructions.filter(
    ({ path, links }) => ![path, ...links].some((each) => isDenied(each) || isSecretName(each)),
  );
  return {
    ...policy,
    rules: { ...rules, instructions },
    lastMessage: await maskTyped(policy.lastMessage),
  };
}

async function toSendableTarget(
  target: Target,
  isDenied: (path: string) => boolean,
): Promise<Target> {
  if (target.kind !== "proposal") return target;
  if (target.source && isDenied(target.source)) {
    const message = `Your Codex permission profile denies ${target.source}, so it was not sent. Allow it there, or review a copy.`;
    throw new CodexError("sandbox", message);
  }
  return { ...target, text: await maskSecrets(target.text) };
}
