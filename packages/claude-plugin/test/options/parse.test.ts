import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findCommand } from "../../src/features/commands.ts";
import { handOffArguments, shellLine } from "../../src/features/hand-off/line.ts";
import { parseArgv, parseSlash } from "../../src/options/parse.ts";

const [rescue, review, reports] = [
  findCommand("rescue")!,
  findCommand("review")!,
  findCommand("reports")!,
];
const seeded = { seed: 2026, numRuns: 500 };
const piece = fc.constantFrom(
  ..."a é \" ' ` \\ $(x) ! --write --model -- - — “ =".split(" "),
  " ",
  "\n",
  "\r\n",
  "\t",
  "\u2028",
);
const soup = fc.string({ unit: piece });

test("text after the options is kept exactly, whatever it holds", () => {
  const head = fc.constantFrom("", "--read-only ", '--model "a b" --wait\n', "--effort='x y'\t");
  const property = fc.property(head, soup, (options, rest) => {
    expect(parseSlash(rescue, `${options}Fix ${rest}`).text).toBe(`Fix ${rest}`);
    expect(parseSlash(rescue, `${options}-- --x${rest}`).text).toBe(`--x${rest}`);
    expect(parseArgv(rescue, ["--", `-x${rest}`]).text).toBe(`-x${rest}`);
  });
  fc.assert(property, seeded);
});

test("any input is either parsed, with its text as a suffix, or refused as usage", () => {
  const outcome = (raw: string) => {
    try {
      return raw.endsWith(parseSlash(rescue, raw).text);
    } catch (error: any) {
      return error.code === "usage";
    }
  };
  fc.assert(
    fc.property(soup, (raw) => {
      expect(outcome(raw)).toBe(true);
    }),
    seeded,
  );
});

test.each([
  ["--model=m --effort low go", { model: "m", effort: "low" }, "go"],
  [
    "--cwd \"my dir\" --add-dir='a b' --add-dir “c d” go",
    { cwd: "my dir", "add-dir": ["a b", "c d"] },
    "go",
  ],
  ["--cwd C:\\it's\\here don't", { cwd: "C:\\it's\\here" }, "don't"],
  ['"--write" is gone', {}, '"--write" is gone'],
  ["- one\n- two", {}, "- one\n- two"],
  ["--wait\n\n    if x:\n        y", { wait: true }, "    if x:\n        y"],
  ["-1 is wrong", {}, "-1 is wrong"],
  ["--- a/file", {}, "--- a/file"],
  ["— a thought", {}, "— a thought"],
])("%j", (raw, options, text) => {
  expect(parseSlash(rescue, raw)).toEqual({ command: rescue, options, text });
});

test("numbers arrive as numbers", () => {
  expect(parseArgv(review, ["--timeout", "1.5"]).options).toEqual({ timeout: 1.5 });
  expect(
    parseSlash(findCommand("setup")!, "--max-blocks 0 --max-failures unlimited").options,
  ).toEqual({
    "max-blocks": 0,
    "max-failures": "unlimited",
  });
});

test("options may follow a report's id", () => {
  expect(parseArgv(reports, ["id", "--format", "sarif"])).toMatchObject({
    options: { format: "sarif" },
    text: "id",
  });
  expect(() => parseArgv(reports, ["a", "b"])).toThrow('"b" is one too many');
});

test.each([
  [["look only", "--read-only"], { "read-only": true }, "look only"],
  [["--model", "m", "go", "--timeout=5", "--json"], { model: "m", timeout: 5, json: true }, "go"],
  [["look", "only", "--read-only"], {}, "look only --read-only"],
  [["what does", "--read-only", "mean"], {}, "what does --read-only mean"],
  [["explain", "--model"], {}, "explain --model"],
  [["explain", "--json", "--force"], {}, "explain --json --force"],
  [["explain", "--constructor"], {}, "explain --constructor"],
  [["--", "explain", "--read-only"], {}, "explain --read-only"],
])("from a shell, %j has options after its text only if all are options", (argv, options, text) => {
  expect(parseArgv(rescue, argv)).toEqual({ command: rescue, options, text });
});

test("options after the text are checked as those before it are", () => {
  const parse = (line: string) => () => parseArgv(rescue, line.split(" "));
  expect(parse("look --read-only --timeout soon")).toThrow("--timeout takes seconds");
  expect(parse("--network look --read-only")).toThrow("cannot be used together");
  expect(parse("--model a look --model b")).toThrow("given twice");
});

