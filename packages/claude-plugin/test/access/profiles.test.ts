import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import {
  canSetRequirements,
  checkout,
  programs,
  reviewAnswer,
  writeFiles,
} from "@codex-cc/testkit";
import { approve } from "@codex-cc/testkit/received";
import { expect, test } from "vitest";
import { setUp } from "../setup.ts";
import { CONFIGURATIONS, DENYING_PROFILE, REQUIREMENTS } from "./table.ts";

test("what a profile denies, by path or by glob, reaches neither a command nor a prompt", async () => {
  const { machine, model, repo, json } = await setUp();
  const denied = ["a (1)/.hid/x.env", "b & é.txt", "keys/k", "top.env", "x.dat"];
  const allowed = ["env", "keys/public/k", "keys2/k", "sub/x.dat"];
  writeFiles(machine.codexHome, {
    "strict.config.toml": `default_permissions = "child"
permissions.child.extends = "parent"
[permissions.parent]
extends = ":workspace"
[permissions.parent.filesystem]
":workspace_roots" = { "**/*.env" = "deny", "*.dat" = "deny", "b & é.txt" = "deny", keys = "deny", "keys/public" = "write" }`,
  });
  const paths = [...denied, ...allowed];
  repo.write(Object.fromEntries(paths.map((path) => [path, `<in ${path}>\n`])));
  const named = (text = "") => paths.filter((path) => text.includes(`<in ${path}>`));
  model.queue(
    { run: `cat '${paths.join("' '")}'; touch keys/public/made` },
    reviewAnswer([{ file: "top.env" }]),
  );

  const report = await json(["adversarial-review", "--profile", "strict"]);
  expect(named(model.last.prompt)).toEqual(allowed);
  // On Linux, Codex itself does not open a denied folder again for reading.
  expect(named(model.last.toolOutput).filter((path) => path !== "keys/public/k")).toEqual([
    "env",
    "keys2/k",
    "sub/x.dat",
  ]);
  expect(existsSync(repo.path("keys/public/made"))).toBe(false);
  expect(report.coverage.filter(({ state }: { state: string }) => state !== "reviewed")).toEqual(
    denied.map((path) => ({ path, state: "skipped", reason: "denied" })),
  );
  expect(report.findings).toMatchObject([{ grounded: true, excerpt: null }]);
});

test("a denied file reaches no prompt as a plan or as instructions, and is reviewed once it is allowed", async () => {
  const { machine, model, repo, cli, json } = await setUp({
    "a.txt": "",
    "REVIEW.md": "Hidden rule",
  });
  machine.configureCodex({ settings: `${DENYING_PROFILE}\n"REVIEW.md" = "deny"` });
  model.always(approve);
  repo.write({ "private.txt": "Hidden text\n" });
  expect((await cli(["review"])).stdout).toContain(
    "Skipped (denied by your Codex permission profile): private.txt",
  );
  const plan = await json(["adversarial-review", "--plan", "--prompt-file", "private.txt"]);
  expect(plan).toMatchObject({ exitCode: 1, error: { code: "sandbox" } });
  repo.write({ "a.txt": "two\n" });
  await cli(["review"]);
  expect(model.requests.map(({ prompt }) => prompt.includes("Hidden"))).toEqual([false]);

  machine.configureCodex();
  await cli(["review", "--incremental"]);
  expect(model.last.prompt).toContain("+Hidden text");
});

test("a denial counts when it names the file through a link", async () => {
  const { machine, repo, json } = await setUp();
  symlinkSync(basename(repo.root), join(machine.root, "link"));
  machine.configureCodex({
    settings: `default_permissions = "p"\npermissions.p = { extends = ":workspace", filesystem = { "${machine.root}/link/a.txt" = "deny" } }`,
  });
  repo.write({ "a.txt": "two\n" });
  expect((await json(["review", "--dry-run"])).coverage).toMatchObject([{ reason: "denied" }]);
});

