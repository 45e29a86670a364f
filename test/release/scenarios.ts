// Calls that a user's script might make. A release's answers to them are its `outputs.json`, so
// add to them freely, but change or remove none.
import { join } from "node:path";
import {
  builtInAnswer,
  type Machine,
  reviewAnswer,
  type RunOptions,
  writeFiles,
} from "@codex-cc/testkit";

export type Outputs = Record<string, { exit: number | undefined; stdout: any }>;

export const SCENARIOS = { review, rescue, transfer, setup, gate, findings, targets, runs };

export async function play(name: string, machine: Machine): Promise<Outputs> {
  const world = createWorld(machine);
  await SCENARIOS[name as keyof typeof SCENARIOS](world);
  return world.outputs;
}

type World = ReturnType<typeof createWorld>;

function createWorld(machine: Machine) {
  const repo = machine.repository({ "a.txt": "one\n", "old.txt": "old\n" });
  const outputs: Outputs = {};
  const record = (name: string, { exitCode, stdout }: { exitCode?: number; stdout: string }) => {
    outputs[name] = { exit: exitCode, stdout: stdout === "" ? {} : JSON.parse(stdout) };
    return outputs[name].stdout;
  };
  const call = async (name: string, line: string, options?: RunOptions) =>
    record(name, await machine.cli(line.split(" "), { cwd: repo.root, ...options }));
  // A hook exits with 0 and may print a message even when it has crashed, so more is recorded.
  const hook = async (name: string, event: string, input: object) => {
    const requestsBefore = machine.codex.requests.length;
    const run = await machine.hook(event, { session_id: "s", cwd: repo.root, ...input });
    const { decision } = record(name, run);
    Object.assign(outputs[name]!, {
      isSilent: run.stdout === "",
      blocks: decision === "block",
      givesLine: run.stdout.includes("\\ncodex-cc "),
      asksModel: machine.codex.requests.length > requestsBefore,
    });
  };
  return { machine, model: machine.codex, repo, outputs, record, call, hook };
}

async function review({ machine, model, repo, call }: World) {
  await call("nothing to review", "review --json");
  repo.git("switch", "--quiet", "--create", "topic");
  repo.commit({ "a.txt": "two\n" });
  const finding = { title: "Wrong value", priority: 1, path: repo.path("a.txt"), line: 1 };
  model.queue({ run: "git diff main" }, builtInAnswer([finding]));
  await call("built-in, at --fail-on", "review --json --base main --fail-on high");
  model.queue({ run: "git diff main" }, { say: "It looks fine to me." });
  await call("built-in, in prose", "review --json --commit HEAD");

  repo.write({ "a.txt": "three\n" });
  model.queue(reviewAnswer([{}], { next_steps: ["Fix it."] }));
  const { id } = await call(
    "below --fail-on",
    "adversarial-review --json --fail-on critical Focus",
  );
  model.queue(reviewAnswer());
  await call("approved", "adversarial-review --json --prompt-file -", { input: "Focus" });
  model.queue(reviewAnswer([], { verdict: "not-reviewed" }));
  await call("not reviewed", "adversarial-review --json");
  model.queue({ say: "Not JSON." });
  writeFiles(machine.codexHome, { "p.config.toml": "" });
  await call("invalid answer", "adversarial-review --json --profile p --background");
  await call("outside Git", "review --json", { cwd: machine.root });

  await call("all reports", "reports --json");
  await call("one report", `reports ${id} --json`);
  await call("SARIF", `reports ${id} --format sarif`);
  await call("rdjson", `reports ${id} --format rdjson`);
  await call("to a file", "reports --json --output ../reports.json");
}

async function rescue({ machine, model, repo, record, call }: World) {
  model.queue({ run: "echo two > a.txt; echo new > new.txt; rm old.txt" }, { say: "Done." });
  const { thread_id } = await call("writing", "rescue --json --network --add-dir . Go");
  await call("follow-up", `rescue --json --read-only --thread ${thread_id} Why?`);
  await call("dry run", "undo --json --dry-run");
  repo.write({ "a.txt": "mine\n" });
  await call("undo refused", "undo --json");
  await call("undo forced", "undo --json --force");
  await call("nothing to undo", "undo --json");

  model.queue({ fail: "insufficient_quota" });
  await call("failed", "rescue --json --resume Go");
  const asClaude = { env: { CLAUDECODE: "1", CLAUDE_CODE_SESSION_ID: "s" } };
  await call("another session's", `rescue --json --thread ${thread_id} Go`, asClaude);
  const allowed = "--cwd . --model m --effort low --timeout 100 --wait --read-only";
  await call("all that Claude may choose", `rescue --json ${allowed} Go`, asClaude);
  await call("the user's decision", "rescue --json --network Go", asClaude);
  await call("usage error", "rescue --json --no-such-option Go");
  await call("no Codex", "rescue --json Go", { env: { PATH: machine.pathWithoutCodex } });

  const run = machine.cli(["rescue", "--json", "Go"], { cwd: repo.root });
  model.queue(() => {
    run.kill("SIGTERM");
    return { stream: "hang" };
  });
  record("stopped", await run);
}

