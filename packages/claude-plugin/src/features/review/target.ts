import { findRepository, type FoundRepository } from "@codex-cc/git-snapshot";
import { findBranch } from "@codex-cc/git-snapshot/internal/history";
import { listOnlyStaged, storeStagedTree } from "@codex-cc/git-snapshot/internal/snapshots";
import type { Checkout, DiffTarget, Target } from "@codex-cc/review-engine";
import type { Report } from "@codex-cc/review-schema";
import type { Context } from "../../runtime/context.ts";
import { failureFromCode, refusal } from "../../runtime/failure.ts";
import { startingSnapshot } from "../../state/snapshots.ts";
import { oneLine } from "../../text/clip.ts";
import { pathList } from "../../text/lists.ts";
import type { TargetOptions } from "./options.ts";
import { type Fork, requireCommit, requireFork, requirePullRequest, requireTip } from "./refs.ts";

export const TEXT_NOT_SENT =
  "Your text was not sent to Codex, because there was nothing to review with it. If it is a plan, add --plan to have it challenged against the code as it is.";

const MAX_NAMED_FILES = 5;
const HEAD = { rev: "HEAD", name: "HEAD" };

/** A target, with what a report and a person call it. */
export interface NamedTarget<Of extends Target = Target> {
  target: Of;
  kind: Report["target"]["kind"];
  branch: string | null;
  /** Left out where nothing had to read the working tree. */
  checkout?: Checkout;
  /** Such as "uncommitted changes". */
  description: string;
  /** A commit of others' whose rules are newer than the base's: the tip of the branch that the change left, or one that it has merged in. */
  rulesCommit?: string | undefined;
  /** The one that is pushed to. */
  remote?: string | undefined;
  /** What the user may not expect of it. */
  notes?: string[];
}

export type NamedChange = NamedTarget<DiffTarget>;

export async function resolveTarget(
  directory: string,
  options: TargetOptions & { hasText: boolean },
  context: Context,
): Promise<NamedChange> {
  const { commit, head, base, pr } = options;
  const { signal } = context;
  if (commit !== undefined)
    return nameCommit(await requireRepository(directory, signal), commit, signal);
  if (head !== undefined)
    return nameHead(await requireRepository(directory, signal), head, base, signal);
  if (pr !== undefined)
    return namePullRequest(await requireRepository(directory, signal), pr, base, context);
  return nameUncommitted(directory, options, context);
}

export async function requireRepository(
  directory: string,
  signal: AbortSignal,
): Promise<FoundRepository> {
  const repository = await findRepository(directory, { signal });
  if (repository.kind === "unavailable")
    throw failureFromCode(repository.reason, repository.message);
  return repository;
}

async function nameCommit(
  { root, branch }: FoundRepository,
  rev: string,
  signal: AbortSignal,
): Promise<NamedChange> {
  const { commit, parent, parentTree } = await requireCommit(root, rev, signal);
  return {
    target: { kind: "commit", root, base: parent ?? parentTree, head: commit },
    kind: "commit",
    branch,
    description: `commit ${commit.slice(0, 10)}`,
  };
}

async function nameHead(
  { root }: FoundRepository,
  rev: string,
  base: string | undefined,
  signal: AbortSignal,
): Promise<NamedChange> {
  const { commit, branch } = await requireTip(root, "head", rev, signal);
  const name = oneLine(branch ?? rev, 80);
  const fork = await requireFork(root, { rev: commit, name }, { base, lead: "--head: " }, signal);
  return {
    target: { kind: "commit", root, base: fork.commit, head: commit, tipOf: branch ?? undefined },
    kind: "branch",
    branch,
    rulesCommit: fork.tip,
    description: `${name} ${describeSince(fork)}`,
  };
}

async function namePullRequest(
  { root }: FoundRepository,
  number: number,
  base: string | undefined,
  context: Context,
): Promise<NamedChange> {
  const found = await requirePullRequest(root, number, context);
  const name = `pull request ${number} of ${oneLine(found.remote, 80)}`;
  const tip = { rev: found.head, name };
  const fork = await requireFork(
    root,
    tip,
    { base, fallback: found.base, lead: "--pr: " },
    context.signal,
  );
  if (fork.commit === found.head)
    throw refusal(
      `--pr: ${name} is merged already. To review it, give --base a commit from before it.`,
    );
  // Its findings then follow it from one push to the next, as a branch's do.
  const branch = `${found.remote}/pull/${number}`;
  return {
    target: { kind: "commit", root, base: fork.commit, head: found.head, tipOf: branch },
    kind: "branch",
    branch,
    rulesCommit: fork.tip,
    description: `${name} (${found.head.slice(0, 10)}) ${describeSince({ ...fork, ref: base ?? "its base" })}`,
  };
}

/** The working tree or the index, since `HEAD` or since it left another ref. */
async function nameUncommitted(
  directory: string,
  { base, staged, hasText }: TargetOptions & { hasText: boolean },
  context: Context,
): Promise<NamedChange> {
  const { signal, env } = context;
  const lead = `${hasText ? `${TEXT_NOT_SENT} ` : ""}Nothing is uncommitted, and `;
  const findFork = (root: string) => requireFork(root, HEAD, { base, lead }, signal);
  // A wrong ref is refused before the snapshot, which may take long.
  const named =
    base === undefined
      ? undefined
      : await findFork((await requireRepository(directory, signal)).root);
  const [{ root, tree, head, headTree }, branch] = await Promise.all([
    startingSnapshot(directory, context),
    findBranch(directory, { signal }),
  ]);
  const onlyStaged = staged ? [] : await listOnlyStaged(root, { head: headTree, tree }, { signal });
  const stagedNames = pathList(onlyStaged, MAX_NAMED_FILES);
  const isAllStaged = !named && tree === headTree && onlyStaged.length > 0;
  const isIndex = staged ?? isAllStaged;

  // A clean branch may well hold changes, so "nothing to review" would be a guess.
  const fork = named ?? (!isIndex && tree === headTree && head ? await findFork(root) : undefined);
  const start = fork?.commit ?? head ?? headTree;
  const changes = isIndex ? "staged changes" : fork ? "changes" : "uncommitted changes";
  const note = isAllStaged
    ? `Only the index differs from HEAD, so it is the target, as with --staged: ${stagedNames}.`
    : `What is staged differs from both HEAD and the working file, and is left out: ${stagedNames}. --staged reviews it.`;
  return {
    target: isIndex
      ? { kind: "index", root, base: start, head: await requireStagedTree(root, { signal, env }) }
      : { kind: "snapshot", root, base: start, head: tree },
    kind: fork ? "branch" : "uncommitted",
    branch,
    checkout: { root, branch, head, tree },
    rulesCommit: fork?.tip,
    description: fork ? `${changes} ${describeSince(fork)}` : changes,
    notes: onlyStaged.length > 0 ? [note] : [],
  };
}

async function requireStagedTree(
  root: string,
  options: Pick<Context, "signal" | "env">,
): Promise<string> {
  const staged = await storeStagedTree(root, options);
  if (staged.kind === "tree") return staged.tree;
  throw refusal(
    `The index has conflicts, so it cannot be reviewed: ${pathList(staged.paths, MAX_NAMED_FILES)}. Resolve them, and stage the result.`,
  );
}

function describeSince({ ref, commit }: Fork): string {
  return `since ${ref} (${commit.slice(0, 10)})`;
}