test("a denial holds in a subfolder, for a finding's excerpt and for a plan elsewhere", async () => {
  const { machine, model, repo, json, rescue } = await setUp({ "sub/a": "" });
  repo.write({ "private.txt": "Hidden text\n" });
  model.queue(reviewAnswer([{ file: "private.txt" }]));
  await json(["adversarial-review"]);
  const plan = join(machine.folder("keys", { "plan.md": "Hidden plan" }), "plan.md");
  machine.configureCodex({
    settings: `${DENYING_PROFILE}\n[permissions.mine.filesystem]\n"${plan}" = "deny"`,
  });

  const run = await rescue("cat ../private.txt; touch ../made", [
    "--cwd",
    "sub",
    "--finding",
    "all",
  ]);
  expect(run).toMatchObject({ exitCode: 0, changes: [] });
  expect(model.last.toolOutput).toContain("Permission denied");
  expect(JSON.stringify(model.last.body)).not.toContain("Hidden");
  const { error } = await json(["adversarial-review", "--plan", "--prompt-file", plan]);
  expect(error.code).toBe("sandbox");
});

test("under denials, the `codex resume` line that is printed works and keeps them", async () => {
  const { machine, model, repo, cli } = await setUp({ "private.txt": "" });
  machine.configureCodex({ settings: DENYING_PROFILE });
  const { stdout } = await cli(["rescue", "--read-only", "x"]);
  const words = /Terminal: codex (.*)/.exec(stdout)![1]!.split(" ");
  model.queue({ run: "cat private.txt" });
  await machine.run("codex", ["exec", ...words, "Go on."], { cwd: repo.root });
  expect(model.last.toolOutput).toContain("Permission denied");
});

test("a profile that lists all it allows hides the rest, and does not open .git", async () => {
  const { machine, model, repo, rescue } = await setUp();
  machine.configureCodex({
    settings: `default_permissions = "p"
[permissions.p.filesystem]
":minimal" = "read"
"${checkout}node_modules" = "read"
":workspace_roots" = { "." = "write", ".git" = "write" }`,
  });
  const { changes } = await rescue("touch made .git/made; cat ~/.gitconfig");
  expect([changes.length, existsSync(repo.path(".git/made"))]).toEqual([1, false]);
  expect(model.last.toolOutput).toContain(".gitconfig: No such file");
});

test.skipIf(!canSetRequirements())(
  "requirements that would drop inherited denials fail a review, and setup says so",
  async () => {
    const { machine, model, repo, json } = await setUp();
    machine.administerCodex({ "requirements.toml": REQUIREMENTS["a writing default"] });
    const settings = DENYING_PROFILE.replace(
      '"mine"',
      '"child"\npermissions.child.extends = "mine"',
    );
    writeFiles(machine.codexHome, { "strict.config.toml": settings });
    repo.write({ "private.txt": "secret\n" });
    expect((await json(["review", "--profile", "strict"])).error.code).toBe("sandbox");
    expect(model.requests).toEqual([]);
    machine.configureCodex({ settings });
    expect(await json(["setup"])).toMatchObject({
      ready: false,
      next_steps: [expect.stringContaining('do not allow your permission profile "child"')],
    });
  },
);

test("a rescue is refused a folder that is denied", async () => {
  const { machine, json } = await setUp({ "private.txt/a": "" });
  const added = machine.folder("keys");
  machine.configureCodex({
    settings: `default_permissions = "p"\npermissions.p = { extends = ":workspace", filesystem = { "${added}/" = "deny" } }`,
  });
  const { error } = await json(["rescue", "--add-dir", added, "x"]);
  expect(error).toEqual({
    code: "sandbox",
    message: expect.stringContaining(`denies ${added}.`),
  });
});

