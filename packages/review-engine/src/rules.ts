// It has an entry point of its own, so that the plugin can use it without loading the engine.
import { posix } from "node:path";
import { isAncestor } from "@codex-cc/git-snapshot/internal/history";
import type { Version } from "@codex-cc/git-snapshot/internal/snapshots";

export const INSTRUCTION_NAMES: string[] = ["REVIEW.md", "AGENTS.md"];
export const DISMISSALS_FOLDER = ".codex-cc-dismissals";

/** What a project asks of every review. They are from before the change, so that it cannot excuse itself. */
export interface Rules {
  /** Those of all folders. */
  instructions: Instructions[];
  /** Patterns in the syntax of `.gitignore`. */
  skip: string[];
  /** The paths that the settings and instructions were read from, or would be. */
  files: string[];
  /** `undefined` outside Git. */
  stamp: RulesStamp | undefined;
  /** The base's own, where these are from a later commit of others'. */
  baseStamp?: RulesStamp | undefined;
  /** The shared dismissals that count. `isMerged` says that the remote's default branch has one. */
  dismissals?: { id: string; digest: string; isMerged: boolean }[];
}

/** One `REVIEW.md` or `AGENTS.md`. */
export interface Instructions {
  path: string;
  /** The paths that its symbolic links lead to. */
  links: string[];
  /** Empty if there is a `problem`. */
  text: string;
  /** Why it cannot be read. It starts with the file's path. */
  problem?: string | undefined;
}

/** Says which instructions a review was given. */
export interface RulesStamp {
  /** Of the root's `REVIEW.md`. */
  version: Version;
  /** A digest of all the other files of instructions, if there are any. */
  others?: string | undefined;
  /** Where they were read: a commit, or the empty tree. */
  commit: string;
  /** The digests of the file's shared dismissals that counted although they were not merged. */
  dismissals?: string[] | undefined;
}

/** Those of the root and of each folder above one of `paths`, the outermost first. */
export function chooseInstructions({ instructions }: Rules, paths: string[]): Instructions[] {
  const folderOf = ({ path }: Instructions) => path.slice(0, path.lastIndexOf("/") + 1);
  return instructions
    .filter((each) => !folderOf(each) || paths.some((path) => path.startsWith(folderOf(each))))
    .sort((a, b) => folderOf(a).split("/").length - folderOf(b).split("/").length);
}

export function isRulesFile(path: string, { files }: Rules): boolean {
  return (
    files.includes(path) ||
    INSTRUCTION_NAMES.includes(posix.basename(path)) ||
    isAttributesFile(path)
  );
}

export function isAttributesFile(path: string): boolean {
  return posix.basename(path) === ".gitattributes";
}

/**
 * Returns a test of whether an earlier review counts under these rules: it had the same instructions,
 * or older ones, and no shared dismissal that does not count here. Otherwise a change could commit
 * lenient ones, and have its rest approved by them.
 */
export function acceptorOfStamps(
  root: string,
  { stamp: own, baseStamp, dismissals = [] }: Rules,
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
    if (!stamp) return true;
    if (stamp.dismissals?.some((digest) => !dismissals.some((each) => each.digest === digest)))
      return false;
    if (trusted.some(({ version, others }) => version === stamp.version && others === stamp.others))
      return true;
    const answer = answers.get(stamp.commit) ?? isOlder(stamp.commit);
    answers.set(stamp.commit, answer);
    return answer;
  };
}
