// Which files are not sent, going by their names, the project's rules and the user's Codex profile.
import {
  type FileChange,
  findAttributes,
  isSecretName,
} from "@codex-cc/git-snapshot/internal/snapshots";
import ignore from "ignore";
import { isAttributesFile, isRulesFile, type Rules } from "../rules.ts";
import type { DiffTarget } from "../target.ts";
import { isMinifiedOrSourceMap } from "./file-types.ts";
import { namesOf } from "./files.ts";
import type { Mark } from "./left-out.ts";
import { sourcesOf } from "./sources.ts";

const LINGUIST = { "linguist-generated": "generated", "linguist-vendored": "vendored" } as const;

interface Sources {
  /** From the target's base to its head. */
  diff: FileChange[];
  rules: Rules;
  editedRules: string[];
  isDenied: (path: string) => boolean;
  ignored: Set<string>;
}

/** Says why nothing of a file is sent, for the files where that is so. */
export async function findMarks(
  changes: FileChange[],
  target: DiffTarget,
  { diff, rules, editedRules, isDenied, ignored }: Sources,
  signal: AbortSignal,
): Promise<Map<string, Mark>> {
  if (changes.length === 0) return new Map();
  const marks = await findNewlyFiltered(changes, target, editedRules, signal);
  const skipped = await findSkipped(changes.flatMap(namesOf), target, rules, signal);
  const isSecret = matchSecrets(diff);
  const markOf = (path: string, names: string[]): Mark | undefined => {
    if (names.some(isDenied)) return "denied";
    if (ignored.has(path)) return "ignored";
    if (names.some(isSecret)) return "secret";
    // Moving code into a skipped folder is a change to the code.
    return names.every((name) => skipped.has(name)) ? skipped.get(path) : undefined;
  };
  for (const change of changes) {
    const mark = markOf(change.path, namesOf(change));
    if (mark) marks.set(change.path, mark);
  }
  return marks;
}

/** Returns a test for the files that hold credentials: by their names, or as copies of one that was deleted. */
function matchSecrets(changes: FileChange[]): (path: string) => boolean {
  const gone = new Set(
    changes.flatMap(({ path, before, after }) =>
      before?.size && !after && isSecretName(path) ? before.id : [],
    ),
  );
  const moved = new Set(
    changes.flatMap(({ path, after }) => (after && gone.has(after.id) ? path : [])),
  );
  return (path) => isSecretName(path) || moved.has(path);
}

/** The files that the project does not want reviewed. An edit to the rules themselves always is. */
async function findSkipped(
  all: string[],
  { root, base }: DiffTarget,
  rules: Rules,
  signal: AbortSignal,
): Promise<Map<string, Mark>> {
  const paths = all.filter((path) => !isRulesFile(path, rules));
  const names = Object.keys(LINGUIST) as (keyof typeof LINGUIST)[];
  const attributes = await findAttributes(root, base, { paths, names }, { signal });
  // An accent may be one character in a pattern and two in a name, or the reverse.
  const patterns = rules.skip.map((pattern) => pattern.normalize());
  const skip = ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns);
  return new Map<string, Mark>([
    ...paths.filter(isMinifiedOrSourceMap).map((path) => [path, "generated"] as const),
    ...[...attributes].map(([path, name]) => [path, LINGUIST[name]] as const),
    ...paths
      .filter((path) => skip.ignores(path.normalize()))
      .map((path) => [path, "skip"] as const),
  ]);
}

/**
 * The files of which Git holds something else than their text, because of an attribute that the
 * change itself sets: a filter such as LFS, or an encoding. One that is binary or very large in the
 * working tree loses nothing by that.
 */
async function findNewlyFiltered(
  changes: FileChange[],
  { root, base, head }: DiffTarget,
  editedRules: string[],
  signal: AbortSignal,
): Promise<Map<string, Mark>> {
  const found = new Map<string, Mark>();
  if (!editedRules.some(isAttributesFile)) return found;
  const listGaining = async (name: string, files: FileChange[]) => {
    const wanted = { paths: files.map(({ path }) => path), names: [name] };
    const after = await findAttributes(root, head, wanted, { signal });
    const before = after.size > 0 ? await findAttributes(root, base, wanted, { signal }) : after;
    return [...after.keys()].filter((path) => !before.has(path));
  };
  const ofKind = (...kinds: string[]) =>
    changes.filter(({ after }) => kinds.includes(after?.kind ?? ""));
  const disk = sourcesOf({ kind: "folder", root }, signal);
  for (const path of [
    ...(await listGaining("filter", ofKind("lfs-pointer", "stand-in"))),
    ...(await listGaining("working-tree-encoding", ofKind("file"))),
  ])
    if ((await disk.after(path))?.kind !== "opaque") found.set(path, "new-filter");
  return found;
}
