import { posix } from "node:path";
import { isAncestor } from "@codex-cc/git-snapshot/internal/history";
import type { Version } from "@codex-cc/git-snapshot/internal/snapshots";

/** What a project asks of every review. They are from before the change, so that it cannot excuse itself. */
export interface Rules {
  /** The text of `REVIEW.md`. May be empty. */
  instructions: string;
  /** Patterns in the syntax of `.gitignore`. */
  skip: string[];
  /** The paths that these were read from, or would be. */
  files: string[];
  /** `undefined` outside Git. */
  stamp: RulesStamp | undefined;
  /** The base's own, where these are from others' commits that the change has merged in. */
  baseStamp?: RulesStamp | undefined;
}

/** Says which instructions a review was given. */
export interface RulesStamp {
  version: Version;
  /** Where they were read: a commit, or the empty tree. */
  commit: string;
}

export function isRulesFile(path: string, { files }: Rules): boolean {
  return files.includes(path) || isAttributesFile(path);
}

export function isAttributesFile(path: string): boolean {
  return posix.basename(path) === ".gitattributes";
}

/**
 * Returns a test of whether an earlier review counts under these rules: it had the same instructions,
 * or older ones. Otherwise a change could commit lenient ones, and have its rest approved by them.
 */
export function acceptorOfStamps(
  root: string,
  { stamp: own, baseStamp }: Rules,
  signal: AbortSignal,
): (stamp: RulesStamp | undefined) => Promise<boolean> {
  const trusted = [own ?? [], baseStamp ?? []].flat();
  const isOlder = async (commit: string) => {
    for (const each of trusted)
      if (await isAncestor(root, commit, each.commit, { signal })) return true;
    return false;
  };
  const answers = new Map<string, Promise<boolean>>();
  return async (stamp) => {
    if (!stamp || trusted.some(({ version }) => version === stamp.version)) return true;
    const answer = answers.get(stamp.commit) ?? isOlder(stamp.commit);
    answers.set(stamp.commit, answer);
    return answer;
  };
}
