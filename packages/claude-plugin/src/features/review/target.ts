import type { ReviewTarget } from "@codex-cc/codex-runner";
import {
  type Change,
  diffSnapshots,
  findForkPoint,
  findRepository,
  type ForkPoint,
  resolveCommit,
} from "@codex-cc/git-snapshot";
import type { Report } from "@codex-cc/review-schema";
import type { Context } from "../../runtime/context.ts";
import { failureFromCode, refusal } from "../../runtime/failure.ts";
import { startingSnapshot } from "../../state/snapshots.ts";
import { quote } from "../../text/clip.ts";
import type { ReviewOptions } from "./options.ts";

/** What a review is about. */
export interface Target {
  kind: Report["target"]["kind"];
  root: string;
  branch: string | null;
  /** For a person, such as "uncommitted changes". */
  description: string;
  /** `null` outside Git. */
  base: string | null;
  /** `null` where there is no snapshot. `changes` is then empty, because they are not known. */
  head: string | null;
  changes: Change[];
}

const UNKNOWN = "Check the name, or fetch it first.";

/** Works out what to review, and how to say the same to Codex's built-in reviewer. */
export async function resolveTarget(
  directory: string,
  options: ReviewOptions,
  context: Context,
): Promise<{ target: Target; builtIn: ReviewTarget }> {
  const { signal } = context;
  const repository = await findRepository(directory, { signal });
  if (repository.kind === "unavailable")
    throw failureFromCode(repository.reason, repository.message);
  const { root, branch } = repository;
  const between = async (
    kind: Target["kind"],
    description: string,
    base: string,
    head: string,
  ): Promise<Target> => {
    const changes = await diffSnapshots(root, base, head, { signal });
    return { kind, root, branch, description, base, head, changes };
  };

  if (options.commit !== undefined) {
    const found = await resolveCommit(root, options.commit, { signal });
    if (!found)
      throw refusal(
        `--commit: ${quote(options.commit)} is not a commit in this repository. ${UNKNOWN}`,
      );
    const { commit, parent, parentTree } = found;
    const target = await between(
      "commit",
      `commit ${commit.slice(0, 10)}`,
      parent ?? parentTree,
      commit,
    );
    return { target, builtIn: { kind: "commit", commit } };
  }

  const named =
    options.base === undefined ? undefined : await findNamedBase(root, options.base, signal);
  const snapshot = await startingSnapshot(root, context);

  const isClean = snapshot.tree === snapshot.headTree;
  const fork =
    named ??
    (isClean && snapshot.head ? await findForkPoint(root, undefined, { signal }) : undefined);
  if (fork?.kind === "found") {
    const description = `changes since ${fork.ref} (${fork.commit.slice(0, 10)})`;
    const target = await between("branch", description, fork.commit, snapshot.tree);
    return { target, builtIn: { kind: "base", ref: fork.commit } };
  }
  // The branch may well hold changes, so "nothing to review" would be a guess.
  if (fork) throw refusal(`Nothing is uncommitted, and ${explainNoBranch(fork)}`);
  const target = await between(
    "uncommitted",
    "uncommitted changes",
    snapshot.head ?? snapshot.headTree,
    snapshot.tree,
  );
  return { target, builtIn: { kind: "uncommitted" } };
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
