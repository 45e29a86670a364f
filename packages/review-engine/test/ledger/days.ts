// Days of work for the ledger's property tests and its benchmark.
import assert from "node:assert/strict";
import { join } from "node:path";
import { type Environment, Repository, reviewAnswer } from "@codex-cc/testkit";
import { type Day, playDay } from "@codex-cc/testkit/random-days";
import { sentChanges } from "@codex-cc/testkit/received";
import fc from "fast-check";
import { createWorld } from "../world.ts";

type Scratch = { root: string; env: Environment };

export function playDayInProcess(day: Day, scratch: Scratch) {
  return playDay(day, scratch, (repo) => {
    const { model, startSession, stop } = createWorld(repo);
    return {
      startSession,
      async stop(place, fails) {
        model.always(fails ? { say: "" } : reviewAnswer());
        const { requests, result, leftBehind } = await stop(place);
        assert.equal(result.kind === "failed", fails && requests.length > 0);
        return { requests, said: leftBehind.map(({ commit }) => commit).join(" ") };
      },
    };
  });
}

/** Edits in the same few lines of 12 files, while a teammate's edits to those files are rebased under them. */
export async function playDenseDay(seed: number, turns: number, { root, env }: Scratch) {
  const names = Array.from({ length: 12 }, (_, at) => `f${at}.txt`);
  const initial = Array.from({ length: 30 }, (_, at) => `line ${at}\n`).join("");
  const files = Object.fromEntries(names.map((name) => [name, initial]));
  const repo = Repository.create(join(root, "project"), env, files);
  repo.sh("git clone -q . ../mate; git -C ../mate config user.email mate@example.invalid");
  const mate = new Repository(join(root, "mate"), env);
  const { startSession, stop } = createWorld(repo);
  await startSession();

  const totals = { written: 0, sent: 0, needlessCalls: 0 };
  const edit = fc.record({
    file: fc.constantFrom(...names),
    line: fc.nat(3),
    replaces: fc.boolean(),
  });
  const turn = fc.record({
    edits: fc.uniqueArray(edit, { maxLength: 3, selector: ({ file }) => file }),
    roll: fc.nat(2),
  });
  for (const [at, { edits, roll }] of fc
    .sample(fc.noBias(turn), { seed, numRuns: turns })
    .entries()) {
    const written = edits.flatMap(({ file, line, replaces }) => {
      const lines = repo.read(file).split("\n");
      const removed = lines.splice(line, replaces ? 1 : 0, `mine ${at} ${file}`);
      repo.write({ [file]: lines.join("\n") });
      return [...removed.map((text) => `-${text}`), `+mine ${at} ${file}`];
    });
    if (roll > 0) repo.commit();
    if (roll > 1) {
      mate.sh(
        `for file in f${at % 12}.txt f${(at + 5) % 12}.txt; do echo theirs ${at} >> $file; done; git commit -qam Theirs`,
      );
      repo.git("pull", "-q", "--rebase", mate.root);
    }
    const { requests } = await stop();
    const sent = requests.flatMap(sentChanges);
    assert.deepEqual(
      written.filter((line) => !sent.includes(line)),
      [],
      `Unsent in turn ${at}`,
    );
    totals.written += written.length;
    totals.sent += sent.length;
    if (written.length === 0 && requests.length > 0) totals.needlessCalls++;
  }
  return totals;
}
