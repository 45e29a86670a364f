import { awaitAll } from "../concurrency.ts";
import { type GitOptions, withGit } from "../git/call.ts";
import { resolveName } from "../git/objects.ts";
import type { Git } from "../git/run.ts";
import { findMergeBase } from "./ancestry.ts";
import { findCommit } from "./commit.ts";
import { queryHistory } from "./query.ts";

export type ForkPoint =
  /** `ref` is the name that was really used, and `commit` its merge base with HEAD. */
  | { kind: "found"; ref: string; commit: string }
  | { kind: "unknown-ref" }
  | { kind: "no-default-branch" }
  /** No commit is shared. In a shallow clone, fetching more may find one. */
  | { kind: "unrelated"; shallow: boolean };

interface Ref {
  name: string;
  id: string;
  /** Full names, or empty. */
  target?: string;
  upstream?: string;
}

/**
 * Finds where HEAD left `ref`, or the default branch. A local branch that is behind its upstream
 * counts as the upstream, since the commits that it lacks are not this branch's work.
 */
export function findForkPoint(
  root: string,
  ref: string | undefined,
  options: GitOptions = {},
): Promise<ForkPoint> {
  return findForkPointOf(root, "HEAD", ref, options);
}

/** The same for any commit, which need not be checked out. */
export function findForkPointOf(
  root: string,
  tip: string,
  ref: string | undefined,
  options: GitOptions = {},
): Promise<ForkPoint> {
  return withGit(root, options, async (git): Promise<ForkPoint> => {
    // First, because unlike simple-git this reports a missing Git or folder as such.
    const head = await resolveName(git, tip);
    const branches = await listBranches(git);
    const named = await (ref === undefined
      ? findDefault(git, branches)
      : findNamed(git, branches, ref));
    if (!named) return { kind: ref === undefined ? "no-default-branch" : "unknown-ref" };

    const upstream = branches.get(named.upstream ?? "");
    const base = upstream && (await isBehind(git, named, upstream)) ? upstream : named;
    const commit = head && (await findMergeBase(git, base.id, head));
    if (commit) return { kind: "found", ref: base.name, commit };
    const shallow = await queryHistory(git, ["rev-parse", "--is-shallow-repository"]);
    return { kind: "unrelated", shallow: shallow === "true" };
  });
}

/** The local and remote branches, by full name. */
async function listBranches(git: Git): Promise<Map<string, Ref>> {
  const format = "--format=%(refname) %(refname:lstrip=2) %(objectname) %(symref) %(upstream)";
  const listing = await queryHistory(git, ["for-each-ref", format, "refs/heads", "refs/remotes"]);
  const branches = new Map<string, Ref>();
  for (const line of listing.split("\n")) {
    const [fullName, name = "", id = "", target, upstream] = line.split(" ");
    if (fullName) branches.set(fullName, { name, id, target, upstream });
  }
  return branches;
}

async function findNamed(
  git: Git,
  branches: Map<string, Ref>,
  name: string,
): Promise<Ref | undefined> {
  const id = await findCommit(git, name);
  if (id === undefined) return undefined;
  const branch = branches.get(name) ?? branches.get(`refs/heads/${name}`);
  // A tag of the same name wins, as it does in Git.
  return { name, id, upstream: branch?.id === id ? branch.upstream : undefined };
}

async function findDefault(git: Git, branches: Map<string, Ref>): Promise<Ref | undefined> {
  const [configured, listing] = await awaitAll([
    queryHistory(git, ["config", "--default=", "--get", "init.defaultBranch"]),
    queryHistory(git, ["remote"]),
  ]);
  const remotes = listing.split("\n");
  const remote = `refs/remotes/${remotes.length === 1 && remotes[0] ? remotes[0] : "origin"}`;
  const candidates = [
    branches.get(`${remote}/HEAD`)?.target ?? "",
    ...["main", "master", "trunk", configured].flatMap((name) => [
      `refs/heads/${name}`,
      `${remote}/${name}`,
      ...remotes.map((other) => `refs/remotes/${other}/${name}`),
    ]),
  ];
  return candidates.map((name) => branches.get(name)).find((branch) => branch !== undefined);
}

async function isBehind(git: Git, branch: Ref, upstream: Ref): Promise<boolean> {
  if (branch.id === upstream.id) return false;
  return (await findMergeBase(git, branch.id, upstream.id)) === branch.id;
}
