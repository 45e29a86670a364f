// What a remote has: its default branch as last fetched, and its pull requests.
import { type GitOptions, withGit } from "../git/call.ts";
import { resolveName } from "../git/objects.ts";
import { type Git, gitText, runGit } from "../git/run.ts";

const DEFAULT_BRANCHES = ["HEAD", "main", "master", "trunk"];
const FETCH_TIMEOUT_MS = 600_000;

/** A Git hook sets these, perhaps for another repository. */
const OF_A_REPOSITORY = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY)$/;

/** The commit at the default branch of `remote`, else of `origin`, else of any remote. It does not ask the remote. */
export function findRemoteDefault(
  root: string,
  remote: string | undefined,
  options: GitOptions,
): Promise<string | undefined> {
  return withGit(root, options, async (git) => {
    const patterns = DEFAULT_BRANCHES.map((name) => `refs/remotes/*/${name}`);
    const format = "--format=%(refname:lstrip=2) %(objectname)";
    const listing = await gitText(git, ["for-each-ref", format, ...patterns]);
    const commits = new Map(toPairs(listing, " "));
    return [remote, "origin", listing.split("/")[0]]
      .flatMap((each) => DEFAULT_BRANCHES.flatMap((name) => commits.get(`${each}/${name}`) ?? []))
      .at(0);
  });
}

export interface PullRequest {
  head: string;
  /** The first parent of its merge ref, else the remote's default branch, if it has either. */
  base: string | undefined;
}

/**
 * Fetches the commits of a pull or merge request, and changes no ref. Returns nothing if the remote has no such
 * request. This alone uses the network, so Git gets the user's whole environment, for its logins and proxies.
 */
export function fetchPullRequest(
  root: string,
  { remote, number }: { remote: string; number: number },
  options: GitOptions,
): Promise<PullRequest | undefined> {
  return withGit(root, { timeoutMs: FETCH_TIMEOUT_MS, ...options }, async (git) => {
    const own = Object.entries(options.env ?? process.env).flatMap(([name, value]) =>
      value === undefined || OF_A_REPOSITORY.test(name) ? [] : [[name, value] as const],
    );
    const env = { ...Object.fromEntries(own), GIT_TERMINAL_PROMPT: "0", LC_ALL: "C" };
    const online: Git = { ...git, env, config: {} };
    const refsOf = (side: string) =>
      ["pull", "merge-requests"].map((kind) => `refs/${kind}/${number}/${side}`);
    const wanted = [...refsOf("head"), ...refsOf("merge"), "HEAD"];
    const listing = await gitText(online, ["ls-remote", "--", remote, ...wanted]);
    const ids = new Map(toPairs(listing, "\t").map(([id, name]) => [name, id]));
    const [head, merge] = ["head", "merge"].map(
      (side) => refsOf(side).flatMap((name) => ids.get(name) ?? [])[0],
    );
    if (!head) return undefined;

    const other = merge ?? ids.get("HEAD");
    const flags = [
      "--no-tags",
      "--no-filter",
      "--no-write-fetch-head",
      "--no-recurse-submodules",
      "--no-auto-gc",
    ];
    await runGit(online, [
      "fetch",
      "--quiet",
      ...flags,
      "--",
      remote,
      head,
      ...(other ? [other] : []),
    ]);
    return { head, base: merge ? await resolveName(git, `${merge}^`) : other };
  });
}

function toPairs(listing: string, separator: string): [string, string][] {
  return listing.split("\n").map((line) => {
    const [first = "", second = ""] = line.split(separator);
    return [first, second];
  });
}
