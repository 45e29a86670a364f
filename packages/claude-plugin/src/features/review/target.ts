import {
  findForkPoint,
  findRepository,
  type ForkPoint,
  resolveCommit,
} from "@codex-cc/git-snapshot";
import type { Checkout, Target } from "@codex-cc/review-engine";
import type { Report } from "@codex-cc/review-schema";
import type { Context } from "../../runtime/context.ts";
import { failureFromCode, refusal } from "../../runtime/failure.ts";
import { startingSnapshot } from "../../state/snapshots.ts";
import { quote } from "../../text/clip.ts";
import type { ReviewOptions } from "./options.ts";

/** A target, with what a report and a person call it. */
export interface NamedTarget {
  target: Target;
  kind: Report["target"]["kind"];
  branch: string | null;
  /** Left out where nothing had to read the working tree. */
  checkout?: Checkout;
  /** Such as "uncommitted changes". */
  description: string;
}

const UNKNOWN = "Check the name, or fetch it first.";

export async function resolveTarget(
  directory: string,
  options: ReviewOptions,
  context: Context,
): Promise<NamedTarget> {
  const { signal } = context;
  const repository = await findRepository(directory, { signal });
  if (repository.kind === "unavailable")
    throw failureFromCode(repository.reason, repository.message);
  const { root, branch } = repository;

  if (options.commit !== undefined) {
    const found = await resolveCommit(root, options.commit, { signal });
    if (!found)
      throw refusal(
        `--commit: ${quote(options.commit)} is not a commit in this repository. ${UNKNOWN}`,
      );
    const { commit, parent, parentTree } = found;
    return {
      target: { kind: "commit", root, base: parent ?? parentTree, head: commit },
      kind: "commit",
      branch,
      description: `commit ${commit.slice(0, 10)}`,
    };
  }

  const named =
    options.base === undefined ? undefined : await findNamedBase(root, options.base, signal);
  const snapshot = await startingSnapshot(root, context);
  const since = (base: string): Target => ({ kind: "snapshot", root, base, head: snapshot.tree });

  const checkout = { root, branch, head: snapshot.head, tree: snapshot.tree };

  const isClean = snapshot.tree === snapshot.headTree;
  const fork =
    named ??
    (isClean && snapshot.head ? await findForkPoint(root, undefined, { signal }) : undefined);
  if (fork?.kind === "found") {
    const description = `changes since ${fork.ref} (${fork.commit.slice(0, 10)})`;
    return { target: since(fork.commit), kind: "branch", branch, checkout, description };
  }
  // The branch may well hold changes, so "nothing to review" would be a guess.
  if (fork) throw refusal(`Nothing is uncommitted, and ${explainNoBranch(fork)}`);
  const target = since(snapshot.head ?? snapshot.headTree);
  return { target, kind: "uncommitted", branch, checkout, description: "uncommitted changes" };
}

async function findNamedBase(root: string, ref: string, signal: AbortSignal): Promise<ForkPoint> {
  const fork = await findForkPoint(root, ref, { signal });
  if (fork.kind === "found") return fork;
  if (fork.kind !== "unrelated")
    throw refusal(
      `--base: ${quote(ref)} is not a branch, tag or commit in this repository. ${UNKNOWN}`,
    );
  throw refusal(
    `--base: ${quote(ref)} shares no history with HEAD. ${adviseOnUnrelated(fork.shallow)}`,
  );
}

function explainNoBranch(fork: ForkPoint): string {
  if (fork.kind === "unrelated")
    return `HEAD shares no history with the default branch. ${adviseOnUnrelated(fork.shallow)}`;
  return "no default branch was found to compare with. Use --base <ref> or --commit <rev>.";
}

function adviseOnUnrelated(shallow: boolean): string {
  return shallow
    ? "This clone is shallow: run `git fetch --unshallow`."
    : "Name another ref with --base.";
}
