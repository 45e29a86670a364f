import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { builtInAnswer, Machine, type Repository, reviewAnswer } from "@codex-cc/testkit";
import { createLargeRepository, fileName } from "./large-repository.ts";
import { interleavedMedians, ratio } from "./measure.ts";
import { addTurn, hookInput, quietly, silentHook, silentStop, succeed } from "./stop.ts";

const USUAL_HISTORY = 100;
const EXEC = ["exec", "--json", "-c", 'approval_policy="never"'];

/** Prints what the plugin costs, each time as a multiple of the least that the work could take. */
export async function benchPlugin(): Promise<void> {
  const machine = await Machine.start();
  try {
    console.log("| Work | Floor | Ratio |\n| --- | --- | --- |");
    const small = await createLargeRepository(join(machine.root, "small"), machine.env, 1000);
    await benchGateOff(machine, small, "no state");
    await benchGateOn(machine, small, "1k", 61);
    await benchGateOff(machine, machine.repository(), "on in another repository");
    await benchRescue(machine, small);
    await benchSmallReview(machine);
    await benchHistory(machine, small);
    await benchGateOn(
      machine,
      await createLargeRepository(join(machine.root, "large"), machine.env, 100_000),
      "100k",
      15,
    );

    console.log(`\nProcesses left between runs: ${machine.processes().length}\n`);
    console.log(
      (await machine.run("claude", ["--plugin-dir", machine.plugin, "plugin", "details", "codex"]))
        .stdout,
    );
  } finally {
    await machine.close();
  }
}

async function benchGateOff(machine: Machine, repo: Repository, state: string): Promise<void> {
  await succeed(machine.hook("session-start", hookInput(repo)));
  const { node, stop, prompt, status } = await interleavedMedians(
    {
      node: { run: () => bareNode(repo) },
      stop: { run: () => silentStop(machine, repo) },
      prompt: { run: () => silentHook(machine, repo, "prompt") },
      status: { run: () => showStatus(machine, repo) },
    },
    101,
  );
  row(`Stop hook, gate off (${state})`, "`node -e 0`", stop, node);
  row(`Prompt hook, gate off (${state})`, "`node -e 0`", prompt, node);
  row(`\`status\`, gate off (${state})`, "`node -e 0`", status, node);
}

async function benchGateOn(
  machine: Machine,
  repo: Repository,
  size: string,
  rounds: number,
): Promise<void> {
  const measure = async (state: string) => {
    const status = () =>
      quietly(repo, "git", [
        "--no-optional-locks",
        "status",
        "--porcelain=v2",
        "-z",
        "-uall",
        "--no-renames",
      ]);
    const { floor, hook, prompt } = await interleavedMedians(
      {
        floor: { run: () => [bareNode(repo), status()] },
        prompt: { run: () => silentHook(machine, repo, "prompt") },
        hook: { prepare: () => addTurn(repo), run: () => silentStop(machine, repo) },
      },
      rounds,
    );
    row(
      `Stop hook, gate on, nothing new, ${size} files, ${state}`,
      "`node -e 0` plus `git status`",
      hook,
      floor,
    );
    row(`Prompt hook, gate on, ${size} files, ${state}`, "that stop", prompt, hook);
  };
  await succeed(machine.cli(["setup", "--enable-review-gate"], { cwd: repo.root }));
  await succeed(machine.hook("session-start", hookInput(repo)));
  // The first prompt has a notice for the user.
  await succeed(machine.hook("prompt", hookInput(repo)));
  await measure("clean");

  for (let number = 0; number < 10; number++) repo.write({ [fileName(number * 100)]: "edited\n" });
  // A snapshot is cached only once its files are two seconds old.
  await setTimeout(2100);
  machine.codex.queue(reviewAnswer());
  await succeed(machine.hook("stop", hookInput(repo)));
  await measure("10 approved edits");

  const { node, status } = await interleavedMedians(
    { node: { run: () => bareNode(repo) }, status: { run: () => showStatus(machine, repo) } },
    101,
  );
  row(`\`status\`, gate on, ${size} files`, "`node -e 0`", status, node);
}

async function benchRescue(machine: Machine, repo: Repository): Promise<void> {
  let edits = 0;
  const prepare = () =>
    machine.codex.queue({ patch: `*** Add File: task.txt\n+${edits++}` }, { say: "Done." });
  const exec = [...EXEC, "--sandbox=workspace-write", "-"];
  const codex = () => succeed(machine.run("codex", exec, { cwd: repo.root, input: "Go." }));
  const rescue = () => succeed(machine.cli(["rescue", "Go."], { cwd: repo.root }));

  const idle = await interleavedMedians({ codex: { run: codex }, rescue: { run: rescue } }, 21);
  row("`codex-cc rescue`, no edit", "`codex exec`", idle.rescue, idle.codex);
  const busy = await interleavedMedians(
    { codex: { prepare, run: codex }, rescue: { prepare, run: rescue } },
    21,
  );
  row("`codex-cc rescue`, one file edited", "`codex exec`", busy.rescue, busy.codex);
  repo.sh("rm task.txt");
}

/** In a repository of its own, because with the gate on a review also does some of the gate's work. */
async function benchSmallReview(machine: Machine): Promise<void> {
  const repo = await createLargeRepository(join(machine.root, "reviewed"), machine.env, 1000);
  let edits = 0;
  const prepare = () => {
    repo.write({ [fileName(1)]: `edit ${edits++}\n` });
    machine.codex.queue(builtInAnswer());
  };
  const exec = [...EXEC, "--sandbox=read-only", "review", "--uncommitted"];
  const { codex, review } = await interleavedMedians(
    {
      codex: { prepare, run: () => succeed(machine.run("codex", exec, { cwd: repo.root })) },
      review: { prepare, run: () => succeed(machine.cli(["review"], { cwd: repo.root })) },
    },
    41,
  );
  row("`codex-cc review`, one file changed", "`codex exec review --uncommitted`", review, codex);
}

async function benchHistory(machine: Machine, repo: Repository): Promise<void> {
  const contenderWith = (count: number) => {
    const home = join(machine.root, `state-${count}`);
    cpSync(machine.stateHome, home, { recursive: true });
    const inside = (area: string) => join(home, area, readdirSync(join(home, area))[0] ?? "");
    for (const folder of [join(home, "sessions"), inside("runs"), inside("reports")]) {
      const [sample = ""] = readdirSync(folder);
      for (let copy = 0; copy < count; copy++)
        cpSync(join(folder, sample), join(folder, `${copy}-${sample}`), { recursive: true });
    }
    return { run: () => silentStop(machine, repo, { CODEX_CC_HOME: home }) };
  };
  const { usual, tenfold } = await interleavedMedians(
    { usual: contenderWith(USUAL_HISTORY), tenfold: contenderWith(USUAL_HISTORY * 10) },
    61,
  );
  row(
    "Stop hook, gate on, 1,000 each of reports, runs and sessions",
    "the same with 100",
    tenfold,
    usual,
  );
}

function row(work: string, floorName: string, time: number, floor: number): void {
  console.log(`| ${work} | ${floorName} (${floor.toFixed(0)} ms) | ${ratio(time, floor)} |`);
}

function showStatus(machine: Machine, repo: Repository): string {
  return quietly(repo, "node", [join(machine.plugin, "bin", "codex-cc"), "status"]);
}

function bareNode(repo: Repository): string {
  return quietly(repo, "node", ["-e", "0"]);
}
