// Unique lines cannot show a confusion between equal ones, so these tests change real code.
import { readFileSync } from "node:fs";
import { sentChanges } from "@codex-cc/testkit/received";
import fc from "fast-check";
import { expect, test } from "vitest";
import { setUp } from "../setup.ts";

const SOURCES = ["job/pack.ts", "findings/anchor.ts", "findings/fold.ts", "gate/settle.ts"].map(
  (path) => readFileSync(new URL(`../../src/${path}`, import.meta.url), "utf8").split(/(?<=\n)/),
);
const FILES = 150;

type Mutation = (lines: string[], at: number, count: number, to: number) => unknown;
const MUTATIONS: Record<string, Mutation> = {
  deleted: (lines, at, count) => lines.splice(at, count),
  swapped: (lines, at, count) => lines.splice(at + 1, 0, ...lines.splice(at, count)),
  repeated: (lines, at, count) => lines.splice(at, 0, ...lines.slice(at, at + count)),
  copied: (lines, at, count, to) => lines.splice(to, 0, ...lines.slice(at, at + count)),
  moved: (lines, at, count, to) => lines.splice(to, 0, ...lines.splice(at, count)),
};

/** Each file is a piece of this package's source, with a first line of its own, and one mutation of that. */
function sampleFiles(seed: number) {
  const place = fc.integer({ min: 1, max: 50 });
  const choice = fc.tuple(
    fc.constantFrom(...SOURCES),
    fc.nat(40),
    place,
    fc.integer({ min: 1, max: 6 }),
    place,
  );
  const kinds = Object.keys(MUTATIONS);
  return fc
    .sample(fc.noBias(choice), { seed, numRuns: FILES })
    .flatMap(([source, start, ...where], at) => {
      const kind = kinds[at % kinds.length]!;
      const approved = [`// ${at}\n`, ...source.slice(start, start + 58)];
      const mutated = [...approved];
      MUTATIONS[kind]!(mutated, ...where);
      const file = {
        path: `${kind}-${at}.ts`,
        approved: approved.join(""),
        mutated: mutated.join(""),
      };
      return file.approved === file.mutated ? [] : file;
    });
}

const contentOf = (files: ReturnType<typeof sampleFiles>, side: "approved" | "mutated") =>
  Object.fromEntries(files.map((file) => [file.path, file[side]]));

test.each([1, 2])(
  "of lines that are deleted, swapped, copied or moved in approved code, just that change is sent (seed %i)",
  async (seed) => {
    const { repo, stop } = await setUp();
    const files = sampleFiles(seed);
    repo.commit(contentOf(files, "approved"));
    await stop();
    repo.write(contentOf(files, "mutated"));
    const sent = (await stop()).requests.flatMap(sentChanges);
    const diff = repo
      .sh("git diff -U0 | grep '^[-+]' | grep -v '^... [ab]/'; echo end")
      .split("\n")
      .slice(0, -1);
    const count = (lines: string[]) => lines.map((line) => line.slice(0, 1)).sort();
    expect(count(sent)).toEqual(count(diff));
    expect((await stop()).reviewed).toBeUndefined();
  },
);

test.each([3, 4, 5])(
  "and with only the keys left to go by, every such file is sent (seed %i)",
  async (seed) => {
    const { repo, stored, stop } = await setUp();
    const files = sampleFiles(seed);
    repo.write(contentOf(files, "approved"));
    await stop();
    stored.passed.clear();
    repo.write(contentOf(files, "mutated"));
    const { requests, reviewed } = await stop();
    expect(reviewed?.report.coverage?.filter(({ state }) => state !== "reviewed")).toEqual([]);
    expect(reviewed?.report.coverage).toHaveLength(files.length);
    expect(requests.flatMap(sentChanges).length).toBeLessThan(files.length * 10);
  },
);
