import { awaitAll } from "../concurrency.ts";
import { type GitOptions, withGit } from "../git/call.ts";
import { gitText } from "../git/run.ts";
import { stampReflog } from "../workspace.ts";
import { readLastKey } from "./reflog.ts";

/** The commits of older refs are told from new ones by their dates. */
const MAX_TIPS = 1000;

/** How a repository's history stood at one moment, so that later commits can be told from it. */
export interface HistoryMark {
  /** In seconds. */
  time: number;
  /** What the refs pointed at. */
  tips: string[];
  /** Of one working tree: its last entry's key, and `stampReflog`. Left out where it is not known. */
  reflog?: { last: string | null; stamp: string } | undefined;
}

export function markHistory(root: string, options: GitOptions = {}): Promise<HistoryMark> {
  return withGit(root, options, async (git) => {
    const [time, stamp] = [Math.floor(Date.now() / 1000), stampReflog(root)];
    const flags = ["--sort=-creatordate", `--count=${MAX_TIPS}`, "--format=%(objectname)"];
    const [refs, last] = await awaitAll([
      gitText(git, ["for-each-ref", ...flags]),
      readLastKey(git),
    ]);
    return { time, tips: [...new Set(refs.match(/\w+/g))], reflog: { last, stamp } };
  });
}
