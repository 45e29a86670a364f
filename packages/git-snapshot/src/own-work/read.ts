import { awaitAll } from "../concurrency.ts";
import { type GitOptions, withGit } from "../git/call.ts";
import { emptyTree, requireObjectId } from "../git/objects.ts";
import { type Git, gitText, joinRecords } from "../git/run.ts";
import { readMergeHeads } from "../workspace.ts";
import type { CommitGraph } from "./graph.ts";
import { findOthersWork, type OthersWork, type Range, toRanges } from "./others.ts";
import {
  buildGraph,
  findFetchTimes,
  findMovesSince,
  type ListedCommit,
  type WorkStart,
} from "./ownership.ts";
import { isAmbiguous, type Move, readFetches, readMoves } from "./reflog.ts";

/** Each costs two processes whenever there is work to compare. Lines brought over from older ones are reviewed. */
const MAX_VISITED = 20;

/** The history of a working tree, divided into the commits made there since a start and all others. */
export interface OwnWork extends OthersWork {
  /** The changes of other clean commits that `HEAD` has been at, which may have been brought along. */
  visited: Range[];
  /** Those of them that a reset took off `HEAD`, oldest first. */
  reset: Range[];
  /** The commits themselves, newest first. */
  visitedCommits: string[];
  ownUnderHead: string[];
  /** The own commits that `HEAD` has had under it since the start, and no longer has. */
  ownElsewhere: string[];
  /** Since the start, newest first. */
  moves: Move[];
  graph: CommitGraph;
}

/** `head` is the commit at `HEAD`, or `null` if there is none yet. */
export function readOwnWork(
  root: string,
  start: WorkStart,
  { head, idLength }: { head: string | null; idLength: number },
  options: GitOptions = {},
): Promise<OwnWork> {
  return withGit(root, options, async (git) => {
    const [allMoves, emails] = await awaitAll([
      readMoves(git, start.reflog?.last ?? null),
      readUserEmails(git),
    ]);
    const recent = findMovesSince(allMoves, start);
    const merging = readMergeHeads(root);
    const heads = head ? [head, ...merging] : [];
    const positions = [
      ...new Set([...recent.moves.map(({ to }) => to), start.commit ?? []].flat()),
    ];
    const commits = await listNewCommits(git, [...heads, ...positions], start);
    const fetches = recent.moves.some(isAmbiguous) ? await readFetches(git, start.time) : [];
    const fetched = await listNewCommits(
      git,
      fetches.map(({ tip }) => tip),
      start,
    );
    const user = { emails, since: start.time };
    const graph = buildGraph(commits, recent, merging, user, findFetchTimes(fetches, fetched));

    const moves = recent.moves.filter(({ time }) => start.reflog || time >= start.time);

    const base = head && graph.findBase(head);
    const underHead = graph.under(heads);
    const cleanPositions = [...new Set(positions.flatMap((id) => graph.findBase(id) ?? []))];
    const visitedCommits = limitVisited(cleanPositions, base);
    const away = await keepExisting(
      git,
      visitedCommits.filter((id) => !underHead.has(id)),
    );
    const [others, visited] = await awaitAll([
      head
        ? findOthersWork(git, { graph, moves }, head, merging)
        : { base: emptyTree(idLength), included: [] },
      toRanges(
        git,
        away.map((to) => ({ from: null, to })),
        base,
      ),
    ]);
    const own = [...graph.under([...heads, ...moves.map(({ to }) => to)])].filter((id) =>
      graph.isOwn(id),
    );
    const resetFrom = moves.flatMap(({ action, from }) =>
      action === "reset" && from ? graph.findBase(from) : [],
    );
    const wasKept = new Set(others.included.map(({ to }) => to));
    return {
      ...others,
      visited,
      reset: visited.filter(({ to }) => resetFrom.includes(to) && !wasKept.has(to)).reverse(),
      visitedCommits,
      ownUnderHead: own.filter((id) => underHead.has(id)),
      ownElsewhere: own.filter((id) => !underHead.has(id)),
      moves,
      graph,
    };
  });
}

/** The newest few, and the oldest, which is where the work began. */
function limitVisited(positions: string[], base: string | null): string[] {
  return positions.filter(
    (id, at) => id !== base && (at < MAX_VISITED || at === positions.length - 1),
  );
}

async function keepExisting(git: Git, ids: string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const args = ["rev-list", "--no-walk=unsorted", "--ignore-missing", "--stdin"];
  return (await gitText(git, args, { input: joinRecords(ids, "\n") })).match(/\w+/g) ?? [];
}

/** The commits under `heads` that no ref reached at the start, parents first. */
async function listNewCommits(
  git: Git,
  heads: string[],
  { commit, tips }: WorkStart,
): Promise<ListedCommit[]> {
  const known = new Set(commit ? [commit, ...tips] : tips);
  const unknown = heads.filter((id) => !known.has(id)).map(requireObjectId);
  if (unknown.length === 0) return [];
  const input = joinRecords([...unknown, ...[...known].map((id) => `^${id}`)], "\n");
  const format = "--format=%H %P%x00%at %ae%x00%ct %ce";
  const flags = ["--topo-order", "--reverse", "--ignore-missing", "--no-commit-header", format];
  const text = await gitText(git, ["rev-list", ...flags, "--stdin"], { input });
  return (text.match(/[^\n]+/g) ?? []).map((line) => {
    const [ids = "", ...people] = line.split("\0");
    const [id = "", ...parents] = ids.trim().split(" ");
    return {
      id,
      parents,
      people: people.map((each) => ({
        time: Number.parseInt(each),
        email: each.slice(each.indexOf(" ") + 1),
      })),
    };
  });
}

async function readUserEmails(git: Git): Promise<string[]> {
  const args = ["config", "--get-regexp", "^(user|author|committer)\\.email$"];
  const text = await gitText(git, args, { allowedExitCode: 1 });
  return text.match(/(?<=^\S+ ).+/gm) ?? [];
}
