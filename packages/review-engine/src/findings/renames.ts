// A finding keeps the path that it was reported under, since other branches may still have that one.
// Whenever findings are placed in a tree, each gets the name that its file has there.
import { hasSnapshot } from "@codex-cc/git-snapshot";
import { listCommits, resolveTip } from "@codex-cc/git-snapshot/internal/history";
import {
  emptyTree,
  findVersionsInTree,
  listVersionChanges,
  pairRenames,
  type VersionChange,
} from "@codex-cc/git-snapshot/internal/snapshots";
import { linesOf, sourcesOf } from "../change/sources.ts";
import { findLines, hashLines } from "./anchor.ts";
import type { Checkout } from "./checkout.ts";
import type { FileVersion, NewEvent } from "./events.ts";
import { filesOf, isCommittedSecret, nextEvent, type TrackedFinding } from "./fold.ts";
import { isLive } from "./place.ts";

/** Each costs up to two comparisons with the whole tree, for as long as it is missing. */
const MAX_SEARCHED_FILES = 5;

/** One of a finding's files, with every name that it is known to have had, the newest first. */
interface NamedFile {
  finding: TrackedFinding;
  path: string;
  names: string[];
}

interface Followed {
  tracked: TrackedFinding[];
  /** For the renames that no event records yet. Git may prune the content that shows them. */
  renames: NewEvent[];
  /** Applies the same names to one of these findings after more events were folded into it. */
  rename: (finding: TrackedFinding) => TrackedFinding;
}

/** `head` is the commit that `tree` is built on. */
export async function followRenames(
  findings: TrackedFinding[],
  { root, tree, head }: Pick<Checkout, "root" | "tree" | "head">,
  signal: AbortSignal,
): Promise<Followed> {
  const files = findings
    .filter((each) => isLive(each) && !isCommittedSecret(each))
    .flatMap(listNamedFiles);
  if (!tree || files.length === 0)
    return { tracked: findings, renames: [], rename: (each) => each };
  const paths = [...new Set(files.flatMap(({ names }) => names))];
  const versions = await findVersionsInTree(root, tree, paths, { signal });
  const isPresent = (name: string) => versions.get(name) !== null;
  const missing = files.filter(
    ({ finding, names }) =>
      (finding.status !== "resolved" || finding.dismissal) && !names.some(isPresent),
  );
  const newPaths = await findNewPaths(missing, { root, tree, head }, signal);

  const renames: NewEvent[] = [];
  const chosen = new Map<string, string>();
  for (const file of files) {
    const { finding, path, names } = file;
    const present = await chooseByLines(file, names.filter(isPresent), { root, tree }, signal);
    const to = present ?? names.map((name) => newPaths.get(name)).find(Boolean);
    if (!to) continue;
    if (!present) renames.push(nextEvent(finding, { kind: "renamed", from: path, to }));
    // Undoing the very rename that was reported on puts the change back.
    const reported = finding.change.files.find((each) => each.path === path);
    if (to !== reported?.renamed_from || reported.before !== null)
      for (const name of names) chosen.set(`${finding.id} ${name}`, to);
  }
  const rename = (finding: TrackedFinding) =>
    withPaths(finding, (path) => chosen.get(`${finding.id} ${path}`) ?? path);
  return { tracked: findings.map(rename), renames, rename };
}

/** Leaves out the files that the finding's own change deleted. */
function listNamedFiles(finding: TrackedFinding): NamedFile[] {
  const { change, renames } = finding;
  const age = (name: string) => -renames.findLastIndex(({ to }) => to === name);
  return filesOf(finding).flatMap((path) => {
    if (change.files.some((file) => file.path === path && file.after === null)) return [];
    const names = new Set([path]);
    for (const name of names)
      for (const { from, to } of renames) if (from === name || to === name) names.add(from).add(to);
    return { finding, path, names: [...names].sort((a, b) => age(a) - age(b)) };
  });
}

