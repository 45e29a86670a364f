import { type Git, gitText } from "../git/run.ts";
import { stampReflog } from "../workspace.ts";

/** Nearly every session makes fewer entries, and a long reflog is slow to read. */
const USUAL_ENTRIES = 500;

const READ_REFLOG = [
  "log",
  "--walk-reflogs",
  "--ignore-missing",
  "--no-show-signature",
  "--date=unix",
  "--format=%H %gd <%ge> %gs",
];

/** One movement of `HEAD`. */
export interface Move {
  /** The same for this entry at every reading, and different from every other entry's. */
  key: string;
  from: string | null;
  to: string;
  /** In seconds. */
  time: number;
  email: string;
  /** Such as `commit (amend)` or `pull --rebase (pick)`. */
  action: string;
  detail: string;
}

export interface Fetch {
  tip: string;
  /** In seconds. */
  time: number;
}

/** `HEAD`'s moves, newest first. Older ones than the entry `lastKey` may be left out. */
export async function readMoves(git: Git, lastKey: string | null): Promise<Move[]> {
  const recent = await readRecentMoves(git, USUAL_ENTRIES);
  const isEnough = recent.length < USUAL_ENTRIES || recent.some(({ key }) => key === lastKey);
  return isEnough ? recent : readRecentMoves(git, -1);
}

export async function readLastKey(git: Git): Promise<string | null> {
  return (await readRecentMoves(git, USUAL_ENTRIES))[0]?.key ?? null;
}

/** The moves after the entry `key`, or `undefined` if the reflog no longer has that entry. */
export function movesAfter(moves: Move[], key: string | null): Move[] | undefined {
  if (key === null) return moves;
  const at = moves.findIndex((move) => move.key === key);
  return at === -1 ? undefined : moves.slice(0, at);
}

/** Whether the move may have made its commit. Any kind that is not known merely to visit one may. */
export function makesCommit({ from, action, detail }: Move): boolean {
  // `git worktree add` starts a reflog with an entry that has no words.
  if (action === "") return from !== null;
  if (/^(checkout|reset|clone|branch|initial pull)$/i.test(action)) return false;
  if (/^fetch\b/.test(action)) return false;
  if (!/^(pull|merge|rebase)\b/.test(action)) return true;
  const stage = stageOf(action);
  if (stage) return !["start", "finish", "abort", "reset"].includes(stage);
  return !/^(fast-forward|checkout )/i.test(detail);
}

/** jj and `git update-ref` write the same entry for a commit that they have just made as for any other. */
export function isAmbiguous(move: Move): boolean {
  const isFromGit = /^(commit|cherry-pick|revert|am|pull|merge|rebase)\b/.test(move.action);
  return !isFromGit && makesCommit(move);
}

/** The commits that fetches have moved remote-tracking branches to. */
export async function readFetches(git: Git, since: number): Promise<Fetch[]> {
  const text = await gitText(git, [...READ_REFLOG, `--max-age=${since}`, "--remotes", "--"]);
  const entries = text.matchAll(/^(\w+) \S*@\{(\d+)\} <[^>\n]*> (?:fetch|pull)\b/gm);
  return [...entries].map(([, tip = "", time]) => ({ tip, time: Number(time) }));
}

/** `pick` for `pull --rebase (pick)`. */
export function stageOf(action: string): string | undefined {
  return / \((\w+)\)$/.exec(action)?.[1];
}

async function readRecentMoves(git: Git, count: number): Promise<Move[]> {
  // Git would answer with the branch's reflog, which lacks what was done on other branches.
  if (stampReflog(git.cwd) === "") return [];
  const text = await gitText(git, [...READ_REFLOG, `--max-count=${count}`, "HEAD", "--"]);
  const moves: Move[] = [];
  const repeats = new Map<string, number>();
  const entries = [...text.matchAll(/^(\w+) \S*@\{(\d+)\} <([^>\n]*)> ?([^\n]*)/gm)];
  for (const [line, to = "", time, email = "", message = ""] of entries.reverse()) {
    repeats.set(line, (repeats.get(line) ?? 0) + 1);
    const [action = "", ...detail] = message.split(": ");
    moves.push({
      key: `${repeats.get(line)} ${line}`,
      from: moves.at(-1)?.to ?? null,
      to,
      time: Number(time),
      email,
      action,
      detail: detail.join(": "),
    });
  }
  return moves.reverse();
}
