import fc from "fast-check";
import { expect, test } from "vitest";
import { fingerprintFindings, severities } from "../src/index.ts";
import { type Draft, draft } from "./examples.ts";

const prints = (...drafts: Draft[]) => fingerprintFindings(drafts).map((f) => f.fingerprint);

// Few values, so that findings often share a file, lines or code.
const anyDrafts = fc.array(
  fc
    .record({
      severity: fc.constantFrom(...severities),
      file: fc.constantFrom("a.ts", "b.ts"),
      excerpt: fc.constantFrom(null, "", "}", " }", "return;"),
      line_start: fc.nat(3),
      line_end: fc.nat(3),
    })
    .map(draft),
);

test("gives the values that saved reports already hold", () => {
  expect(prints(draft(), draft(), draft({ file: "é 😀.ts", excerpt: null }))).toEqual([
    "v1:863c3932d099bae9:1",
    "v1:863c3932d099bae9:2",
    "v1:9cb5c5bcc2e13bef:1",
  ]);
});

test("survives lines inserted above and new wording", () => {
  const property = fc.property(anyDrafts, fc.nat(500), fc.string(), (drafts, shift, words) => {
    const later = drafts.map((earlier) => ({
      ...earlier,
      line_start: earlier.line_start + shift,
      line_end: earlier.line_end + shift,
      title: words,
      body: words,
    }));
    expect(prints(...later)).toEqual(prints(...drafts));
  });
  fc.assert(property, { seed: 4 });
});

test("never gives two findings of a report the same one", () => {
  const property = fc.property(anyDrafts, (drafts) => {
    expect(new Set(prints(...drafts, ...drafts)).size).toBe(drafts.length * 2);
  });
  fc.assert(property, { seed: 5 });
});

test("ignores severity, layout, line endings and how an accent is encoded", () => {
  expect(prints(draft({ file: "e\u0301.ts", excerpt: "\tf(\r\n a)\r", severity: "low" }))).toEqual(
    prints(draft({ file: "\u00E9.ts", excerpt: "f(a)" })),
  );
});

test.each([{ file: "other.ts" }, { excerpt: "other()" }, { excerpt: null }])(
  "changes with %o",
  (fields) => {
    expect(prints(draft(fields))).not.toEqual(prints(draft()));
  },
);

test("does not depend on the order in which findings on identical code are listed", () => {
  const drafts = [draft(), draft({ severity: "low" }), draft({ line_start: 30, line_end: 31 })];
  expect(prints(...drafts.toReversed())).toEqual(prints(...drafts).toReversed());
});
