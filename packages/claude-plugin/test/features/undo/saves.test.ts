// People and their editors go on saving files while a rescue or an undo is at work.
import {
  appendFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { interceptFs, setUp } from "../../setup.ts";

const IN_PLACE = 'fs.writeFileSync("b", "mine\\n")';
const BY_RENAME = 'fs.writeFileSync("../t", "mine\\n"); fs.renameSync("../t", "b")';

async function undoWith(call: string, path: string, action: string, script = "echo 2 | tee a b c") {
  const world = await setUp({ a: "1\n", b: "1\n", c: "1\n" });
  await world.rescue(script);
  const run = await world.cli(["undo"], interceptFs(world.machine, call, path, action));
  return { ...world, run };
}

describe.each([
  ["in place", IN_PLACE],
  ["by a rename", BY_RENAME],
])("a file saved %s", (_name, save) => {
  test("after undo checked it, while another file is written, is left", async () => {
    const { repo, json, run } = await undoWith("linkSync", "a", save);
    expect(repo.sh("cat *")).toBe("1\nmine\n1");
    expect(run.exitCode).toBe(1);
    expect(run.stdout).toMatch(/^Undid only part of run [^]*- b: it was changed while undo ran/);
    expect(await json(["undo"])).toMatchObject({ error: { code: "undo-refused" } });
  });

  test("in the instant before undo moves it is kept beside it, and named", async () => {
    const { repo, run } = await undoWith("renameSync", "b", save);
    expect([run.exitCode, repo.sh("cat a b c")]).toEqual([0, "1\n1\n1"]);
    expect(repo.read(/is now (b\.saved-\w+)/.exec(run.stdout)![1]!)).toBe("mine\n");
  });

  test("in the instant before undo puts the old content there is left", async () => {
    const { repo, run } = await undoWith("linkSync", "b", save);
    expect([run.exitCode, repo.read("b")]).toEqual([1, "mine\n"]);
    expect(repo.read(/is now (b\.saved-\w+)/.exec(run.stdout)![1]!)).toBe("2\n");
  });

  test("at the name of one that the rescue deleted is left", async () => {
    const { repo, run } = await undoWith("linkSync", "b", save, "rm b");
    expect([run.exitCode, repo.sh("ls -A"), repo.read("b")]).toEqual([
      1,
      ".git\na\nb\nc",
      "mine\n",
    ]);
  });
});

test("a write to a file that an editor opened just before undo moved it is kept", async () => {
  const late =
    'const file = fs.openSync("b", "a"); setTimeout(() => fs.writeSync(file, "mine\\n"))';
  const { repo } = await undoWith("renameSync", "b", late);
  expect(repo.sh("cat b.saved-*")).toBe("2\nmine");
});

test("a save that a killed undo had moved aside is found by the next", async () => {
  const kill = `${IN_PLACE}; setTimeout(() => process.kill(process.pid, "SIGKILL"))`;
  const { repo, cli, run } = await undoWith("renameSync", "b", kill);
  expect(run.signal).toBe("SIGKILL");
  const { stderr } = await cli(["undo"]);
  const copy = /is now (b\.saved-\w+)/.exec(stderr)![1]!;
  expect(repo.sh("ls -A")).toBe(`.git\na\nb\n${copy}\nc`);
  expect(repo.sh(`cat a b c ${copy}`)).toBe("1\n1\n1\nmine");
});

test("undo works on a file system without hard links", async () => {
  const refuse = 'throw Object.assign(new Error(), { code: "EPERM" })';
  const { repo, run } = await undoWith("linkSync", "b", refuse);
  expect([run.exitCode, repo.git("status", "--short")]).toEqual([0, ""]);
});

test("whatever is saved at random moments of rescues and undos is in the tree or in a named copy", async () => {
  const names = Array.from({ length: 120 }, (_, at) => `f${at}`);
  const saves = fc.tuple(
    fc.shuffledSubarray(names, { minLength: names.length }),
    fc.infiniteStream(
      fc.record({ how: fc.constantFrom("write", "append", "rename"), pause: fc.nat(9) }),
    ),
  );
  let savedDuringUndo = 0;
  const property = fc.asyncProperty(saves, async ([order, ways]) => {
    const { machine, model, repo, cli } = await setUp(
      Object.fromEntries(names.slice(10).map((name) => [name, "1\n"])),
    );
    repo.sh("echo dirty | tee -a f?5");
    // Each file is saved once, and Codex only appends, so that nobody but undo can lose a save.
    const saved: string[] = [];
    const saveWhile = async (isGoing: () => boolean, most: number) => {
      for (let left = most; left > 0 && order.length > 0 && isGoing(); left--) {
        const [name, { how, pause }] = [order.pop()!, ways.next().value];
        const [file, text] = [repo.path(name), `<saved ${name}>\n`];
        if (how === "append") appendFileSync(file, text);
        else writeFileSync(how === "write" ? file : join(machine.root, "t"), text);
        if (how === "rename") renameSync(join(machine.root, "t"), file);
        saved.push(text);
        await sleep(pause);
      }
    };

    let saving = Promise.resolve();
    model.queue(() => {
      saving = saveWhile(() => true, 20);
      return { run: `for name in ${names.join(" ")}; do echo codex >> $name; done` };
    });
    const { run_id } = JSON.parse((await cli(["rescue", "--json", "x"])).stdout);
    await saving;

    const undo = cli(["undo", "--json", "--force", "--run", run_id]);
    let isGoing = true;
    void undo.then(() => (isGoing = false));
    // Saves before this would mostly make it refuse, and test little.
    const isWriting = () => readdirSync(repo.root).some((name) => name.startsWith(".codex-cc-re"));
    await vi.waitUntil(() => !isGoing || isWriting(), { interval: 1, timeout: 60_000 });
    const before = saved.length;
    await saveWhile(() => isGoing, Infinity);
    savedDuringUndo += saved.length - before;

    const { copies = [] } = JSON.parse((await undo).stdout);
    const kept = [...names.map((name) => repo.path(name)), ...copies.map(({ copy }: any) => copy)]
      .map((file) => (existsSync(file) ? readFileSync(file, "utf8") : ""))
      .join("");
    expect(saved.filter((text) => !kept.includes(text))).toEqual([]);
  });
  await fc.assert(property, { seed: 20_260_119, numRuns: 4, endOnFailure: true });
  expect(savedDuringUndo).toBeGreaterThan(20);
});

test("whatever is saved between Codex's steps, a plain undo takes back all that Codex did and no more", async () => {
  const names = Array.from({ length: 24 }, (_, at) => `${["", "old/", "new/"][at % 3]}f${at}`);
  const isTracked = (name: string) => !name.startsWith("new/") && !name.endsWith("1");
  const step = fc.record({
    save: fc.constantFrom("write", "append", "rename", "delete"),
    codex: fc.constantFrom("append", "rewrite", "delete", "move", "denied", "patch", "script"),
  });
  const property = fc.asyncProperty(
    fc.shuffledSubarray(names, { minLength: names.length }),
    fc.array(step, { minLength: 12, maxLength: 12 }),
    async (order, steps) => {
      const tracked = Object.fromEntries(names.filter(isTracked).map((name) => [name, "1\n"]));
      const { machine, model, repo, json } = await setUp(tracked);
      // The same saves, in a tree that Codex never sees.
      const expected = machine.repository(tracked, "expected");
      for (const each of [repo, expected]) each.sh("echo dirty | tee -a f6 old/f4");
      const saved: string[] = [];
      for (const { save, codex } of steps) {
        const [mine, its] = [order.pop()!, order.pop()!];
        const make = `mkdir -p ${dirname(its)}; echo codex >> ${its}`;
        const patch = `*** Add File: ${its}\n+codex`;
        const replies = {
          append: { run: make },
          rewrite: { run: `${make}; sed -i s/codex/sed/ ${its}` },
          delete: { run: `rm -f ${its}` },
          move: { run: `${make}; mv ${its} ${its}.moved` },
          denied: { run: `${make}; echo x > /etc/denied` },
          patch: { patch },
          script: { script: `await tools.exec_command({ cmd: "${make}", login: false });` },
        };
        if (save !== "delete" || isTracked(mine)) saved.push(mine);
        const saves = {
          write: `echo mine > ${mine}`,
          append: `echo mine >> ${mine}`,
          rename: `echo mine > ../t; mv ../t ${mine}`,
          delete: `rm -f ${mine}`,
        };
        model.queue(async () => {
          // This process and codex-cc hear of the end of Codex's last step at about the same time.
          await sleep(100);
          for (const each of [repo, expected]) each.sh(`mkdir -p ${dirname(mine)}; ${saves[save]}`);
          return replies[codex];
        });
      }
      const run = await json(["rescue", "x"]);
      expect(run.other_changes.map(({ path }: any) => path)).toEqual(saved.sort());
      expect(run.changes.length).toBeGreaterThan(7);
      expect(await json(["undo"])).toMatchObject({ exitCode: 0, skipped: [] });
      const contents = "grep -r '' * | sort";
      expect(repo.sh(contents)).toBe(expected.sh(contents));
    },
  );
  await fc.assert(property, { seed: 20_260_119, numRuns: 4, endOnFailure: true });
});