/** If another file has taken one of the names, the finding stays with the file that has its lines. */
async function chooseByLines(
  { finding: { anchor, finding }, names }: NamedFile,
  present: string[],
  { root, tree }: { root: string; tree: string },
  signal: AbortSignal,
): Promise<string | undefined> {
  if (present.length < 2 || !anchor || !names.includes(finding.file)) return present[0];
  const sources = sourcesOf({ kind: "index", root, base: tree, head: tree }, signal);
  for (const name of present)
    if (findLines(anchor, hashLines(linesOf(await sources.after(name))))) return name;
  return present[0];
}

/** Pairs the missing files with those that are new since `HEAD`, or since a tree that still had them. */
async function findNewPaths(
  missing: NamedFile[],
  { root, tree, head }: { root: string; tree: string; head: string | null },
  signal: AbortSignal,
): Promise<Map<string, string>> {
  const newPaths = new Map<string, string>();
  const isLeft = ({ names }: NamedFile) => !names.some((name) => newPaths.has(name));
  const compared = new Set<string>();
  const compare = async (from: string | null | undefined, more: VersionChange[] = []) => {
    if (!from || compared.has(`${from} ${more.length}`) || !missing.some(isLeft)) return;
    compared.add(`${from} ${more.length}`);
    const listed = await listVersionChanges(root, { from, to: tree }, { signal });
    const changes = new Map([...more, ...listed].map((each) => [each.path, each]));
    for (const { path, renamed_from } of await pairRenames(root, [...changes.values()], { signal }))
      if (renamed_from && !newPaths.has(renamed_from)) newPaths.set(renamed_from, path);
  };

  await compare(head);
  const lastSeen = ({ finding }: NamedFile) => finding.history.at(-1)?.at ?? "";
  const newestFirst = missing.filter(isLeft).sort((a, b) => lastSeen(b).localeCompare(lastSeen(a)));
  for (const file of newestFirst.slice(0, MAX_SEARCHED_FILES)) {
    if (!isLeft(file)) continue;
    const { change, reportedOn } = file.finding;
    const { base } = change;
    const path = file.names[0] ?? file.path;
    const range = head && { base: base ?? emptyTree(head.length), tip: head, path, limit: 1 };
    // A clone without trees cannot list them.
    const [deletion] = range ? await listCommits(root, range, { signal }).catch(() => []) : [];
    if (deletion) await compare((await resolveTip(root, `${deletion}^`, { signal }))?.commit);
    const reported = reportedOn.at(-1)?.tree;
    if (reported && (await hasSnapshot(root, reported, { signal }))) await compare(reported);
    else await compare(base, missing.map(asDeletion));
  }
  return newPaths;
}

/** A file that was new when it was reported on is in no base, so its reported version stands in. */
function asDeletion({ finding, path }: NamedFile): VersionChange {
  const reported = finding.reportedOn.at(-1)?.files.find((file) => file.path === path);
  return { path, from: reported?.version ?? null, to: null };
}

function withPaths(tracked: TrackedFinding, rename: (path: string) => string): TrackedFinding {
  const { finding, change, reportedOn, renames } = tracked;
  // A file that was absent from the working tree may have been there under another name.
  const isKnown = ({ path, version }: FileVersion) =>
    version !== null || !renames.some(({ from, to }) => from === path || to === path);
  const inFiles = <Of extends { files: { path: string }[] }>(holder: Of): Of => {
    const files = holder.files.map((file) => ({ ...file, path: rename(file.path) }));
    // A finding that was reported again after the rename has the file under both names.
    return {
      ...holder,
      files: files.filter(({ path }, at) => files.findIndex((each) => each.path === path) === at),
    };
  };
  return {
    ...tracked,
    finding: { ...finding, file: rename(finding.file) },
    change: inFiles(change),
    reportedOn: reportedOn.map((each) => ({
      ...inFiles(each),
      checkout:
        each.checkout && inFiles({ ...each.checkout, files: each.checkout.files.filter(isKnown) }),
    })),
  };
}
