import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { printOutcome } from "../../../src/cli/print.ts";
import { installOnPath, setUp } from "../../setup.ts";

test("runs lists every rescue and undo of the workspace, newest first", async () => {
  const { machine, model, repo, cli, json, rescue } = await setUp();
  expect(await json(["runs"])).toEqual({ exitCode: 0, runs: [], warnings: [] });
  const edit = await rescue("echo two > a.txt; touch b.txt");
  const undo = await json(["undo"]);
  const read = await json(["rescue", "--read-only", "\n  Why\x1b[2J?\r\nIn detail."]);
  model.queue({ fail: "insufficient_quota" });
  const failed = await json(["rescue", "Fail."]);
  await json(["rescue", "--cwd", machine.repository(undefined, "other").root, "Elsewhere."]);

  const { runs } = await json(["runs"]);
  expect(runs).toMatchObject([
    { id: failed.run_id, state: "failed", task: "Fail.", files: 0 },
    { id: read.run_id, state: "finished", sandbox: "read-only", thread_id: read.thread_id },
    { id: undo.run_id, kind: "undo", state: "finished", undoes: edit.run_id, files: 2 },
    { id: edit.run_id, kind: "rescue", state: "undone", task: "Do it.", files: 2 },
  ]);
  const text = (await cli(["runs"])).stdout.replaceAll(
    /\d{4}-\d\d-\d\d \d\d:\d\d/g,
    "YYYY-MM-DD hh:mm",
  );
  expect(text).toBe(`4 runs in ${repo.root}, newest first. codex-cc runs <id> shows one.

ID                      TIME (UTC)        STATE     FILES  THREAD                                TASK
${failed.run_id}  YYYY-MM-DD hh:mm  failed    0      ${failed.thread_id}  Fail.
${read.run_id}  YYYY-MM-DD hh:mm  finished  0      ${read.thread_id}  Why\\u001b[2J?
${undo.run_id}  YYYY-MM-DD hh:mm  finished  2      -                                     (undo of ${edit.run_id})
${edit.run_id}  YYYY-MM-DD hh:mm  undone    2      ${edit.thread_id}  Do it.
`);
  expect(await json(["runs", "latest"])).toMatchObject({
    exitCode: 0,
    failure: { code: "usage-limit" },
  });
});

test("one run is shown with its task, answer and files", async () => {
  const { cli, json, rescue } = await setUp();
  const { run_id, thread_id, changes } = await rescue(
    "printf '2\\n3\\n' > a.txt; printf '\\0' > b",
  );
  expect(changes).toEqual([
    { path: "a.txt", status: "modified", added: 2, removed: 1 },
    { path: "b", status: "added", added: null, removed: null },
  ]);
  expect(await json(["runs", run_id])).toMatchObject({ message: "Changed it.", changes });
  expect((await cli(["runs", "latest"])).stdout.replace(/Started .* UTC/, "Started THEN"))
    .toBe(`# Rescue ${run_id}

State: finished. Started THEN.

## Task

\`\`\`
Do it.
\`\`\`

## Answer

Changed it.

2 files changed:
- modified a.txt (+2 -1)
- added    b

To see the diff: codex-cc runs ${run_id} --format patch

---
Codex thread: ${thread_id}
`);
});

test.each([
  ["SIGTERM", "stopped"],
  ["SIGKILL", "killed"],
] as const)("a run is running, and after %s it is %s", async (signal, state) => {
  const { model, cli, json, untilRunning } = await setUp();
  model.queue({ run: "sleep 300" });
  const run = cli(["rescue", "Wait."]);
  await untilRunning("sleep 300");
  expect((await json(["runs"])).runs).toMatchObject([{ state: "running", task: "Wait." }]);
  expect((await cli(["runs", "latest", "--format=patch"])).stderr).toContain("still going");
  run.kill(signal);
  await run;
  expect((await json(["runs"])).runs).toMatchObject([{ state, thread_id: expect.any(String) }]);
});

