import { type GitOptions, withGit } from "../git/call.ts";
import { requireObjectId } from "../git/objects.ts";
import { gitText, joinRecords, runGit, splitRecords } from "../git/run.ts";
import { CommitGraph } from "./graph.ts";
import { findOthersWork, type OthersWork } from "./others.ts";

/** The commits under a tip that a remote lacks. `base` and `included` are what it has. */
export interface Unpushed extends OthersWork {
  commits: string[];
}

export interface Remote {
  name: string;
  urls: string[];
}

export function listRemotes(root: string, options: GitOptions = {}): Promise<Remote[]> {
  return withGit(root, options, async (git) => {
    const args = ["config", "-z", "--get-regexp", "^remote\\..*\\.(push)?url$"];
    const remotes = new Map<string, string[]>();
    for (const record of splitRecords((await runGit(git, args, { allowedExitCode: 1 })).stdout)) {
      const [, name = "", url = ""] = /^remote\.(.*)\.\w+\n([^]*)/.exec(record) ?? [];
      remotes.set(name, [...(remotes.get(name) ?? []), url]);
    }
    return [...remotes].map(([name, urls]) => ({ name, urls }));
  });
}

/**
 * Goes by the tracking branches of the remote `name`, and by the `ids` that it is known to have. It
 * does not ask the remote. Returns nothing if that has every commit under `tip`.
 */
export function findUnpushed(
  root: string,
  tip: string,
  { name, ids }: { name: string | undefined; ids: string[] },
  options: GitOptions = {},
): Promise<Unpushed | undefined> {
  return withGit(root, options, async (git) => {
    const input = joinRecords(
      [requireObjectId(tip), ...ids.map((id) => `^${requireObjectId(id)}`)],
      "\n",
    );
    // Someone else may have pushed commits that were never fetched here.
    const flags = ["--parents", "--topo-order", "--reverse", "--ignore-missing", "--stdin"];
    const tracked = name === undefined ? [] : ["--not", `--remotes=${name}/*`];
    const text = await gitText(git, ["rev-list", ...flags, ...tracked], { input });
    const commits = (text.match(/[^\n]+/g) ?? []).map((line) => {
      const [id = "", ...parents] = line.split(" ");
      return { id, parents, isOwn: true };
    });
    if (commits.length === 0) return undefined;
    const others = await findOthersWork(git, { graph: new CommitGraph(commits), moves: [] }, tip);
    return { ...others, commits: commits.map(({ id }) => id) };
  });
}
