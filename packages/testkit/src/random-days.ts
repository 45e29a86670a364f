// Random days of work under the gate, judged by what the reviewer received.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import fc from "fast-check";
import type { Environment } from "./environment.ts";
import { sentChanges } from "./received.ts";
import { Repository } from "./repository.ts";
import { createTeam, FILES, insertLine, removeLine } from "./team.ts";

/** The gate under test, in this process or behind the real hooks. */
export interface Gate {
  startSession(place: Place): Promise<void>;
  /** `said` has the ids of the commits that the user is told of. The reviewer approves, unless it `fails`. */
  stop(place: Place, fails: boolean): Promise<{ requests: { prompt: string }[]; said: string }>;
}

interface Place {
  session: string;
  cwd: string;
}

/** A calm day has no conflict, failed review or pruning. */
export interface Day {
  isCalm: boolean;
  turns: ({ actions: string[]; roll: number } & Record<Chance, boolean>)[];
}

type Chance =
  | "isNewSession"
  | "changesWorktree"
  | "removes"
  | "repeats"
  | "stopsInConflict"
  | "fails";

export type Totals = Record<
  "stops" | "written" | "sent" | "needlessCalls" | "conflicts" | "renames" | "repeats",
  number
>;

const RENAMED = "src/b moved.txt";

/** Each may fail, as a push that is behind does. A conflict is resolved before the day goes on. */
const GIT = {
  commit: "git add -A; git commit -qm Work",
  amend: "git merge-base --is-ancestor HEAD origin/main || git commit -qa --amend --no-edit",
  push: "git add -A; git commit -qm Work; git push -q origin HEAD:main",
  "pull --rebase": "git pull -q --rebase --autostash origin main",
  pull: "git pull -q --no-rebase --autostash --no-edit origin main",
  squash: "git reset -q --soft $(git merge-base HEAD origin/main); git commit -qm Squash",
  stash: "git stash -qu",
  pop: "git stash pop -q",
  "there and back": "git switch -q --detach old && git switch -q -",
  "new branch": "git switch -qc branch-$NUMBER",
  main: "git switch -q main",
  old: "git switch -q old",
  back: "git switch -q -",
  gc: "git gc -q --prune=now",
};
const MERGES = ["--no-ff --no-edit", "--ff --no-edit", "--squash"];

const WEIGHTS = {
  ...Object.fromEntries(Object.keys(GIT).map((name) => [name, 1])),
  write: 7,
  commit: 3,
  push: 2,
  pop: 2,
  "pull --rebase": 3,
  pull: 3,
  "side branch": 2,
  "left behind": 1,
  rename: 3,
};
const actions = (hasFaults: boolean) =>
  Object.entries(WEIGHTS).flatMap(([name, weight]) =>
    name === "gc" && !hasFaults ? [] : Array.from({ length: weight }, () => name),
  );
const oneIn = (count: number) => fc.nat().map((roll) => roll % count === 1);

const randomDay = (turns: number, isCalm: boolean) =>
  fc.record({
    isCalm: fc.constant(isCalm),
    turns: fc.array(
      fc.record({
        actions: fc.array(fc.constantFrom(...actions(!isCalm)), { maxLength: 4 }),
        roll: fc.nat(9999),
        isNewSession: oneIn(8),
        changesWorktree: oneIn(10),
        removes: oneIn(7),
        repeats: oneIn(5),
        stopsInConflict: oneIn(3),
        fails: isCalm ? fc.constant(false) : oneIn(6),
      }),
      { minLength: turns, maxLength: turns },
    ),
  });

export function sampleDays(seed: number, count: number, turns: number, isCalm: boolean): Day[] {
  return fc.sample(fc.noBias(randomDay(turns, isCalm)), { seed, numRuns: count });
}

