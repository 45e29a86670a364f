// What the reviewer is shown of files as they really are.
import { createHash } from "node:crypto";
import { reviewAnswer } from "@codex-cc/testkit";
import { blockOf, linesOf, sentChanges, sentLines, sentPaths } from "@codex-cc/testkit/received";
import { expect, test } from "vitest";
import { setUp } from "./setup.ts";

type Content = string | Buffer;

const noise = (bytes: number, seed = "") =>
  createHash("shake128", { outputLength: bytes }).update(seed).digest();
const latin1 = (text: string) => Buffer.from(text, "latin1");
const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, "utf16le");
const TOKEN = `ghp_${"aB3dE6gH9k".repeat(4).slice(0, 36)}`;
const crlf = (text: string) => text.replaceAll("\n", "\r\n");
const code = (count: number, indent: string) =>
  Array.from(
    { length: count },
    (_, at) =>
      `function f${at}() {\n${indent}if (a) {\n${indent.repeat(2)}go(${at});\n${indent}}\n}\n\n`,
  ).join("");

/** Reviews one file's change, with a finding on `line`. */
async function show(path: string, before: Content | null, after: Content, line = 1) {
  const { repo, model, review } = await setUp(before === null ? undefined : { [path]: before });
  repo.write({ [path]: after });
  model.always(reviewAnswer([{ file: path, line_start: line, line_end: line }]));
  const { coverage, findings, requests } = await review();
  expect([coverage, requests.length]).toEqual([[{ path, state: "reviewed", reason: null }], 1]);
  const { prompt } = model.last;
  const [diff, changes] = [blockOf("diff", model.last), sentChanges(model.last)];
  return { prompt, diff, changes, lines: sentLines(model.last), excerpt: findings![0]!.excerpt };
}

test.each([
  ["a.js", ""],
  ["no-extension", linesOf("same", 2)],
])("%s with a NUL is reviewed, and can be quoted", async (path, rest) => {
  const { changes, prompt, excerpt } = await show(path, `x="\0"\n${rest}`, `y="\0"\n${rest}`);
  expect(changes).toEqual(['-x="⟦\\x00⟧"', '+y="⟦\\x00⟧"']);
  expect(prompt).toContain("stand for raw bytes");
  expect(excerpt).toContain('y="');
});

test.each([
  ["UTF-16LE", utf16],
  ["UTF-16BE", (text: string) => utf16(text).swap16()],
])("%s is reviewed line by line, with its secrets masked", async (name, encode) => {
  const after = `a\nRemove-Item é\n${TOKEN}\n`;
  const { changes, diff, excerpt } = await show("a.txt", encode("a\nb\n"), encode(after), 2);
  expect(changes).toEqual(["-b", "+Remove-Item é", "+[secret: GitHub token]"]);
  expect([diff.includes(`Encoding: ${name}.`), excerpt]).toEqual([true, "Remove-Item é"]);
});

test("a change of encoding alone is said", async () => {
  const { changes, diff } = await show("a.ps1", utf16("é\n"), "é\n");
  expect(changes).toEqual([]);
  expect(diff).toContain("Encoding: UTF-16LE, and now UTF-8.");
});

test("a file that has passed is sent again when only its encoding or its line ends change", async () => {
  const { repo, stop } = await setUp({ "a.sh": "a\n" });
  const [text, notes] = ["a\né\n", [] as unknown[]];
  for (const content of [text, utf16(text), text, crlf(text)]) {
    repo.write({ "a.sh": content });
    notes.push(
      (await stop()).requests.map((request) => /^\\ (.*)/m.exec(blockOf("diff", request))?.[1]),
    );
  }
  expect(notes).toEqual([
    [undefined],
    ["Encoding: UTF-8, and now UTF-16LE."],
    ["Encoding: UTF-16LE, and now UTF-8."],
    ["Lines not shown as edits: 1 with line ends that went from LF to CRLF."],
  ]);
});

