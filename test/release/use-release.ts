// Uses a release as a person would, so that it leaves the state which `state.test.ts` takes over.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { builtInAnswer, type Machine, reviewAnswer } from "@codex-cc/testkit";

/** Returns the names of the repositories that it made, and what the release printed. */
export async function useRelease(machine: Machine) {
  const uses = { rescued, killed, talked, reviewed, gated, followed };
  const printed: Record<string, unknown> = {};
  for (const [name, use] of Object.entries(uses)) printed[name] = await use(open(machine, name));
  keepOnlyConversations(machine);
  return { repositories: Object.keys(uses), printed };
}

type World = ReturnType<typeof open>;

function open(machine: Machine, name: string) {
  const repo = machine.repository({ "a.txt": "one\n", "gone.txt": "gone\n" }, name);
  const start = (...args: string[]) =>
    machine.cli(args, { cwd: repo.root, env: { CLAUDE_CODE_SESSION_ID: name } });
  const json = async (command: string, ...args: string[]) =>
    JSON.parse((await start(command, "--json", ...args)).stdout);
  const hook = async (event: string, input: object) =>
    (await machine.hook(event, { session_id: name, cwd: repo.root, ...input })).stdout;
  return { machine, model: machine.codex, repo, start, json, hook };
}

/** One rescue on top of uncommitted work, and a second one that is undone. */
async function rescued({ model, repo, json }: World) {
  repo.sh("printf 'mine\\r\\n' > 'notes é.txt'; chmod 600 'notes é.txt'; ln -s a.txt link");
  const edits = "echo two > a.txt; echo more >> notes*; ln -sfn new.txt link; echo new > new.txt";
  model.queue({ run: `${edits}; rm gone.txt` }, { say: "Done." });
  const first = await json("rescue", "Edit.");
  model.queue({ run: "echo three > a.txt" }, { say: "Done." });
  await json("rescue", "Edit again.");
  return { run: first.run_id, undo: (await json("undo")).run_id };
}

async function killed({ model, repo, start }: World) {
  repo.write({ "a.txt": "mine\n", ".gitignore": ".env\n", ".env": "secret\n" });
  const run = start("rescue", "Edit.");
  model.queue({ run: "echo half > a.txt; rm gone.txt" }, () => {
    run.kill("SIGKILL");
    return { stream: "hang" };
  });
  await run;
}

/** A thread, a known transcript, and a slash command that Claude has yet to run. */
async function talked({ machine, model, repo, json, hook }: World) {
  repo.write({ "sub/b.txt": "b\n" });
  model.queue({ say: "The first answer." });
  const task = await json(
    "rescue",
    "--cwd=sub",
    "--model=chosen",
    "--effort=low",
    "The first task.",
  );
  const output = await hook("typed-command", {
    command_name: "codex:rescue",
    command_args: "--read-only The typed task.",
    transcript_path: machine.transcript(repo.root),
  });
  const { additionalContext } = JSON.parse(output).hookSpecificOutput;
  return { thread: task.thread_id, line: /^codex-cc (.*)$/m.exec(additionalContext)![1] };
}

async function reviewed({ model, repo, json }: World) {
  repo.write({ "a.txt": "two\n" });
  const finding = { title: "Built-in finding", priority: 1, path: repo.path("a.txt"), line: 1 };
  model.queue({ run: "git diff" }, builtInAnswer([finding]));
  await json("review");
  model.queue({ run: "git diff" }, { say: "Only prose." });
  await json("review");
  model.queue(reviewAnswer([{ title: "Adversarial finding" }, { file: "none.txt" }]));
  await json("adversarial-review");
  model.queue({ say: "Not JSON." });
  await json("adversarial-review");
  return (await json("reports")).reports;
}

/** One edit is approved. A second is blocked, once of the two times allowed. */
async function gated({ model, repo, json, hook }: World) {
  await json("setup", "--enable-review-gate", "--max-blocks=2", "--gate-model=gatekeeper");
  await hook("session-start", { source: "startup" });
  await hook("session-start", { source: "startup", session_id: "just started" });
  repo.write({ "a.txt": "approved line\n" });
  model.queue(reviewAnswer());
  await hook("stop", { stop_hook_active: false });
  repo.write({ "b.txt": "blocked line\n" });
  model.queue(reviewAnswer([{ title: "Standing finding", file: "b.txt" }]));
  await hook("stop", { stop_hook_active: false });
}

/** A finding in each state, and a receipt for a file that passed. */
async function followed({ model, repo, json }: World) {
  const names = ["open", "dismissed", "fixed"];
  repo.write(Object.fromEntries([...names, "passed"].map((name) => [name, `${name} line\n`])));
  model.queue(reviewAnswer(names.map((name) => ({ title: `The ${name} one`, file: name }))));
  const { findings } = await json("adversarial-review");
  const ids = Object.fromEntries(findings.map(({ file, id }: any) => [file, id]));
  await json("dismiss", ids.dismissed, "It is intended.");
  repo.write({ fixed: "mended line\n" });
  model.queue(reviewAnswer([{ title: "The open one", file: "open", same_as: ids.open }]));
  await json("adversarial-review");
  return (await json("findings", "--all")).findings;
}

/** Codex's own prompts are most of a thread's file. They are not ours to copy, nor needed. */
function keepOnlyConversations({ codexHome }: Machine) {
  const folder = join(codexHome, "sessions");
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (!name.endsWith(".jsonl")) continue;
    const records = readFileSync(join(folder, name), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const said = records.filter(({ payload }) =>
      payload.content?.[0]?.text?.startsWith("The first"),
    );
    const { base_instructions: _, ...payload } = records[0].payload;
    const lines = [{ ...records[0], payload }, ...said].map((each) => `${JSON.stringify(each)}\n`);
    if (said.length > 0) writeFileSync(join(folder, name), lines.join(""));
    else rmSync(join(folder, name));
  }
}