async function transfer({ machine, repo, call }: World) {
  const cwd = join(machine.transcript(repo.root), "..");
  await call("dry run", "transfer --json --dry-run --full --source s.jsonl", { cwd });
  await call("sent", "transfer --json --source s.jsonl", { cwd });
}

async function setup({ machine, call }: World) {
  const options = "--max-blocks unlimited --max-failures 2 --gate-model m --gate-effort low";
  await call("ready", `setup --json --enable-review-gate ${options}`);
  await call("not ready", "setup --json --disable-review-gate", {
    env: { PATH: machine.pathWithoutCodex },
  });
  await call("version", "--version --json");
  await call("help", "setup --json --help");
}

async function gate({ model, repo, hook }: World) {
  const typed = { command_name: "codex:setup", command_args: "--enable-review-gate" };
  await hook("typed command", "typed-command", typed);
  await hook("skill", "skill", { tool_input: { skill: "codex:review" } });
  await hook("session start", "session-start", { source: "startup" });
  repo.write({ "a.txt": "two\n" });
  model.queue(reviewAnswer([{}]), reviewAnswer());
  await hook("blocked", "stop", { stop_hook_active: false });
  repo.write({ "a.txt": "three\n" });
  await hook("approved", "stop", { stop_hook_active: true });
}

async function findings({ model, repo, call }: World) {
  repo.write({ "a.txt": "two\nthree\n" });
  model.queue(reviewAnswer([{}, { title: "Another", line_start: 2, line_end: 2 }]));
  const [fixed, wrong] = (await call("found", "adversarial-review --json")).findings;
  await call("open", "findings --json");
  await call("dismissed by Claude", `dismiss --json ${wrong.id}`, { env: { CLAUDECODE: "1" } });
  await call("dismissed", `dismiss --json ${wrong.id} Intended`);
  model.queue({ run: "printf 'fixed\\nthree\\n' > a.txt" }, { say: "Fixed." });
  await call("handed to Codex", `rescue --json --finding ${fixed.id}`);
  model.queue(reviewAnswer([{ same_as: wrong.id, line_start: 2, line_end: 2 }]));
  await call("resolved", "adversarial-review --json --fail-on low");
  await call("covered", "adversarial-review --json --incremental");
  await call("all", "findings --json --all");
  await call("reopened", `dismiss --json --reopen ${wrong.id}`);
  await call("unknown", "dismiss --json z9zz9z");
  await call("the latest report", "reports latest --json --kind adversarial --branch main");
}

async function targets({ model, repo, call }: World) {
  model.always(reviewAnswer());
  repo.sh("git clone -q --bare . ../remote; git remote add origin ../remote; git fetch -q");
  repo.git("switch", "--quiet", "--create", "topic");
  const head = repo.commit({ "a.txt": "two\n", "logo.png": "\0" });
  await call("dry run", "adversarial-review --json --head topic --base main --dry-run");
  const input = `refs/heads/topic ${head} refs/heads/topic ${"0".repeat(40)}\n`;
  model.queue(reviewAnswer([{}]));
  await call("push stopped", "pre-push --json origin ../remote", { input });
  await call("push, dry run", "pre-push --json --dry-run origin ../remote", { input });
  await call("push, bad input", "pre-push --json origin ../remote", { input: "topic\n" });
  repo.sh("echo new > old.txt; git add old.txt");
  await call("staged", "adversarial-review --json --staged --path old.txt");
  await call("plan", "adversarial-review --json --plan Rename everything");
}

async function runs({ machine, model, call }: World) {
  const properties = { done: { type: "boolean" } };
  const schema = { type: "object", properties, required: ["done"], additionalProperties: false };
  writeFiles(machine.root, { "schema.json": JSON.stringify(schema) });
  model.queue({ run: "echo two > a.txt" }, { say: '{"done":true}' });
  await call("with a schema", "rescue --json --output-schema ../schema.json Go");
  await call("one", "runs latest --json");
  await call("undone", "undo --json");
  await call("all", "runs --json");
}