test.each([
  [
    "a password in a legacy encoding",
    latin1("pg://me:gr\xFC\xDFe1@db\n"),
    "pg://me:[secret: password]@db",
  ],
  [
    "a token in UTF-16 that was added to UTF-8",
    Buffer.from(`${TOKEN}\n`, "utf16le"),
    "[secret: GitHub token]",
  ],
])("%s is masked", async (_, added, masked) => {
  const before = linesOf("line", 100);
  const { changes, excerpt } = await show(
    "a.txt",
    before,
    Buffer.concat([Buffer.from(before), added]),
    101,
  );
  expect([changes[0], excerpt]).toEqual([`+${masked}`, masked]);
});

test.each([
  [latin1("caf\xE8\n"), "+caf⟦\\xE8⟧"],
  ["café\n", "+café"],
  ["caf\\xE9\n", "+caf\\xE9"],
  ["caf⟦\\xE9⟧\n", "+caf⟦\\xE2\\x9F\\xA6⟧\\xE9⟧"],
])("a byte that is not UTF-8 looks like nothing else: %#", async (after, line) => {
  expect((await show("a.txt", latin1("caf\xE9\n"), after)).changes).toEqual(["-caf⟦\\xE9⟧", line]);
});

test("binary, minified and map files are skipped and named", async () => {
  const { repo, model, review } = await setUp();
  repo.write({
    "a.txt": "two\n",
    "doc.pdf": Buffer.concat([Buffer.from(linesOf("text", 50)), noise(3000)]),
    "film.ts": noise(3000),
    "no-mark.ps1": Buffer.from(TOKEN, "utf16le"),
    "white.bmp": Buffer.alloc(9000, 0xff).fill(0, 2, 40),
    "vendor/a.min.js": "a()",
    "vendor/a.min.js.map": "{}",
    "vendor/b.min.css": "b{}",
    "world.map": "forest\n",
  });
  await review();
  expect(sentPaths(model.last)).toEqual(["a.txt", "world.map"]);
  expect(blockOf("skipped", model.last)).toBe(
    "binary: doc.pdf, film.ts, no-mark.ps1, white.bmp\ngenerated: vendor/a.min.js, vendor/a.min.js.map, vendor/b.min.css",
  );
});

test("a formatter's run is a sentence for each file, and is not sent again", async () => {
  const filesWith = (indent: string) =>
    Object.fromEntries(Array.from({ length: 20 }, (_, at) => [`${at}.ts`, code(1000, indent)]));
  const { repo, model, stop } = await setUp(filesWith("  "));
  repo.write(filesWith("    "));
  expect(await stop()).toMatchObject({ result: { kind: "approved" }, requests: [{}] });
  expect(blockOf("diff", model.last).split("\n").slice(0, 3)).toEqual([
    "diff --git a/0.ts b/0.ts",
    "\\ Lines not shown as edits: 3000 with other indentation.",
    "diff --git a/1.ts b/1.ts",
  ]);
  expect(model.last.prompt).toContain("Multi-line strings were not told apart");

  repo.write({ "3.ts": code(1000, "    ").replace("go(7)", "stay(7)") });
  expect((await stop()).requests.map(sentChanges)).toEqual([
    ["-        go(7);", "+        stay(7);"],
  ]);
});

test("an edit among flipped line ends is that line, with its true number", async () => {
  const before = linesOf("line", 1000);
  const after = crlf(`new\n${before.replace("line 500 ", "edit 500 ")}`);
  const { lines, diff, excerpt } = await show("run.sh", before, after, 502);
  expect(lines.map(({ sign, number }) => sign + number)).toEqual(["+1", "-501", "+502"]);
  expect(diff).toContain("999 with line ends that went from LF to CRLF.");
  expect(excerpt).toMatch(/^edit 500/);
});

