import { readdirSync, readFileSync, watch } from "node:fs";
import { join } from "node:path";
import { approve } from "@codex-cc/testkit/received";
import { describe, expect, onTestFinished, test } from "vitest";
import { predictPlaceholders } from "../../src/features/runs/placeholders.ts";
import { preload, setUp } from "../setup.ts";
import { DENYING_PROFILE, SKIP_AGENTS_FILE } from "./table.ts";

const FILES = { "AGENTS.md": "Be brief.\n", "sub/a.txt": "one\n" };
const CLEAN = [".git", "AGENTS.md", "sub", "sub/a.txt"];

/** Codex's sandbox makes `private.txt`, `keys` and `sub/key` while a command runs. */
async function setUpWithMissingDenials() {
  const context = await setUp(FILES);
  context.machine.configureCodex({
    settings: `${DENYING_PROFILE}\nkeys = "deny"\n"sub/key" = "deny"`,
  });
  const listTree = () =>
    readdirSync(context.repo.root, { recursive: true, encoding: "utf8" })
      .filter((path) => !path.startsWith(".git/"))
      .sort();
  const startSleepingRescue = async () => {
    context.model.queue({ run: "sleep 300" });
    const run = context.cli(["rescue", "--json", "x"]);
    await context.untilRunning("sleep 300");
    expect(listTree()).toEqual(expect.arrayContaining(["private.txt", "keys", "sub/key"]));
    return { run };
  };
  return { ...context, listTree, startSleepingRescue };
}

describe.skipIf(process.platform !== "linux")("with denied paths that do not exist", () => {
  test("a review creates nothing in the working tree, even for a moment", async () => {
    const { machine, model, repo, json } = await setUp(FILES);
    machine.configureCodex({ settings: DENYING_PROFILE.replace(SKIP_AGENTS_FILE, "") });
    repo.write({ "sub/a.txt": "two\n" });
    model.always(approve);
    const names: unknown[] = [];
    const watcher = watch(repo.root, (_event, name) => names.push(name));
    onTestFinished(() => watcher.close());
    expect(await json(["review"])).toMatchObject({ exitCode: 0 });
    expect(names).toEqual([]);
    expect(JSON.stringify(model.last.body)).toContain("Be brief.");
  });

  test("a rescue that ends with a command running reports and leaves only its own work", async () => {
    const { model, json, listTree } = await setUpWithMissingDenials();
    const input = { cmd: "sleep 300", login: false, yield_time_ms: 2000 };
    model.queue(
      { run: "touch made; chmod 444 made" },
      { call: "exec_command", input },
      { say: "Done." },
    );
    expect(await json(["rescue", "x"])).toMatchObject({ exitCode: 0, changes: [{ path: "made" }] });
    expect(listTree()).toEqual([...CLEAN, "made"].sort());
  });

  test("a rescue that is stopped reports and leaves nothing", async () => {
    const { listTree, startSleepingRescue } = await setUpWithMissingDenials();
    const { run } = await startSleepingRescue();
    run.kill("SIGINT");
    expect(JSON.parse((await run).stdout).changes).toEqual([]);
    expect(listTree()).toEqual(CLEAN);
  });

  test("the rescue after a killed one tidies up, and keeps a file that was saved since", async () => {
    const { machine, repo, rescue, listTree, startSleepingRescue } =
      await setUpWithMissingDenials();
    const { run } = await startSleepingRescue();
    run.kill("SIGKILL");
    await expect.poll(() => machine.processes(), { timeout: 15_000 }).toEqual([]);
    repo.sh("rm -f private.txt keys; echo mine > private.txt; chmod 444 private.txt; touch keys");
    expect((await rescue("true")).changes).toEqual([]);
    expect(listTree()).toEqual([...CLEAN, "keys", "private.txt"].sort());
  });

  test("of two rescues at once, the last to end tidies up", async () => {
    const { machine, model, cli, listTree, startSleepingRescue, untilRunning } =
      await setUpWithMissingDenials();
    const { run: first } = await startSleepingRescue();
    model.queue({ run: "sleep 301" });
    const second = cli(["rescue", "x"]);
    await untilRunning("sleep 301");
    first.kill("SIGINT");
    await first;
    expect(listTree()).toContain("private.txt");
    second.kill("SIGINT");
    await second;
    expect([listTree(), machine.processes()]).toEqual([CLEAN, []]);
  });

  test("an empty, read-only file that was there before a rescue stays", async () => {
    const { repo, rescue, listTree } = await setUpWithMissingDenials();
    repo.sh("touch private.txt; chmod 444 private.txt");
    expect((await rescue("true")).changes).toEqual([]);
    expect(listTree()).toContain("private.txt");
  });

  test("a rescue's first snapshot is saved before Codex starts to make placeholders", async () => {
    const { machine, model, json } = await setUpWithMissingDenials();
    const log = join(machine.root, "state-at-start");
    const script = `const [fs, children] = [require("fs"), require("child_process")];
    const { spawn } = children;
    children.spawn = (program, args, options) => {
      if (args[0] === "exec")
        fs.writeFileSync(${JSON.stringify(log)}, fs.readdirSync(${JSON.stringify(machine.stateHome)}, { recursive: true }).join());
      return spawn(program, args, options);
    };`;
    model.queue({ say: "Done." });
    await json(["rescue", "x"], preload(machine, script));
    expect(readFileSync(log, "utf8")).toContain("/run.json");
  });
});

// Codex itself fails now and then under such a denial, so it is not run.
test("a denied path's missing folders may become placeholders too", async () => {
  const { repo } = await setUp(FILES);
  expect(
    predictPlaceholders(
      [],
      ["sub/deep/er/key", "sub/a.txt"].map((path) => repo.path(path)),
    ),
  ).toEqual(["sub/deep/er/key", "sub/deep/er", "sub/deep"].map((path) => repo.path(path)));
});