test("a slash command whose text ends in --read-only is ambiguous, and other text is text", () => {
  for (const raw of ["look --read-only", '--wait "look"\n--read-only \r\n', "look —read-only"])
    expect(() => parseSlash(rescue, raw)).toThrow("Put --read-only first, or put -- before");
  for (const raw of ["explain --read-only mode", "explain --network", "explain `--read-only`"])
    expect(parseSlash(rescue, raw)).toEqual({ command: rescue, options: {}, text: raw });
  for (const before of ["--", "--read-only"])
    expect(parseSlash(rescue, `${before} explain --read-only`).text).toBe("explain --read-only");
});

describe("usage errors", () => {
  test.each([
    [
      "--modle x go",
      'Unknown option "--modle". Did you mean --model? If it is part of the text, put -- before the text.',
    ],
    [
      "-m x go",
      'Unknown option "-m". Did you mean --model? If it is part of the text, put -- before the text.',
    ],
    [
      "—read-only go",
      '"—read-only" starts with a typographic dash. Type two hyphens: --read-only. If it is part of the text, put -- before the text.',
    ],
    [
      "--constructor go",
      'Unknown option "--constructor". --help lists the options. If it is part of the text, put -- before the text.',
    ],
    ["--model --wait go", "--model needs a value: --model <name>."],
    ["--wait=1 go", "--wait takes no value."],
    ['--cwd "a b go', "The value of --cwd has a quote that is never closed."],
    ["--timeout 0 go", '--timeout takes seconds, above 0 and below 1000000, not "0".'],
    ["--format sarif go", '--format takes text or json, not "sarif".'],
    ["--model a --model b go", "--model is given twice, with different values. Keep one."],
    ["--network --read-only go", "--read-only and --network cannot be used together. Keep one."],
    ["--any-session go", "--any-session needs --thread <id> or --resume."],
    ["--wait", "The task is empty. Write it after the options, or use --prompt-file <file>."],
  ])("%s", (raw, message) => {
    expect(() => parseSlash(rescue, raw)).toThrow(
      expect.objectContaining({ code: "usage", exitCode: 2, message }),
    );
  });

  test.each([
    ["rescue", "--write", "--read-only"],
    ["rescue", "--fresh", "--resume"],
    ["review", "--scope=branch", "--base"],
  ] as const)("%s %s names its replacement", (command, option, replacement) => {
    expect(() => parseArgv(findCommand(command)!, [option])).toThrow(replacement);
  });

  test("an option inside the quotes around the text is not mistaken for text", () => {
    expect(() => parseArgv(rescue, ["--read-only look"])).toThrow("must be an argument of its own");
  });

  test("review takes no text", () => {
    expect(() => parseSlash(review, "the locking")).toThrow("use adversarial-review");
  });
});

test("the line for Claude shows access, and holds nothing that a shell could act on", () => {
  const request = parseSlash(rescue, "--model m --add-dir '/é x' --network secret task");
  expect(shellLine("rescue", handOffArguments(request, "id"))).toBe(
    "codex-cc rescue --network --add-dir '/é x' --request id",
  );
  const property = fc.property(soup, (cwd) => {
    const line = shellLine("rescue", handOffArguments({ ...request, options: { cwd } }, "id"));
    expect(line).toMatch(/^codex-cc rescue --cwd ('[^'"`$\\!\n\r\t]*'|[\w./=-]+) --request id$/);
  });
  fc.assert(property, seeded);
});

test.each([
  ["--reopen a1", { reopen: true }, "a1"],
  ["a1 --reopen", { reopen: true }, "a1"],
  ["a1 --json it is what --force does", { json: true }, "a1 it is what --force does"],
  ["a1 meant --format json", { format: "json" }, "a1 meant"],
  ["a1 we never pass --reopen", {}, "a1 we never pass --reopen"],
  ["a1 -- --force is meant", {}, "a1 --force is meant"],
])("dismiss %s has its options around its words", (typed, options, text) => {
  const command = findCommand("dismiss")!;
  expect(parseSlash(command, typed)).toEqual({ command, options, text });
  expect(parseArgv(command, typed.split(" "))).toEqual({ command, options, text });
});