/** Plays a day in the folder `root`, and throws if a line passes unsent. */
export async function playDay(
  { isCalm, turns }: Day,
  { root, env }: { root: string; env: Environment },
  openGate: (repo: Repository) => Promise<Gate> | Gate,
): Promise<Totals> {
  const { repo: first, mate, matePushes } = createTeam({ root, env });
  const second = new Repository(`${root}/second`, env);
  const gate = await openGate(first);
  const totals = { stops: 0, sent: 0, needlessCalls: 0, conflicts: 0, renames: 0, repeats: 0 };
  const [authors, sent, log] = [new Map<string, string>(), new Set<string>(), [] as string[]];
  let [repo, session, number, roll] = [first, "s0", 0, 0];

  // A line that is stashed or left on a branch before any stop is not counted as written.
  const arrived = new Set<string>();
  let committedAtStart = new Set<string>();

  const edit = (where: Repository, name: string) => {
    const line = `${name} ${++number}`;
    // Outside calm days there are so few places that edits collide.
    const slot = isCalm ? number : (roll + number) % 3;
    if ((roll + number) % 9 === 0) where.write({ [`new ${number}.txt`]: `${line}\n` });
    else insertLine(where, pickFile(where, roll + number * 7), slot, line);
    return line;
  };
  const rename = (where: Repository) => {
    where.sh(`git mv '${FILES[1]}' '${RENAMED}' || git mv '${RENAMED}' '${FILES[1]}' || :`);
    // A checkout brings back a file whose deletion is not committed, and the renamed one is then a copy.
    if (isCalm) where.commit();
    totals.renames++;
  };
  const write = () => {
    const line = edit(repo, "mine");
    authors.set(line, session);
    return line;
  };
  const run = (script: string) =>
    repo.sh(`set +e; export GIT_EDITOR=true NUMBER=${++number}; { ${script}; } >/dev/null 2>&1; :`);
  const linesIn = (where: string) =>
    repo.sh(`git grep -hE -e '^(mine|theirs) ' ${where} || test $? = 1`).split("\n");
  const listConflicts = () => repo.git("diff", "-z", "--name-only", "--diff-filter=U").split("\0");
  const resolveConflicts = async (stopsFirst: boolean) => {
    while (listConflicts()[0]) {
      totals.conflicts++;
      for (const file of listConflicts().filter(Boolean)) {
        if (!existsSync(repo.path(file))) continue;
        const resolution = `mine ${++number}`;
        authors.set(resolution, session);
        const text = repo.read(file).replaceAll(/^(<{7}|>{7}).*\n/gm, "");
        repo.write({ [file]: text.replace(/^={7}$/m, resolution).replaceAll(/^={7}\n/gm, "") });
      }
      if (stopsFirst) await endTurn(false);
      run(`git add -A; git rebase --continue || git merge --continue || git rebase --quit`);
    }
  };

  const endTurn = async (fails: boolean, hasOtherEdit = false) => {
    const fresh = linesIn("--untracked").filter(
      (line) => authors.has(line) && !sent.has(`+${line}`),
    );
    // What an earlier session committed, although its review failed, is not this one's work.
    const owed = fresh.filter(
      (line) => authors.get(line) === session || !committedAtStart.has(line),
    );
    for (const line of fresh) arrived.add(line);
    const { requests, said } = await gate.stop({ session, cwd: repo.root }, fails);
    const isRenamed = requests.some(({ prompt }) => prompt.includes("\nrename from "));
    const isNews = hasOtherEdit || fresh.length > 0 || (isRenamed && totals.renames > 0);
    const lines = requests.flatMap(sentChanges);
    log.push(`  stop: ${JSON.stringify(lines).slice(0, 300)} ${said}`);
    totals.stops++;
    totals.sent += lines.length;
    if (!isNews && requests.length > 0) totals.needlessCalls++;
    if (!fails) {
      for (const line of lines) sent.add(line);
      const unsent = owed.filter((line) => !sent.has(`+${line}`));
      assert.deepEqual(unsent, [], "Lines passed unsent");
    }
    return { lines, said };
  };

  /** Takes out a line of someone else's, or an approved one of two, in a turn of its own. */
  const removeOne = async () => {
    await endTurn(false);
    const here = listFiles(repo).flatMap((file) =>
      (repo.read(file).match(/^(mine|theirs) .*/gm) ?? []).map((line) => ({ file, line })),
    );
    const isOwn = ({ line }: { line: string }) => authors.get(line) === session;
    const choices =
      here.filter(isOwn).length > 1 ? here : here.filter((each) => !authors.has(each.line));
    const { file, line } = choices[roll % choices.length] ?? {};
    if (!file || !line) return;
    log.push(`remove ${line}`);
    removeLine(repo, file, line);
    arrived.add(`-${line}`);
    await endTurn(false, true);
    if (isCalm || !authors.has(line)) assert.ok(sent.has(`-${line}`), "A removal passed unsent");
  };

  /** Copies a block of three lines, or writes the first one, in a turn of its own. */
  const repeatBlock = async () => {
    await endTurn(false);
    const file = pickFile(repo, 0);
    const [line = `again ${++number}`] = /^again .*/m.exec(repo.read(file)) ?? [];
    const block = [line, "}", line];
    log.push(`repeat ${line}`);
    const slot = isCalm ? ++number : roll % 2;
    insertLine(repo, file, slot, block.join("\n"));
    totals.repeats++;
    // A line that was reviewed between the same neighbours, as on another branch, may be context.
    const { lines } = await endTurn(false, true);
    // So may the whole block, if as many copies have passed there on another branch.
    const copy = `${line} in slot ${slot}, ${repo.read(file).split(`${line}\n`).length}`;
    assert.ok(lines.includes(`+${line}`) || sent.has(copy), "A repeated block passed unsent");
    sent.add(copy);
  };

  await gate.startSession({ session, cwd: repo.root });
  try {
    for (const [at, turn] of turns.entries()) {
      roll = turn.roll;
      if (turn.changesWorktree) {
        if (!existsSync(second.root)) first.git("worktree", "add", "-q", second.root);
        repo = repo === first ? second : first;
      }
      if (turn.isNewSession) {
        session = `s${at + 1}`;
        committedAtStart = new Set(linesIn("$(git rev-parse --branches --remotes)"));
        await gate.startSession({ session, cwd: repo.root });
      }
      log.push(`${session} in ${repo === first ? "first" : "second"}: ${turn.actions.join(", ")}`);
      let leftBehind: string | undefined;
      for (const action of turn.actions) {
        if (action.startsWith("pull"))
          matePushes(() => (edit(mate, "theirs"), roll % 5 === 0 && rename(mate)));
        if (action === "write") write();
        else if (action === "rename") rename(repo);
        else if (action === "side branch") {
          run(`${GIT.commit}; git switch -qc side-$NUMBER`);
          write();
          run(`${GIT.commit}; git switch -q -`);
          if (roll % 2 === 0) write();
          run(`${GIT.commit}; git merge -q ${MERGES[roll % 3]} -`);
        } else if (action === "left behind") {
          run(`git switch -qc left-$NUMBER`);
          write();
          run(GIT.commit);
          leftBehind = repo.git("rev-parse", "HEAD");
          run("git checkout -q -");
        } else run(GIT[action as keyof typeof GIT]);
        await resolveConflicts(turn.stopsInConflict && !leftBehind);
      }
      const { said } = await endTurn(turn.fails);
      if (leftBehind && turn.actions.at(-1) === "left behind")
        assert.ok(said.includes(leftBehind.slice(0, 10)), "A commit was left behind in silence");
      if (turn.removes) await removeOne();
      if (turn.repeats) await repeatBlock();
    }
  } catch (error) {
    throw new Error(`${String(error)}\n${log.join("\n")}`, { cause: error });
  }
  return { ...totals, written: arrived.size + 3 * totals.repeats };
}

/** The shared files, under the names that they have now. */
function listFiles(repo: Repository): string[] {
  return [FILES[0], RENAMED, FILES[1], FILES[2]].filter((file) => existsSync(repo.path(file)));
}

function pickFile(repo: Repository, at: number): string {
  const files = listFiles(repo);
  return files[at % files.length] ?? "";
}
