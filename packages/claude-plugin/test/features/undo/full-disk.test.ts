import { describe, expect, test } from "vitest";
import { canMount, installOnPath, setUp } from "../../setup.ts";

/** Runs a script in a mount namespace of its own, in which `$disk` is a tiny disk. */
async function setUpDisk() {
  const world = await setUp({ "a.txt": "one\n", "b.txt": "one\n" });
  const { machine, repo } = world;
  installOnPath(machine);
  const disk = machine.folder("disk");
  const onDisk = (script: string) => {
    const whole = `mount -t tmpfs -o size=2m,nr_inodes=300 x "$disk" || exit; ${script}`;
    const options = { cwd: repo.root, env: { disk } };
    return machine.run("unshare", ["--map-root-user", "--mount", "sh", "-c", whole], options);
  };
  return { ...world, onDisk };
}

const FILL = 'head -c 3M /dev/zero > "$disk/filler" 2>/dev/null';
const USE_UP_INODES = 'for n in $(seq 300); do touch "$disk/filler$n"; done 2>/dev/null';

describe.skipIf(!canMount)("on a full disk", () => {
  test.each([
    ["no bytes", FILL],
    ["no inodes", USE_UP_INODES],
  ])("after a rescue for which the state folder had %s left, undo refuses", async (_name, fill) => {
    const { model, repo, onDisk } = await setUpDisk();
    model.queue({ run: "echo two > a.txt" }, { say: "." }, { run: "echo two > b.txt" });
    const run = await onDisk(`export CODEX_CC_HOME="$disk/state"
      codex-cc rescue first >&2; ${fill}; codex-cc rescue second >&2; rm "$disk"/filler*
      codex-cc runs; codex-cc undo`);
    expect(run.exitCode).toBe(1);
    expect(run.stdout).toMatch(/ unrecorded .*\n.* finished .* first\n$/);
    expect(run.stderr).toMatch(/Error: Run \S+ cannot be undone: the state folder was full/);
    expect(repo.sh("cat a.txt b.txt")).toBe("two\ntwo");
  });

  test("undo says that it restored nothing, and finishes once there is room", async () => {
    const { model, onDisk } = await setUpDisk();
    model.queue({ run: "echo two | tee a.txt b.txt" });
    const run = await onDisk(`cp -a . "$disk/repo"; cd "$disk/repo"
      codex-cc rescue x > /dev/null; ${FILL}
      codex-cc undo; echo "exit $?"; cat a.txt b.txt; ls -A | wc -l; rm "$disk/filler"
      codex-cc undo > /dev/null; echo "exit $?"; cat a.txt b.txt; ls -A | wc -l`);
    expect(run.stdout.replace(/\d{8}-\S+/, "RUN"))
      .toBe(`Run RUN was not undone: no file was restored.

Not restored:
- a.txt: the disk is full (ENOSPC)
- b.txt: the disk is full (ENOSPC)
exit 1
two
two
3
exit 0
one
one
3
`);
    expect(run.stderr).toContain("Error: The repository's disk is full. Free some space");
  });
});
