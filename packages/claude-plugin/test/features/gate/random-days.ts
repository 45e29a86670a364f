// Random days of work under the gate. Every line is unique, and all is judged by what the model received.
import assert from "node:assert/strict";
import { cpSync, existsSync, rmSync } from "node:fs";
import { type Machine, Repository, reviewAnswer } from "@codex-cc/testkit";
import fc from "fast-check";
import { NEW_GATE_STATE } from "@codex-cc/review-engine";
import { sentChanges } from "@codex-cc/testkit/received";
import { createTeam, FILES, insertLine, removeLine } from "@codex-cc/testkit/team";
import { readGateState, saveGateState } from "../../../src/features/gate/record.ts";
import { valueOf } from "../../../src/state/read.ts";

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
};
const actions = (hasFaults: boolean) =>
  Object.entries(WEIGHTS).flatMap(([name, weight]) =>
    name === "gc" && !hasFaults ? [] : Array.from({ length: weight }, () => name),
  );
const oneIn = (count: number) => fc.nat().map((roll) => roll % count === 1);

/** A calm day has no conflict, failed review or pruning. */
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
        stopsInConflict: oneIn(3),
        fails: isCalm ? fc.constant(false) : oneIn(6),
      }),
      { minLength: turns, maxLength: turns },
    ),
  });

type Day = ReturnType<typeof randomDay> extends fc.Arbitrary<infer Value> ? Value : never;

export function sampleDays(seed: number, count: number, turns: number, isCalm: boolean) {
  return fc.sample(fc.noBias(randomDay(turns, isCalm)), { seed, numRuns: count });
}

/** Throws if a line passes unsent, or if a silent stop would have had work without its shortcut. */
export async function playDay(machine: Machine, { isCalm, turns }: Day) {
  const { repo: first, mate, matePushes } = createTeam(machine);
  const second = new Repository(`${machine.root}/second`, machine.env);
  const totals = { stops: 0, sent: 0, needlessCalls: 0, conflicts: 0, silent: 0 };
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
    else insertLine(where, FILES[(roll + number * 7) % FILES.length]!, slot, line);
    return line;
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

  const hook = async (event: string, input: object, env = {}) => {
    const fields = { session_id: session, cwd: repo.root, ...input };
    const { stdout, stderr } = await machine.hook(event, fields, { env });
    assert.equal(stderr, "");
    return stdout ? JSON.parse(stdout) : undefined;
  };
  const checkFullStopIsSilent = async () => {
    const home = `${machine.root}/state copy`;
    rmSync(home, { recursive: true, force: true });
    cpSync(machine.stateHome, home, { recursive: true });
    const state = valueOf(readGateState(home, session, repo.root)) ?? NEW_GATE_STATE;
    saveGateState(home, session, repo.root, { ...state, quiet_in: null });
    const output = await hook("stop", { stop_hook_active: false }, { CODEX_CC_HOME: home });
    assert.equal(output, undefined, "The full stop has something to say");
    totals.silent++;
  };
  const endTurn = async (fails: boolean, hasRemoval = false) => {
    const fresh = linesIn("--untracked").filter(
      (line) => authors.has(line) && !sent.has(`+${line}`),
    );
    // What an earlier session committed, although its review failed, is not this one's work.
    const owed = fresh.filter(
      (line) => authors.get(line) === session || !committedAtStart.has(line),
    );
    for (const line of fresh) arrived.add(line);
    const isNews = hasRemoval || fresh.length > 0;
    const before = machine.codex.requests.length;
    machine.codex.always(fails ? { say: "" } : reviewAnswer());
    const output = await hook("stop", { stop_hook_active: false });
    const requests = machine.codex.requests.slice(before);
    const lines = requests.flatMap(sentChanges);
    log.push(`  stop: ${JSON.stringify(lines)} ${output?.systemMessage ?? ""}`);
    totals.stops++;
    totals.sent += lines.length;
    if (!isNews && requests.length > 0) totals.needlessCalls++;
    assert.equal(output?.decision, undefined);
    if (fails && requests.length > 0) assert.match(output.systemMessage, /was not reviewed/);
    else {
      for (const line of lines) sent.add(line);
      const unsent = owed.filter((line) => !sent.has(`+${line}`));
      assert.deepEqual(unsent, [], "Lines passed unsent");
    }
    if (!output) await checkFullStopIsSilent();
    return output?.systemMessage ?? "";
  };

  /** Takes out a line of someone else's, or an approved one of two, in a turn of its own. */
  const removeOne = async () => {
    await endTurn(false);
    const here = FILES.flatMap((file) =>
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

  await machine.cli(["setup", "--enable-review-gate", "--max-failures=0"], { cwd: repo.root });
  await hook("session-start", { source: "startup" });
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
        await hook("session-start", { source: "clear" });
      }
      log.push(`${session} in ${repo === first ? "first" : "second"}: ${turn.actions.join(", ")}`);
      let leftBehind: string | undefined;
      for (const action of turn.actions) {
        if (action.startsWith("pull")) matePushes(() => edit(mate, "theirs"));
        if (action === "write") write();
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
      const message = await endTurn(turn.fails);
      if (leftBehind && turn.actions.at(-1) === "left behind")
        assert.ok(message.includes(leftBehind.slice(0, 10)), "A commit was left behind in silence");
      if (turn.removes) await removeOne();
    }
  } catch (error) {
    throw new Error(`${String(error)}\n${log.join("\n")}`, { cause: error });
  }
  return { ...totals, written: arrived.size, log };
}
