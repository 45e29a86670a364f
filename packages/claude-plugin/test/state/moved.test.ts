import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Repository, reviewAnswer } from "@codex-cc/testkit";
import { approve, sentChanges } from "@codex-cc/testkit/received";
import { expect, test } from "vitest";
import { setUpGate } from "../features/gate/setup.ts";
import { setUp } from "../setup.ts";

const ALL = { isGateOn: true, findings: ["dismissed"], reports: 1 };
const NOTHING = { isGateOn: false, findings: [], reports: 0 };

/** A repository whose gate is on, with a report and a dismissed finding. */
async function setUpUsed() {
  const world = await setUpGate();
  const { machine, model, repo, json } = world;
  repo.write({ "a.txt": "one\nreviewed line\n" });
  model.queue(reviewAnswer([{ file: "a.txt" }]));
  await json(["dismiss", (await json(["adversarial-review"])).findings[0].id]);
  model.always(approve);

  const at = (name: string) => new Repository(join(repo.root, "..", name), machine.env);
  /** Runs `script` beside the repository, whose folder it knows as `$REPO`. */
  const beside = (script: string) => at(".").sh(`REPO='${repo.root}'; ${script}`);
  const stateIn = async ({ root: cwd }: Repository) => {
    const [{ gate }, { findings }, { reports }] = await Promise.all([
      json(["setup"], { cwd }),
      json(["findings", "--all"], { cwd }),
      json(["reports", "--kind", "adversarial"], { cwd }),
    ]);
    return {
      isGateOn: gate.enabled,
      findings: findings.map(({ status }: { status: string }) => status),
      reports: reports.length,
    };
  };
  const sentByStopIn = async ({ root: cwd }: Repository) => {
    const before = model.requests.length;
    await world.hook("stop", { cwd, stop_hook_active: false }, { cwd });
    return model.requests.slice(before).flatMap(sentChanges);
  };
  return { ...world, at, beside, stateIn, sentByStopIn };
}

test("the first stop after a move reviews the session's new work, and only that", async () => {
  const { repo, at, beside, stateIn, sentByStopIn } = await setUpUsed();
  repo.sh("echo 'committed line' > b.txt; git add b.txt; git commit -qm b");
  beside('mkdir far; mv "$REPO" far/moved');
  expect(await sentByStopIn(at("far/moved"))).toEqual(["+committed line"]);
  expect(await stateIn(at("far/moved"))).toEqual(ALL);
});

test("processes that notice a move together all find the state, move after move", async () => {
  const { repo, at, beside, stateIn } = await setUpUsed();
  beside('mv "$REPO" second');
  expect(await stateIn(at("second"))).toEqual(ALL);
  beside("mv second third");
  expect(await stateIn(at("third"))).toEqual(ALL);
  beside('mv third "$REPO"');
  expect(await stateIn(repo)).toEqual(ALL);
});

test("a rescue is listed, continued and undone in the new place, and the old one is left alone", async () => {
  const { model, repo, json, rescue } = await setUp({ "sub/a.txt": "one\n" });
  const first = await rescue("echo two > a.txt", ["--cwd", "sub"]);
  const moved = new Repository(`${repo.root} moved`, repo.env);
  repo.sh(`cd ..; mv '${repo.root}' '${moved.root}'; cp -r '${moved.root}' '${repo.root}'`);
  const there = { cwd: moved.root };

  expect(await json(["runs"], there)).toMatchObject({ runs: [{ id: first.run_id }] });
  model.queue({ say: "Done." });
  expect(await json(["rescue", "--resume", "Go on."], there)).toMatchObject({
    thread_id: first.thread_id,
    cwd: moved.path("sub"),
  });
  expect(await json(["undo"], there)).toMatchObject({ undoes: first.run_id, skipped: [] });
  expect([moved.read("sub/a.txt"), repo.read("sub/a.txt")]).toEqual(["one\n", "two\n"]);
  expect(await json(["runs"])).toMatchObject({ runs: [] });
});

