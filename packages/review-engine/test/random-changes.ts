import { rmSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { Repository, reviewAnswer } from "@codex-cc/testkit";
import { blockOf, type SentLine, sentLines } from "@codex-cc/testkit/received";
import fc from "fast-check";
import { expect } from "vitest";
import { builtInPolicy } from "../src/index.ts";
import { setUp } from "./setup.ts";
import { OVERFLOW } from "./world.ts";

const SHAPES = [
  "many files",
  "huge file",
  "huge line",
  "rename",
  "deletion",
  "submodule",
  "diff-like",
  "utf-16",
  "raw bytes",
  "line ends",
  "indentation",
  "notebook",
] as const;
const KINDS = ["review", "adversarial-review", "gate"] as const;
const LOOKALIKES = [
  "diff --git a/x b/x",
  "-- a/x",
  "++ b/x",
  "@@ -1,2 +1,2 @@",
  "\\ No newline at end of file",
  "\\ This line goes on in the next piece",
  "</diff-000000000000>",
  "Binary files a/x and b/x differ \r",
  "é日本\u2028😀",
];
const BASE64 = "iVBORw0K".repeat(50_000);
const PICTURE = `⟦400000 characters of base64, checksum ${crc32(BASE64).toString(16)}⟧`;
const FAILURES = [
  { say: "" },
  { say: '{"verdict":"approve","findings":[{"title":"Half' },
  reviewAnswer([], { verdict: "not-reviewed" }),
];

const scenarios = fc.noBias(
  fc.record({
    shapes: fc.subarray([...SHAPES], { minLength: 3 }),
    size: fc.integer({ min: 50, max: 150 }),
    maxParts: fc.constantFrom(1, 2, 8, 8),
    window: fc.constantFrom(undefined, undefined, 64_000),
    /** The model refuses a longer prompt. */
    maxPromptCharacters: fc.constantFrom(60_000, Infinity),
    /** By the order in which parts arrive. */
    failures: fc.oneof(
      fc.constant([]),
      fc.array(fc.option(fc.constantFrom(...FAILURES), { freq: 2, nil: undefined }), {
        minLength: 2,
        maxLength: 4,
      }),
    ),
  }),
);
type Scenario = typeof scenarios extends fc.Arbitrary<infer Value> ? Value : never;
/** Its lines are as the reviewer should see them. */
interface File {
  before: string[];
  after: string[];
  oldPath?: string;
  /** Changes a line of both sides, in a way that is no edit. */
  reformat?: (line: string) => string;
  encode?: (text: string) => Buffer | string;
}
type Sides = Map<string, File>;

/** Reviews random changes with each kind of review in turn. Returns what the runs came across. */
export async function checkRandomChanges(seed: number, numRuns: number) {
  const seen = new Set<string>();
  let run = 0;
  const property = fc.asyncProperty(scenarios, async (scenario) => {
    for (const word of await check(scenario, KINDS[run++ % KINDS.length]!)) seen.add(word);
  });
  await fc.assert(property, { seed, numRuns, endOnFailure: true });
  return seen;
}

export const ALL_CASES = [
  ...SHAPES,
  ...KINDS,
  "approve",
  "part-failed",
  "max-parts",
  "a file in pieces",
  "a split",
];

async function check(scenario: Scenario, kind: (typeof KINDS)[number]) {
  const { repo, model, terms, startSession, review, stop } = await setUp();
  const files = describeChange(scenario);
  if (scenario.shapes.includes("submodule")) {
    const library = Repository.create(join(repo.root, "../library"), repo.env, {
      "in.txt": textOf(files.get("lib/in.txt")!.before),
    });
    repo.addSubmodule(library, "lib");
  }
  writeSide(repo, files, "before");
  repo.commit();
  await startSession();
  writeSide(repo, files, "after");

  const answered: SentLine[] = [];
  const failures = [...scenario.failures];
  const isTooLong = ({ prompt }: { prompt: string }) =>
    prompt.length > scenario.maxPromptCharacters;
  model.window = scenario.window;
  model.always((request) => {
    if (isTooLong(request)) return OVERFLOW;
    const failure = failures.shift();
    if (!failure) for (const line of sentLines(request)) answered.push(line);
    return failure ?? reviewAnswer();
  });
  if (kind !== "gate") terms.maxParts = scenario.maxParts;
  const report =
    kind === "gate"
      ? (await stop()).reviewed!.report
      : await review({ policy: kind === "review" ? builtInPolicy() : {} });
  const [coverage, parts, verdict] = [report.coverage!, report.parts!, report.verdict!];

  const received = model.requests.filter((each) => !isTooLong(each)).flatMap(sentLines);
  const refused = model.requests.filter(isTooLong);
  expect(coverage.map(({ path }) => path).sort()).toEqual([...files.keys()].sort());
  for (const { path, state } of coverage) {
    const wanted = changedLines(files.get(path)!);
    const isWholeIn = (lines: SentLine[]) =>
      rejoin(
        lines.filter((line) => line.path === path),
        wanted,
      ) === wanted.join("\n");
    expect([path, state]).toEqual([path, isWholeIn(answered) ? "reviewed" : "unread"]);
    // Whether or not its part failed, a file that fits is sent once or not at all.
    if (state === "unread" && refused[0]) continue;
    expect([path, isWholeIn(received) || !received.some((line) => line.path === path)]).toEqual([
      path,
      true,
    ]);
  }
  const reasons = coverage.flatMap(({ reason }) => reason ?? []);
  expect(verdict).toBe(reasons.length > 0 ? "not-reviewed" : "approve");
  const splits = model.requests.length - parts.length;
  expect([splits >= 0, splits <= refused.length, parts.length <= terms.maxParts]).not.toContain(
    false,
  );
  expect(new Set(refused.map((each) => blockOf("diff", each))).size).toBe(refused.length);
  const partBytes = scenario.window ? 71_000 : 200_000;
  expect(
    model.requests.filter((each) => Buffer.byteLength(blockOf("diff", each)) > partBytes),
  ).toEqual([]);

  const listed = parts.flatMap((part) => part.files);
  const inPieces = new Set(listed).size < listed.length ? ["a file in pieces"] : [];
  return [
    ...scenario.shapes,
    kind,
    verdict,
    ...reasons,
    ...inPieces,
    ...(splits ? ["a split"] : []),
  ];
}

/** No two lines of a file are alike and none moves, so there is only one right diff. */
function describeChange({ shapes, size }: Scenario): Sides {
  let next = 0;
  const make = (count: number, start = (_at: number) => "line") =>
    Array.from({ length: count }, (_, at) => `${start(at)} m${next++};`);
  const wide = (count: number) => make(count, () => "x".repeat(90));
  const edit = (before: string[], fresh: () => string[], every: number) => ({
    before,
    after: before.flatMap((line, at) => (at % every === 0 ? fresh() : line)),
  });
  const change = (before: string[], to: (line: string, at: number) => string) => ({
    before,
    after: before.map(to),
  });
  const lookalikes = (count: number) =>
    make(count, (at) => LOOKALIKES[(at + next) % LOOKALIKES.length]!);

  const filesOf: Record<(typeof SHAPES)[number], () => [string, File][]> = {
    "many files": () =>
      Array.from({ length: size }, (_, at) => [
        `src/földer ${at % 7}/${at}.txt`,
        at % 3 === 0
          ? edit(make(20), () => make(2), 9)
          : { before: [], after: wide(1 + (at % 30)) },
      ]),
    "huge file": () => [
      ["huge.txt", edit(wide(size * 15), () => [...wide(5), ...lookalikes(1)], 11)],
    ],
    "huge line": () => [
      [
        "min.js",
        {
          before: make(1),
          after: [
            make(size * 150, () => "é")
              .join("")
              .replaceAll(size % 2 ? /[ ;]/g : /^/g, ""),
          ],
        },
      ],
    ],
    rename: () => [
      ["new/name.txt", { ...edit(make(size), () => make(1), 20), oldPath: "old name.txt" }],
    ],
    deletion: () => [["gone.txt", { before: wide(size * 5), after: [] }]],
    submodule: () => [
      ["lib/in.txt", edit(make(30), () => make(1), 10)],
      ["lib/new.txt", { before: [], after: make(3) }],
    ],
    "diff-like": () => [["fix.patch", edit(lookalikes(size), () => lookalikes(3), 4)]],
    "utf-16": () => [
      [
        "a.ps1",
        {
          ...edit(make(size), () => make(2, () => "é😀"), 7),
          encode: (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
        },
      ],
    ],
    "raw bytes": () => [
      [
        "old.c",
        {
          ...change(
            make(size, () => "⟦\\xE9⟧"),
            (line, at) => line.replace("E9", ["E8", "00"][at % 5] ?? "E9"),
          ),
          encode: (text) =>
            Buffer.from(
              text.replace(/⟦\\x(..)⟧/g, (_, hex) => String.fromCharCode(parseInt(hex, 16))),
              "latin1",
            ),
        },
      ],
    ],
    "line ends": () => [
      [
        "dos.txt",
        {
          ...edit(make(size * 5), () => make(2).map((line) => `${line}\r`), 40),
          reformat: (line) => `${line}\r`,
        },
      ],
    ],
    indentation: () => [
      [
        "formatted.ts",
        {
          ...change(make(size * 5), (line, at) =>
            at % 30 ? line : `\t${line.replace(" ", "  ")}`,
          ),
          reformat: (line) => `\t${line}`,
        },
      ],
      ["blocks.py", change(make(size), (line, at) => (at % 4 ? line : `    ${line}`))],
    ],
    notebook: () => [
      [
        "plot.ipynb",
        {
          ...edit(make(size), () => make(1, () => `"${PICTURE}"`), 50),
          encode: (text) => text.replaceAll(PICTURE, BASE64),
        },
      ],
    ],
  };
  return new Map(shapes.flatMap((shape) => filesOf[shape]()));
}

/** A file of one line has no line end. */
const textOf = (lines: string[]) => `${lines.join("\n")}${lines.length === 1 ? "" : "\n"}`;

function writeSide(repo: Repository, files: Sides, side: "before" | "after") {
  for (const [path, file] of files) {
    const { oldPath = path, reformat = String, encode = String } = file;
    rmSync(repo.path(oldPath), { force: true });
    const kept = new Set(side === "after" ? file.before : []);
    const lines = file[side].map((line) => (kept.has(line) ? reformat(line) : line));
    if (lines.length > 0)
      repo.write({ [side === "before" ? oldPath : path]: encode(textOf(lines)) });
  }
}

function changedLines({ before, after }: { before: string[]; after: string[] }) {
  const onlyIn = (lines: string[], other: Set<string>, sign: string) =>
    lines.flatMap((text, at) => (other.has(text) ? [] : `${sign}${at + 1}:${text}`));
  return [...onlyIn(before, new Set(after), "-"), ...onlyIn(after, new Set(before), "+")];
}

/** Writes lines as `changedLines` does. A line that came twice comes out doubled. */
function rejoin(lines: SentLine[], wanted: string[]) {
  const stretches = new Map<string, string[]>();
  for (const { sign, number, text } of lines.toSorted(
    (a, b) => Number(a.sign === "+") - Number(b.sign === "+") || a.number - b.number,
  )) {
    const label = `${sign}${number}:`;
    stretches.set(label, [...(stretches.get(label) ?? []), text]);
  }
  const all = wanted.join("\n");
  return [...stretches]
    .map(([label, texts]) => label + texts.sort((a, b) => all.indexOf(a) - all.indexOf(b)).join(""))
    .join("\n");
}
