import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { Machine, type Repository, reviewAnswer } from "@codex-cc/testkit";
import { sampleDays } from "@codex-cc/testkit/random-days";
import { saveReceipts } from "../packages/claude-plugin/src/features/store/ledger.ts";
import { playDayWithHooks } from "../packages/claude-plugin/test/features/gate/real-gate.ts";
import { benchHistory } from "./history.ts";
import { createLargeRepository, fileName } from "./large-repository.ts";
import { interleavedMedians, ratio } from "./measure.ts";
import { hookInput, silentStop, succeed } from "./stop.ts";

const [DAYS, TURNS] = [6, 30];
const [FILES, PULLED_COMMITS, RECEIPTS, ROUNDS] = [1000, 1000, 10_000, 15];

/** Prints how much the gate sends over random days, and what a stop costs when Git has moved. */
export async function benchGate(): Promise<void> {
  await benchDays();
  await withMachine(benchHistory);
  console.log("\n| Stop | Quiet stop | Ratio |\n| --- | --- | --- |");
  await withApprovedWork(async (machine, repo) => {
    pullCommits(repo, "origin", PULLED_COMMITS);
    await measureFirstStop(machine, repo, "After 1,000 commits are pulled under the session's");
  });
  await withApprovedWork(async (machine, repo) => {
    pullCommits(repo, "HEAD", PULLED_COMMITS);
    await measureFirstStop(machine, repo, "After 1,000 commits are pulled on top of it");
  });
  await withApprovedWork(async (machine, repo) => {
    storeReceipts(machine, repo);
    repo.git("commit", "--quiet", "--all", "--message=More");
    await measureFirstStop(machine, repo, "After a commit, with 10,000 receipts stored");
  });
}

async function benchDays(): Promise<void> {
  const sum = { stops: 0, written: 0, sent: 0, needlessCalls: 0 };
  for (const day of sampleDays(2026, DAYS, TURNS, true)) {
    const totals = await withMachine((machine) => playDayWithHooks(machine, day));
    for (const name of Object.keys(sum) as (keyof typeof sum)[]) sum[name] += totals[name];
  }
  console.log(
    `${DAYS} days, ${sum.stops} stops: ${sum.sent} lines sent for ${sum.written} written (${ratio(sum.sent, sum.written)}).`,
  );
  console.log(`Stops with no new or removed line that called a model: ${sum.needlessCalls}`);
}

/** Ten approved files, of which five are committed. */
function withApprovedWork(work: (machine: Machine, repo: Repository) => Promise<void>) {
  return withMachine(async (machine) => {
    const repo = await createLargeRepository(join(machine.root, "project"), machine.env, FILES);
    repo.git("branch", "origin");
    await succeed(machine.cli(["setup", "--enable-review-gate"], { cwd: repo.root }));
    await succeed(machine.hook("session-start", hookInput(repo)));
    for (let number = 0; number < 10; number++) {
      repo.write({ [fileName(number)]: `${repo.read(fileName(number))}mine\n` });
      if (number === 4) repo.commit();
    }
    machine.codex.queue(reviewAnswer());
    await succeed(machine.hook("stop", hookInput(repo)));
    await work(machine, repo);
  });
}

/** Each commit is a teammate's, and adds a line at the top of a file. Two of the files are approved ones. */
function pullCommits(repo: Repository, onto: string, count: number): void {
  const commits = Array.from({ length: count }, (_, at) => {
    const file = fileName([0, 9][at] ?? 10 + (at % (FILES - 10)));
    const old = at < 2 ? repo.git("show", `${onto}:${file}`) : "";
    const content = `theirs ${onto} ${at}\n${old}\n`;
    const from = at === 0 ? `from ${repo.git("rev-parse", onto)}\n` : "";
    return `commit refs/remotes/mate\ncommitter Mate <mate@example.invalid> now\ndata 0\n${from}M 100644 inline ${file}\ndata ${content.length}\n${content}\n`;
  });
  const options = { cwd: repo.root, env: repo.env, input: commits.join("") };
  execFileSync("git", ["fast-import", "--quiet", "--force", "--date-format=now"], options);
  repo.git("pull", "--quiet", "--rebase", "--autostash", ".", "refs/remotes/mate");
}

/** A hundred for each of a hundred files, the approved ones among them. */
function storeReceipts(machine: Machine, { root }: Repository): void {
  const version = (number: number) => `100644 ${String(number).padStart(40, "0")}`;
  const receipts = Array.from({ length: RECEIPTS }, (_, at) => ({
    path: fileName(at % 100),
    from: version(at),
    to: version(at + 1),
    findings: [],
  }));
  saveReceipts(machine.stateHome, { root, inGit: true, repository: root }, receipts);
}

/** Each round starts from the state as it is now, so that its stop is the first to see what has happened. */
async function measureFirstStop(machine: Machine, repo: Repository, name: string): Promise<void> {
  // A snapshot is cached only once its files are two seconds old.
  await setTimeout(2100);
  repo.sh("git update-index -q --refresh || :");
  const home = join(machine.root, `state ${name}`);
  const before = `${home} before`;
  cpSync(machine.stateHome, before, { recursive: true });
  const prepare = () => repo.sh(`rm -rf "${home}"; cp -al "${before}" "${home}"`);
  const { quiet, first } = await interleavedMedians(
    {
      quiet: { run: () => silentStop(machine, repo) },
      first: { prepare, run: () => silentStop(machine, repo, { CODEX_CC_HOME: home }) },
    },
    ROUNDS,
  );
  console.log(`| ${name} | ${quiet.toFixed(0)} ms | ${ratio(first, quiet)} |`);
}

async function withMachine<Result>(work: (machine: Machine) => Promise<Result>): Promise<Result> {
  const machine = await Machine.start({ nativeCodex: true });
  try {
    return await work(machine);
  } finally {
    await machine.close();
  }
}
