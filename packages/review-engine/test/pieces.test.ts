import { Repository, createEnvironment } from "@codex-cc/testkit";
import { useScratch } from "@codex-cc/testkit/vitest";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cutIntoPieces } from "../src/job/pieces.ts";

const HEADER = "diff --git a/f b/f\n--- a/f\n+++ b/f\n";
const fills = fc.constantFrom("even" as const, "full" as const);

test("a patch that fits is left as it is", () => {
  const patch = `${HEADER}@@ -1 +1 @@ function f() {\n-a\n+b\n`;
  expect(cutIntoPieces(patch, patch.length, "even")).toEqual([patch]);
});

test("the pieces of Git's patch fit, and Git applies them one after another", () => {
  const scratch = useScratch();
  const repo = Repository.create(`${scratch}/repo`, createEnvironment(scratch));
  const starts = ["", "-- a/f", "@@ -1 +1 @@", "diff --git a/f b/f", "\\ é", "\r"];
  const line = fc.tuple(fc.constantFrom("kept", "kept", "old", "new"), fc.constantFrom(...starts));
  const lines = fc.array(line, { minLength: 40, maxLength: 120 });
  const property = fc.property(lines, fills, fc.boolean(), (all, fill, hasLastLineEnd) => {
    const without = (left: string) =>
      all.flatMap(([side, start], at) => (side === left ? [] : `${start}${at};\n`)).join("");
    const [before, after] = [without("new"), `${without("old")}end${hasLastLineEnd ? "\n" : ""}`];
    repo.write({ f: before });
    repo.git("add", "f");
    repo.write({ f: after });
    const pieces = cutIntoPieces(`${repo.git("diff")}\n`, 500, fill);
    expect(pieces.filter((piece) => Buffer.byteLength(piece) > 500)).toEqual([]);

    repo.write({ f: before, ...Object.fromEntries(pieces.entries()) });
    repo.git("apply", "--unidiff-zero", ...pieces.map((_, at) => `${at}`));
    expect(repo.read("f")).toBe(after);
  });
  fc.assert(property, { seed: 2026, numRuns: 30 });
});

test("a line longer than a piece is cut between characters, and every stretch has its number", () => {
  const word = fc.constantFrom("a", "é", "日本", "😀", " ", "x".repeat(150), "\\", "@@ ");
  const property = fc.property(
    fc.array(word, { minLength: 300, maxLength: 600 }),
    fills,
    (words, fill) => {
      const line = `${words.join("")}${"z".repeat(1000)}`;
      const pieces = cutIntoPieces(`${HEADER}@@ -6,0 +7 @@\n+${line}\n`, 1000, fill);
      expect(pieces.filter((piece) => Buffer.byteLength(piece) > 1000)).toEqual([]);
      const stretch =
        /@@ -6,0 \+7,1 @@\n\+(.*)\n(\\ This line begins.*\n)?(\\ This line goes on.*\n)?/g;
      const found = pieces.flatMap((piece) => [...piece.matchAll(stretch)]);
      expect(found.map(([, text]) => text).join("")).toBe(line);
      expect(found.map(([, , begun, goesOn]) => [Boolean(begun), Boolean(goesOn)])).toEqual(
        found.map((_, at) => [at > 0, at < found.length - 1]),
      );
    },
  );
  fc.assert(property, { seed: 2026, numRuns: 200 });
});

test("a huge line that has not changed takes no piece of its own", () => {
  const patch = `${HEADER}@@ -1,2 +1,2 @@\n-a\n+b\n ${"x".repeat(5000)}\n`;
  expect(cutIntoPieces(patch, 1000, "full")).toEqual([`${HEADER}@@ -1,1 +1,1 @@\n-a\n+b\n`]);
});
