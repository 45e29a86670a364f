import fc from "fast-check";
import { expect, test } from "vitest";
import { parsePushedRefs } from "../../../src/features/pre-push/input.ts";
import { playPushes } from "./random-pushes.ts";

test("every ref that Git lists is read, however it was named", () => {
  const id = fc.option(fc.stringMatching(/^[1-9a-f]([\da-f]{39}|[\da-f]{63})$/));
  const ref = fc.record({
    localRef: fc.constantFrom(
      "refs/heads/é",
      "(delete)",
      "HEAD@{1 day ago}",
      ":/fix it",
      "a".repeat(40),
    ),
    localId: id,
    remoteRef: fc.constantFrom("refs/heads/a/b", "refs/tags/v1", "refs/heads/a\u00a0b"),
    remoteId: id,
  });
  const property = fc.property(
    fc.array(ref),
    fc.constantFrom("\n", "\r\n", "\n\n"),
    (refs, end) => {
      const lines = refs.map((each) =>
        Object.values(each)
          .map((field) => field ?? "0".repeat(40))
          .join(" "),
      );
      expect(parsePushedRefs(lines.join(end) + end)).toEqual(refs);
    },
  );
  fc.assert(property, { seed: 2026 });
});

test("over random history, each of the user's lines is sent once and no other", async () => {
  const { written, sent } = await playPushes(2026);
  expect(sent).toEqual(written);
});
