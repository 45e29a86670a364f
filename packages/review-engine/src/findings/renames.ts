// A finding keeps the path that it was reported under, since other branches may still have that one.
// Each look at some code gives it the name that its file has there.
import {
  findVersionsInTree,
  listVersionChanges,
  pairRenames,
  type VersionChange,
} from "@codex-cc/git-snapshot/internal/snapshots";
import type { Checkout } from "./checkout.ts";
import type { NewEvent } from "./events.ts";
import { filesOf, isCommittedSecret, nextEvent, type TrackedFinding } from "./fold.ts";
import { isLive } from "./place.ts";

/** Each costs a comparison with the whole tree, whenever a finding's file is missing. */
const MAX_BASES = 5;

interface Followed {
  tracked: TrackedFinding[];
  /** For the renames that no event records yet. Git may prune the content that shows them. */
  renames: NewEvent[];
  /** Gives any state of one of these findings the same names. */
  rename: (finding: TrackedFinding) => TrackedFinding;
}

/** `head` is the commit that `tree` is built on. */
export async function followRenames(
  findings: TrackedFinding[],
  { root, tree, head }: Pick<Checkout, "root" | "tree" | "head">,
  signal: AbortSignal,
): Promise<Followed> {
  const live = findings.filter((each) => isLive(each) && !isCommittedSecret(each));
  const paths = live.flatMap((each) => [
    ...filesOf(each),
    ...each.renames.flatMap(({ from, to }) => [from, to]),
  ]);
  if (!tree || paths.length === 0)
    return { tracked: findings, renames: [], rename: (each) => each };
  const versions = await findVersionsInTree(root, tree, [...new Set(paths)], { signal });
  const isMissing = (path: string) => versions.get(path) === null;

  const lost = live.flatMap((finding) =>
    finding.status === "resolved" && !finding.dismissal
      ? []
      : filesOf(finding)
          .filter((path) => !isDeletedByItsChange(finding, path))
          .map((path) => ({ finding, path, names: listNames(finding, path) }))
          .filter(({ names }) => names.every(isMissing)),
  );
  const newPaths = await findNewPaths(lost, { root, tree, head }, signal);
  const renames = lost.flatMap(({ finding, path, names }) => {
    const to = names.map((name) => newPaths.get(name)).find(Boolean);
    return to ? nextEvent(finding, { kind: "renamed", from: path, to }) : [];
  });

  const rename = (finding: TrackedFinding) =>
    withPaths(finding, (path) => {
      if (!isMissing(path) || isCommittedSecret(finding) || isDeletedByItsChange(finding, path))
        return path;
      const names = listNames(finding, path);
      const found =
        names.find((name) => versions.get(name)) ??
        names.map((name) => newPaths.get(name)).find(Boolean);
      // Undoing the very rename that was reported on puts the change back.
      const reported = finding.change.files.find((file) => file.path === path);
      return !found || (found === reported?.renamed_from && reported.before === null)
        ? path
        : found;
    });
  return { tracked: findings.map(rename), renames, rename };
}

/** Compares the missing files with those that are new since `HEAD`, and since their findings' bases. */
async function findNewPaths(
  lost: { finding: TrackedFinding; path: string; names: string[] }[],
  { root, tree, head }: { root: string; tree: string; head: string | null },
  signal: AbortSignal,
): Promise<Map<string, string>> {
  const newPaths = new Map<string, string>();
  const lastSeen = ({ finding }: (typeof lost)[number]) => finding.history.at(-1)?.at ?? "";
  const newestFirst = lost.toSorted((a, b) => lastSeen(b).localeCompare(lastSeen(a)));
  const bases = [
    head ?? [],
    newestFirst.flatMap(({ finding }) => finding.change.base ?? []),
  ].flat();
  for (const from of [...new Set(bases)].slice(0, 1 + MAX_BASES)) {
    const left = lost.filter(({ names }) => !names.some((name) => newPaths.has(name)));
    if (left.length === 0) break;
    const changes = new Map<string, VersionChange>();
    // A file that was new when it was reported on is in no base.
    for (const { finding, path } of left) {
      const reported = finding.reportedOn.at(-1)?.files.find((file) => file.path === path);
      changes.set(path, { path, from: reported?.version ?? null, to: null });
    }
    for (const change of await listVersionChanges(root, { from, to: tree }, { signal }))
      changes.set(change.path, change);
    for (const { path, renamed_from } of await pairRenames(root, [...changes.values()], { signal }))
      if (renamed_from && !newPaths.has(renamed_from)) newPaths.set(renamed_from, path);
  }
  return newPaths;
}

/** Every name that one of the finding's files is known to have had. */
function listNames({ renames }: TrackedFinding, path: string): string[] {
  const names = new Set([path]);
  for (const name of names)
    for (const { from, to } of renames) if (from === name || to === name) names.add(from).add(to);
  return [...names];
}

function isDeletedByItsChange({ change }: TrackedFinding, path: string): boolean {
  return change.files.some((file) => file.path === path && file.after === null);
}

function withPaths(tracked: TrackedFinding, rename: (path: string) => string): TrackedFinding {
  const { finding, change, reportedOn } = tracked;
  const inFiles = <Of extends { files: { path: string }[] }>(holder: Of): Of => {
    const files = holder.files.map((file) => ({ ...file, path: rename(file.path) }));
    // A finding that was reported again after the rename has the file under both names.
    return {
      ...holder,
      files: files.filter(({ path }, at) => files.findIndex((each) => each.path === path) === at),
    };
  };
  if (filesOf(tracked).every((path) => rename(path) === path)) return tracked;
  return {
    ...tracked,
    finding: { ...finding, file: rename(finding.file) },
    change: inFiles(change),
    reportedOn: reportedOn.map((each) => ({
      ...inFiles(each),
      checkout: each.checkout && inFiles(each.checkout),
    })),
  };
}