test.each(["sha1", "sha256"])(
  "in a %s repository git apply reverses a rescue's patch on a dirty tree, and an undo's",
  async (hash) => {
    const { machine, repo, json, rescue } = await setUp();
    installOnPath(machine);
    repo.sh(`rm -rf .git; git init -q --object-format=${hash}
      printf '\\0old' | tee image gone.bin; echo true > run.sh; ln -s a.txt link; echo f > becomes-link; touch empty
      git add -A; git commit -qm start
      echo mine >> a.txt; printf 'caf\\xe9\\r\\nno end' > 'notes é.txt'; printf '\\0mine' > image; echo s > staged; git add staged`);
    const before = repo.describeAll();
    const { run_id } = await rescue(`echo codex >> a.txt; printf '\\r\\nmore \\xff' >> 'notes é.txt'
      printf '\\0new' | tee image new.bin; rm gone.bin empty; chmod +x run.sh; ln -sfn run.sh link
      ln -sf a.txt becomes-link; mkdir new; touch 'new/empty one' $'tab\\t"name'`);
    const after = repo.describeAll();
    const patch = (id: string) => `set -o pipefail; codex-cc runs ${id} --format patch`;

    repo.git("gc", "--quiet", "--prune=now");
    expect(repo.sh(`${patch(run_id)} | grep -a '^[-+ ]\\(mine\\|codex\\)'`)).toBe(" mine\n+codex");
    repo.sh(`${patch(run_id)} | git apply -R`);
    expect(repo.describeAll()).toBe(before);
    repo.sh(`${patch(run_id)} | git apply`);
    expect(repo.describeAll()).toBe(after);

    await rescue("echo again >> a.txt; rm image");
    const again = repo.describeAll();
    await json(["undo"]);
    repo.sh(`${patch("latest")} | git apply -R`);
    expect(repo.describeAll()).toBe(again);
  },
);

test("a patch that leaves files out names them and exits 1", async () => {
  const { repo, cli, rescue } = await setUp({ ".gitignore": ".env\n", "a.txt": "one\n" });
  repo.write({ ".env": "secret\n" });
  await rescue("echo two > a.txt; head -c 9M /dev/zero > big; mv .env visible");
  const { exitCode, stdout, stderr } = await cli(["runs", "latest", "--format", "patch"]);
  expect([exitCode, stdout.match(/^diff .*/gm)]).toEqual([1, ["diff --git a/a.txt b/a.txt"]]);
  expect(stderr).toBe(
    "Warning: the patch leaves out .env, which Git ignores.\nError: The patch leaves out big (it is large or filtered), visible (it was the ignored file .env, which the run moved here).\n",
  );
});

test.each([
  ["mv .env a.txt", "a.txt (it was the ignored file .env"],
  ["cat .env > copy; rm .env", "copy (it may hold what was in the ignored file .env"],
  ["sed -i 's/\\r//' notes", "notes (only line ends or permissions changed"],
])("the patch of `%s` leaves the file out", async (script, reason) => {
  const { repo, cli, rescue } = await setUp({
    ".gitignore": ".env\n",
    ".gitattributes": "* text=auto\n",
    "a.txt": "one\n",
  });
  repo.write({ ".env": "secret\n", notes: "mine\r\n" });
  await rescue(script);
  expect(await cli(["runs", "latest", "--format", "patch"])).toMatchObject({
    exitCode: 1,
    stdout: "",
    stderr: expect.stringContaining(reason),
  });
});

test("a terminal gets a patch's control characters as text", () => {
  const written: unknown[] = [];
  const stdout = { write: (data: unknown) => written.push(data), terminal: () => ({}) };
  printOutcome({ json: {}, text: "", document: Buffer.from("+\x1b[2J\n") }, false, {
    stdout,
  } as any);
  expect(written).toEqual(["+\\u001b[2J\n"]);
});

test("a run that is unknown or damaged is an error, and the others are still listed", async () => {
  const { cli, json, rescue, stateFiles } = await setUp();
  expect((await json(["runs", "latest"])).exitCode).toBe(2);
  const [first, last] = [await rescue("touch b"), await rescue("touch c")];
  expect((await json(["runs", "../x"])).error.message).toContain('has no run "../x"');
  expect((await cli(["runs", "--format", "patch"])).exitCode).toBe(2);
  const damage = (name: string) =>
    writeFileSync(stateFiles(new RegExp(`${last.run_id}.${name}`))[0]!, "{");
  damage("task.json");
  expect(await cli(["runs", "latest", "--format", "patch"])).toMatchObject({
    stdout: "diff --git a/c b/c\nnew file mode 100644\n",
    stderr: expect.stringContaining("task.json is damaged"),
  });
  damage("run.json");
  expect(await json(["runs"])).toMatchObject({
    runs: [{ id: first.run_id }],
    warnings: { length: 2 },
  });
  expect((await json(["runs", "latest"])).error.code).toBe("state-damaged");
});