test.skipIf(!canSetRequirements())(
  "an administrator's own profiles are used where they give just what is asked",
  async () => {
    const { machine, model, repo, rescue } = await setUp({ "private.txt": "secret\n" });
    machine.administerCodex({
      "requirements.toml": `default_permissions = "edit"
allowed_permission_profiles = { edit = true, look = true }
permissions.edit.extends = ":workspace"
permissions.look = { extends = ":read-only", filesystem = { "${repo.root}/private.txt" = "deny" } }`,
    });
    expect((await rescue("touch one")).changes).toHaveLength(1);
    const reading = await rescue("touch two; cat private.txt", ["--read-only"]);
    expect(reading).toMatchObject({ exitCode: 0, changes: [] });
    expect(model.last.toolOutput).not.toContain("secret");
  },
);

test.skipIf(!canSetRequirements())(
  "where approvals must stay on, a hook that can give them fails the run",
  async () => {
    const { machine, json } = await setUp();
    machine.administerCodex({ "requirements.toml": REQUIREMENTS.approvals });
    writeFiles(machine.codexHome, { "hooks.json": '{"hooks": {"PermissionRequest": []}}' });
    expect((await json(["rescue", "--read-only", "x"])).error).toEqual({
      code: "sandbox",
      message: expect.stringContaining("PermissionRequest hook"),
    });
  },
);

test("setup is ready under a profile that is too narrow to start a command", async () => {
  const { machine, json } = await setUp();
  machine.configureCodex({ settings: CONFIGURATIONS["a narrow profile"] });
  expect(await json(["setup"])).toMatchObject({ ready: true, next_steps: [] });
});

test("with no permission profile and no requirements, a run starts Codex once", async () => {
  const { machine, model, repo, json } = await setUp();
  const log = join(machine.root, "starts");
  const PATH = machine.fakeCodex(
    `require("fs").appendFileSync(${JSON.stringify(log)}, process.argv[2] + " ");\nimport(${JSON.stringify(programs.codex)});`,
  );
  machine.configureCodex({ settings: '# default_permissions = "old"' });
  repo.write({ "a.txt": "two\n" });
  model.always(approve);
  await json(["review"], { env: { PATH } });
  await json(["rescue", "x"], { env: { PATH } });
  expect(readFileSync(log, "utf8")).toBe("exec exec ");
});

test("a mistyped profile is refused, with the names of those that exist", async () => {
  const { machine, model, cli } = await setUp();
  writeFiles(machine.codexHome, { "small.config.toml": "", "big.config.toml": "" });
  for (const args of [["review"], ["rescue", "x"]]) {
    const { exitCode, stderr } = await cli(args.toSpliced(1, 0, "--profile", "smal"));
    expect([exitCode, stderr]).toEqual([
      2,
      `Error: Codex has no profile "smal". Its profiles are: big, small. A profile is a file <name>.config.toml in ${machine.codexHome}.\n`,
    ]);
  }
  expect(model.requests).toEqual([]);
});

test.each(["", DENYING_PROFILE])(
  "in a linked worktree Codex can commit if the repository's .git is added, and only then (%#)",
  async (settings) => {
    const { machine, repo, rescue } = await setUp();
    machine.configureCodex({ settings });
    const linked = join(machine.root, "linked");
    repo.git("worktree", "add", "-q", "-b", "side", linked);
    const commitsAfterAdding = async (folder: string) => {
      await rescue("git commit --allow-empty -m Made", ["--cwd", linked, "--add-dir", folder]);
      return repo.git("rev-list", "--count", "main..side");
    };
    expect(await commitsAfterAdding(repo.root)).toBe("0");
    expect(await commitsAfterAdding(repo.path(".git"))).toBe("1");
  },
);

test("a rescue makes no copy, which Codex could read, of an ignored file that is denied", async () => {
  const { machine, model, repo, rescue } = await setUp({ ".gitignore": "*.txt\n" });
  machine.configureCodex({ settings: DENYING_PROFILE });
  repo.write({ "private.txt": "KEPT: private\n", "open.txt": "KEPT: open\n" });
  await rescue(`grep -rh '^KEPT' '${machine.stateHome}'`);
  expect(model.last.toolOutput?.match(/KEPT.*/g)).toEqual(["KEPT: open"]);
});
