import { byPath } from "@codex-cc/git-snapshot/internal/snapshots";
import type { FileCoverage } from "@codex-cc/review-schema";
import { type ChangedFile, findWhyLeftOut } from "../change/left-out.ts";
import { findShownLines, type Shown } from "../change/rows.ts";
import { filesOf } from "../findings/fold.ts";
import type { Earlier } from "../findings/history.ts";
import { offerFindings } from "../findings/offer.ts";
import type { PlacedFinding } from "../findings/place.ts";
import type { MatchedClaim } from "../findings/repeats.ts";
import { hasChangedSinceReported, isReviewOfFinding, mayWithdraw } from "../findings/resolve.ts";
import { groupBy } from "../group.ts";
import type { FileToReview } from "../ledger/choose.ts";
import type { FoundPassedWork } from "../ledger/passed.ts";
import type { Conversation } from "../request/conversation.ts";
import { chooseInstructions } from "../rules.ts";
import type { DiffTarget } from "../target.ts";
import { packParts } from "./pack.ts";
import { type Outline, type Part, toPart, writeParts } from "./parts.ts";
import type { Brief } from "./prompt.ts";

export interface Plan extends Outline {
  parts: Part[];
  /** Every file of the work, whether or not some of it is sent. */
  work: Map<string, FileToReview>;
  /** The files that are in some part, with the lines that are shown and the keys of their edits. */
  sent: Map<string, Shown & { keys: string[] }>;
  /** Set for a review of the whole working tree, which updates it. */
  passed: FoundPassedWork | undefined;
  /** The findings that code makes, whatever the parts answer. */
  committedSecrets: MatchedClaim[];
  /** The changed files that hold the project's rules. The review goes by their earlier versions. */
  editedRules: string[];
}

interface Change extends Pick<
  Plan,
  "work" | "outside" | "passed" | "editedRules" | "committedSecrets"
> {
  /** Those that have something to review. */
  files: ChangedFile[];
  /** The diff from the base has changes of others, which are left out. */
  isBuiltOnOthers: boolean;
}

export function planWithDiff(
  { files, work, passed, outside, isBuiltOnOthers, editedRules, committedSecrets }: Change,
  earlier: Earlier,
  brief: Brief & { target: DiffTarget },
  partBytes: number,
): Plan {
  const { rules, maxParts } = brief.policy;
  const patches = files.flatMap((file) =>
    file.kind === "text" && !findWhyLeftOut(file, rules)
      ? { path: file.path, text: file.text, bytes: Buffer.byteLength(file.text) }
      : [],
  );
  const packed = packParts(patches, maxParts, partBytes);
  const pieces = groupBy(packed.flat(), ({ path }) => path);
  const sent: Plan["sent"] = new Map();
  const left = files.map((file): FileCoverage => {
    const { path } = file;
    const own = pieces.get(path);
    if (!own || file.kind !== "text")
      return findWhyLeftOut(file, rules) ?? { path, state: "unread", reason: "max-parts" };
    sent.set(path, { ...findShownLines(own), keys: file.keys });
    return { path, state: "reviewed", reason: null };
  });
  const covered = [...work].flatMap(([path, { diffs, hasReviewedLines }]): FileCoverage | [] =>
    diffs.length === 0 && hasReviewedLines ? { path, state: "earlier", reason: null } : [],
  );
  const coverage = [...left, ...covered].sort(byPath).map((file) => {
    const own = work.get(file.path);
    const renamed_from = own?.diffs[0]?.renamed_from ?? own?.renamed_from;
    return renamed_from === undefined ? file : { ...file, renamed_from };
  });
  const unread = coverage.flatMap(({ path, state }) => (state === "unread" ? path : []));
  const ignored = coverage.flatMap(({ path, reason }) => (reason === "ignored" ? path : []));
  const resolvable = findResolvable(
    { ...brief, earlier, work, sent },
    new Set([...unread, ...outside, ...ignored]),
  );
  const closable = { resolvable, withdrawable: findWithdrawable(earlier, brief) };

  const isNarrowed =
    [...work.values()].some((each) => each.hasReviewedLines || each.hasOthersLines) ||
    isBuiltOnOthers;
  const plan = {
    ...brief,
    ...closable,
    isNarrowed,
    coverage,
    work,
    outside,
    sent,
    passed,
    earlier,
    editedRules,
    committedSecrets,
  };
  return { ...plan, parts: writeParts(plan, packed) };
}

/** Nobody knows what the reviewer will read, so its silence resolves nothing. */
export function planWithoutDiff(earlier: Earlier, brief: Brief): Plan {
  const closable = {
    resolvable: new Set<string>(),
    withdrawable: findWithdrawable(earlier, brief),
  };
  const offers = offerFindings(earlier.placed, null, closable);
  const instructions = chooseInstructions(brief.policy.rules, []);
  const share = { instructions, diff: "", elsewhere: [], skipped: [], offers, isFirst: true };
  const coverage = brief.target.kind === "proposal" ? [] : null;
  const files = {
    coverage,
    work: new Map(),
    outside: [],
    sent: new Map(),
    passed: undefined,
    editedRules: [],
    committedSecrets: [],
  };
  return { ...brief, ...files, ...closable, parts: [toPart([], brief, share)], earlier };
}

/** A long transcript is slow to read, so it is added only once a plan is sure to be run. */
export function withConversation(plan: Plan, conversation: Conversation): Plan {
  const brief = { ...plan, conversation };
  return { ...brief, parts: plan.parts.map((part) => toPart(part.patches, brief, part)) };
}

function findResolvable(
  {
    target,
    policy,
    earlier,
    work,
    sent,
  }: Pick<Plan, "policy" | "earlier" | "work" | "sent"> & { target: DiffTarget },
  unsent: Set<string>,
): Set<string> {
  return pickOpen(earlier, (placed) => {
    const files = filesOf(placed.tracked);
    const shown = sent.get(placed.tracked.finding.file);
    const isWhole = !files.some((path) => work.get(path)?.hasReviewedLines);
    return (
      policy.isBinding &&
      // Claude's own review does not know the request.
      !(policy.isFromClaude && placed.tracked.finding.quote_verified) &&
      files.some((path) => sent.has(path)) &&
      !files.some((path) => unsent.has(path)) &&
      hasChangedSinceReported(placed, { target, policy }, earlier) &&
      isReviewOfFinding(placed, { shown, isWhole }, target, earlier)
    );
  });
}

function findWithdrawable(earlier: Earlier, brief: Brief): Set<string> {
  return pickOpen(earlier, (placed) => mayWithdraw(placed, brief, earlier));
}

function pickOpen({ placed }: Earlier, test: (placed: PlacedFinding) => boolean): Set<string> {
  const picked = placed.filter((each) => each.status === "open" && test(each));
  return new Set(picked.map(({ tracked }) => tracked.id));
}
