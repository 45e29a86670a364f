// The shared dismissals that count in one review.
import { findWorkspace } from "@codex-cc/git-snapshot/internal/workspace";
import type { SharedDismissal } from "@codex-cc/review-engine";
import type { Context } from "../../runtime/context.ts";
import { shortList } from "../../text/lists.ts";
import { quoteReason, summariseFinding } from "../findings/index.ts";
import { hasOwnDismissal, readDismissals, readMergedDismissals } from "../store/index.ts";
import type { NamedTarget } from "./target.ts";

const MAX_LISTED_IDS = 10;

interface Sources {
  /**
   * The commit whose dismissals count, or `null` if there is none. Left out, it is the remote's
   * default branch, which a commit of Claude's does not move.
   */
  base: string | null | undefined;
  /** The change's own count too. */
  isTrusted: boolean;
}

interface ChosenDismissals {
  counted: (SharedDismissal & { digest: string; isMerged: boolean })[];
  warnings: string[];
}

export async function chooseDismissals(
  { target, remote }: NamedTarget,
  { base, isTrusted }: Sources,
  { home, signal }: Pick<Context, "home" | "signal">,
): Promise<ChosenDismissals> {
  const { root } = target;
  if (target.kind === "folder" || base === null) return { counted: [], warnings: [] };
  const [merged, atBase, atStart, atHead] = await Promise.all([
    readMergedDismissals(root, remote, signal),
    base === undefined ? undefined : readDismissals(root, base, signal),
    base && "base" in target && target.base !== base
      ? readDismissals(root, target.base, signal)
      : undefined,
    readDismissals(root, "head" in target ? target.head : undefined, signal),
  ]);
  const given = atBase ?? merged;
  // One that the base has deleted since the change began is not the change's own.
  const own = new Map(
    [...atHead.found].filter(([digest]) => !given.found.has(digest) && !atStart?.found.has(digest)),
  );
  // The user's own dismissal does the same as its file, and leaves the review's receipts good for the gate.
  const isUsers = ({ id }: SharedDismissal) => hasOwnDismissal(home, findWorkspace(root), id);
  const counted = [...given.found, ...(isTrusted ? own : [])]
    .map(([digest, each]) => ({ ...each, digest, isMerged: merged.found.has(digest) }))
    .filter((each) => each.isMerged || !isUsers(each));
  const untrusted = [...own.values()].flatMap((each) => (isUsers(each) ? [] : each.id));
  return {
    counted,
    warnings: [
      ...(isTrusted ? [...own.values()].map(describeTrusted) : describeUntrusted(untrusted)),
      ...new Set([...given.warnings, ...atHead.warnings]),
    ],
  };
}

function describeTrusted(dismissal: SharedDismissal): string {
  const line = summariseFinding({ ...dismissal, grounded: true }, quoteReason(dismissal.reason));
  return `This change's own dismissal was trusted: ${line.slice("- ".length)}`;
}

function describeUntrusted(ids: string[]): string[] {
  if (ids.length === 0) return [];
  return [
    `These shared dismissals came with the change, so they did not count: ${shortList(ids, MAX_LISTED_IDS).join(", ")}. A review with --trust-dismissals counts them.`,
  ];
}