test("the dashboard has the earlier reports, and hides the earlier path", async () => {
  const { model, repo, cli, at, beside } = await setUpUsed();
  model.queue(reviewAnswer([{ file: "a.txt", title: `Wrong in ${repo.root}/a.txt` }]));
  await cli(["adversarial-review"]);
  beside('mv "$REPO" moved');
  const { stdout } = await cli(["reports", "--format", "html"], { cwd: at("moved").root });
  expect(stdout).toContain("Wrong in ./a.txt");
});

test("a copy and a second clone get nothing, even once the original is deleted", async () => {
  const { repo, at, beside, stateIn } = await setUpUsed();
  beside('cp -a "$REPO" copy; cp -a "$REPO" unopened; git clone -q "$REPO" clone');
  expect(await stateIn(at("copy"))).toEqual(NOTHING);
  expect(await stateIn(at("clone"))).toEqual(NOTHING);
  expect(await stateIn(repo)).toEqual(ALL);
  beside('rm -rf "$REPO"; git init -q unrelated');
  expect(await stateIn(at("unopened"))).toEqual(NOTHING);
  expect(await stateIn(at("unrelated"))).toEqual(NOTHING);
});

test("a new repository at the old path gets nothing once the move is known", async () => {
  const { repo, at, beside, stateIn } = await setUpUsed();
  beside('mv "$REPO" moved; cp -a moved "$REPO"');
  expect(await stateIn(at("moved"))).toEqual(ALL);
  expect(await stateIn(repo)).toEqual(NOTHING);
});

test("a new clone that replaces the repository starts from a copy of its state", async () => {
  const { repo, at, beside, stateIn } = await setUpUsed();
  beside('mv "$REPO" moved; git clone -q moved "$REPO"');
  expect(await stateIn(repo)).toEqual(ALL);
  expect(await stateIn(at("moved"))).toEqual(ALL);
});

test.each([
  ["cp -a", 'cp -a old "$REPO"'],
  ["tar", 'mkdir "$REPO"; tar -C old -cf - . | tar -C "$REPO" -xf -'],
])("a backup that %s restores in place takes the state over", async (_name, restore) => {
  const { repo, at, beside, stateIn } = await setUpUsed();
  beside(`mv "$REPO" old; ${restore}`);
  expect(await stateIn(repo)).toEqual(ALL);
  expect(await stateIn(at("old"))).toEqual(NOTHING);
});

test("a linked worktree follows its moved main checkout, and keeps its own setting when it moves", async () => {
  const { repo, json, at, beside, stateIn, sentByStopIn } = await setUpUsed();
  repo.sh("git worktree add -q ../linked");
  beside('mv "$REPO" moved; git -C moved worktree repair');
  at("linked").write({ "c.txt": "linked line\n" });
  expect(await sentByStopIn(at("linked"))).toEqual(["+linked line"]);

  await json(["setup", "--disable-review-gate"], { cwd: at("linked").root });
  beside("git -C moved worktree move ../linked ../relinked");
  expect(await stateIn(at("relinked"))).toMatchObject({ isGateOn: false, reports: 1 });
  expect(await stateIn(at("moved"))).toEqual(ALL);
});

test("state with no record of its folder follows once a session has started there", async () => {
  const { machine, hook, at, beside, stateIn } = await setUpUsed();
  rmSync(join(machine.stateHome, "folders"), { recursive: true });
  await hook("session-start", { session_id: "s2", source: "startup" });
  beside('mv "$REPO" moved');
  expect(await stateIn(at("moved"))).toEqual(ALL);
});

test("damaged records of folders cost a repository that has not moved nothing", async () => {
  const { machine, repo, stateIn } = await setUpUsed();
  const folder = join(machine.stateHome, "folders");
  for (const name of readdirSync(folder)) writeFileSync(join(folder, name), '{"name":"../x"');
  expect(await stateIn(repo)).toEqual(ALL);
});
