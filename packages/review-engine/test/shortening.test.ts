// What is left out of a patch is never an edit that matters.
import { sentLines } from "@codex-cc/testkit/received";
import fc from "fast-check";
import { expect, test } from "vitest";
import { shortenLongLines } from "../src/change/long-lines.ts";
import { cutIntoPieces } from "../src/job/pieces.ts";
import { setUp } from "./setup.ts";

const OMITTED = /⟦(\d+) unchanged characters⟧/;

/** Checks that `shown` is `line` with stretches left out, and returns those. */
function omittedFrom(line: string, shown: string) {
  let at = 0;
  const pieces = shown.split(OMITTED);
  const stretches = pieces.map((piece, index) =>
    line.slice(at, (at += index % 2 ? Number(piece) : piece.length)),
  );
  expect(stretches.map((text, index) => (index % 2 ? String(text.length) : text))).toEqual(pieces);
  expect(at).toBe(line.length);
  return stretches.filter((_, index) => index % 2);
}

test("only what two long lines share is left out of them, and no character is cut in half", () => {
  const word = fc.constantFrom("a,", " ", "é", "😀", "😁", "1;");
  const stretch = fc
    .tuple(fc.array(word, { maxLength: 9 }), fc.constantFrom(1, 1, 300, 2000))
    .map(([words, times]) => words.join("").repeat(times));
  const stretches = fc.array(fc.oneof(fc.clone(stretch, 2), fc.tuple(stretch, stretch)));
  let shortened = 0;
  const property = fc.property(stretches, (pairs) => {
    const [before = "", after = ""] = [0, 1].map((side) =>
      pairs.map((pair) => pair[side]).join(""),
    );
    const patch = shortenLongLines(`diff --git a/f b/f\n@@ -1 +1 @@\n-${before}\n+${after}\n`);
    const [old = "", now = ""] = patch.split("\n").slice(2);
    expect(omittedFrom(before, old.slice(1))).toEqual(omittedFrom(after, now.slice(1)));
    expect(patch).not.toMatch(/\p{Surrogate}/u);
    if (OMITTED.test(patch)) shortened++;
  });
  fc.assert(property, { seed: 2027, numRuns: 200 });
  expect(shortened).toBeGreaterThan(50);
});

test("among equal lines too, the edits that are sent lead from the old code to the new", async () => {
  const line = fc.tuple(
    fc.constantFrom("", "  ", "\t"),
    fc.constantFrom("}", "", "a b", "a  b", "c"),
    fc.constantFrom("", "\r"),
  );
  const versions = fc.array(
    fc.oneof(fc.clone(line, 2), fc.tuple(fc.option(line), fc.option(line))),
    { size: "medium" },
  );
  const files = new Map(
    fc
      .sample(versions, { seed: 2027, numRuns: 100 })
      .map((pairs, at) => [
        `${at}.${at % 2 ? "py" : "go"}`,
        [0, 1].map((side) => ["top", ...pairs.flatMap((pair) => pair[side]?.join("") ?? [])]),
      ]),
  );
  const sideOf = (side: number) =>
    Object.fromEntries([...files].map(([path, sides]) => [path, `${sides[side]!.join("\n")}\n`]));
  const { repo, review } = await setUp(sideOf(0));
  repo.write(sideOf(1));
  const sent = (await review()).requests.flatMap(sentLines);
  expect(sent.length).toBeGreaterThan(1000);
  for (const [path, sides] of files) {
    const [kept, keptNow] = sides.map((lines, side) => {
      const own = sent.filter((each) => each.path === path && each.sign === "-+"[side]);
      expect(own.map(({ text }) => text)).toEqual(own.map(({ number }) => lines[number - 1]));
      return lines
        .filter((_, at) => !own.some(({ number }) => number === at + 1))
        .map((text) => (path.endsWith(".go") ? text.trim() : text.replace("\r", "")));
    });
    expect([path, keptNow]).toEqual([path, kept]);
  }
});

test("each piece of a long line says where the rest is, also after its part is split", () => {
  const patch = `diff --git a/f b/f\n@@ -0,0 +1 @@\n+${"word ".repeat(6000)}\n`;
  const notes = cutIntoPieces(patch, 12_000, "even")
    .flatMap((piece) => cutIntoPieces(piece, 7000, "even"))
    .map((piece) => piece.match(/(?<=^\\ This line )(begins|goes on)/gm));
  const middle = ["begins", "goes on"];
  expect(notes).toEqual([["goes on"], middle, middle, middle, middle, ["begins"]]);
});