test.each(["a.py", "a.yml", "Makefile", "a.sh", "a.md", "a.unknown"])(
  "indentation in %s is sent",
  async (path) => {
    expect((await show(path, "if a:\n  b\n", "if a:\nb\n")).changes).toEqual(["-  b", "+b"]);
  },
);

test("a space within a line or at its end is sent, whatever else was indented", async () => {
  const { changes } = await show("a.js", 'a("x y");\nb();\nc\\\n', '\ta("x  y");\n\tb();\nc\\ \n');
  expect(changes).toEqual(['-a("x y");', '+\ta("x  y");', "-c\\", "+c\\ "]);
});

test("a secret that is replaced in an indented line is still an edit", async () => {
  const [old, now] = [TOKEN, TOKEN.replace("aB", "Ba")];
  const { changes } = await show("a.js", `a\n${old}\n`, ` a\n ${now}\n`);
  expect(changes).toEqual(["-[secret: GitHub token]", "+ [secret: GitHub token]"]);
});

test("a notebook is about its cells, even if its picture is larger than all parts", async () => {
  const notebook = (seed: string) =>
    `{\n "image/png": "${noise(3_000_000, seed).toString("base64")}",\n${linesOf("cell", 100)}}\n`;
  const { changes, diff, prompt, excerpt } = await show("a.ipynb", null, notebook("a"), 3);
  expect(changes[1]).toMatch(/^\+ "image\/png": "⟦4000000 characters of base64, \w+ \w+⟧",$/);
  expect(diff.length).toBeLessThan(11_000);
  expect(prompt).toContain("stretch of a long line that is left out");
  expect(excerpt).toMatch(/^cell 0/);

  const [old, now] = (await show("a.ipynb", notebook("a"), notebook("b"))).changes;
  expect(old!.slice(1)).not.toBe(now!.slice(1));
});

test.each([
  ["varied", Array.from({ length: 40_000 }, (_, at) => `😀${at}:1,`).join("")],
  ["uniform", "x".repeat(440_000)],
])("small edits in a long, %s line come with their surroundings", async (_, line) => {
  const characters = Array.from(line);
  const edited = characters.toSpliced(200_000, 1, "#").toSpliced(900, 0, "<new>").join("");
  const { lines, diff } = await show("a.js", `${line}\n${line};\n`, `${edited}\n${line};\n`);
  expect(lines.map(({ sign, number }) => sign + number)).toEqual(["-1", "+1"]);
  expect(lines[1]!.text).toContain(`${characters.slice(199_900, 200_000).join("")}#`);
  expect(lines[1]!.text).toContain("<new>");
  expect([diff.length < 10_000, diff.includes("�")]).toEqual([true, false]);
});

test("a secret that is replaced in a long line is not called unchanged", async () => {
  const line = (token: string, end: string) =>
    `${"a, ".repeat(900)}${token}${", b".repeat(900)}${end}\n`;
  const { changes } = await show("a.js", line(TOKEN, "1"), line(TOKEN.replace("aB", "Ba"), "2"));
  expect(changes[1]).toMatch(/characters⟧.*\[secret: GitHub token\].*characters⟧.*2$/);
});

test.each(["ACGT", "1234", "abcd"])("a long run of %s is not base64", async (letters) => {
  const line = letters.repeat(400);
  expect((await show("new.txt", null, `${line}\n`)).changes).toEqual([`+${line}`]);
});

test("of nine large CSV files and a larger source file, the source is reviewed", async () => {
  const { repo, review } = await setUp();
  for (let at = 0; at < 9; at++) repo.write({ [`${at}.csv`]: linesOf(`row ${at}`, 1800) });
  repo.write({ "main.py": linesOf("code", 1900) });
  const { coverage, verdict } = await review();
  const unread = coverage!.filter(({ state }) => state === "unread").map(({ path }) => path);
  expect([verdict, unread]).toEqual(["not-reviewed", ["7.csv", "8.csv"]]);
});
