import { awaitAll } from "../concurrency.ts";
import { type GitOptions, withGit } from "../git/call.ts";
import { configVariables } from "../git/environment.ts";
import { locateGit } from "../git/locate.ts";
import { resolveName } from "../git/objects.ts";
import { checkExit, type Exit, type Git, toText } from "../git/run.ts";
import { findMergeBase } from "./ancestry.ts";
import { findCommit } from "./commit.ts";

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

/**
 * Asks Git about refs or history, through simple-git. That waits 50 ms after a command which
 * printed nothing, so prefer a form that always prints.
 */
async function queryHistory(git: Git, args: string[]): Promise<string> {
  // Loaded on first use: it costs half as much as starting Node, and most callers never ask.
  const { simpleGit } = await import("simple-git");
  const env = { ...git.env, ...configVariables(git.config) };
  let exit: Exit = { exitCode: -1, stdout: Buffer.alloc(0), stderr: "" };
  git.signal.throwIfAborted();
  await simpleGit({
    baseDir: git.cwd,
    binary: locateGit(git.env),
    // It would refuse a path with a space, and the variable in which we pass `safe.directory`.
    unsafe: { allowUnsafeCustomBinary: true, allowUnsafeConfigEnvCount: true },
    abort: git.signal,
    strict: true,
    allowEnvironment: Object.keys(env),
    allowConfig: Object.keys(git.config),
    // The default, which also watches "exit", leaves a timer that keeps Node alive.
    completion: { onClose: true, onExit: false },
    // Only this callback sees the exit code. Without it a Git that was killed counts as a success.
    errors: (_, { exitCode, stdOut, stdErr }) => {
      exit = { exitCode, stdout: Buffer.concat(stdOut), stderr: Buffer.concat(stdErr).toString() };
      return undefined;
    },
  })
    .env(env)
    .raw(args);
  return toText(checkExit(git, args, exit));
}
