import { randomBytes } from "node:crypto";
import { reviewAnswer } from "@codex-cc/testkit";
import { approve, filesForParts, linesOf, sentLines, sentPaths } from "@codex-cc/testkit/received";
import { expect, test } from "vitest";
import { setUpGate } from "./setup.ts";

test("a 20,000-line file beside a small edit is reviewed in pieces, and only once", async () => {
  const { repo, model, stop } = await setUpGate();
  const lines = Array.from({ length: 20_000 }, (_, at) => `const value${at} = ${at};`);
  repo.write({ "a.txt": "two\n", "large.js": `${lines.join("\n")}\n` });
  model.always(approve);
  expect(await stop()).toEqual({ systemMessage: "Codex approved the change (2 files)." });
  const sent = model.requests.flatMap(sentLines).filter(({ path }) => path === "large.js");
  expect(sent.sort((a, b) => a.number - b.number).map(({ text }) => text)).toEqual(lines);
  expect(await stop()).toBeUndefined();
  expect(model.requests).toHaveLength(3);
});

test.each([
  ["logo.png", "binary", Buffer.concat([Buffer.from([0]), randomBytes(300_000)])],
  ["pnpm-lock.yaml", "lockfile diff over 10 kB", linesOf("lock", 3000)],
])("%s alone calls no model, and is named once", async (path, why, content) => {
  const { repo, model, stop } = await setUpGate();
  repo.write({ [path]: content });
  expect(await stop()).toEqual({
    systemMessage: `Nothing was sent to Codex, because every changed file is skipped.\nSkipped (${why}): ${path}`,
  });
  expect([await stop(), model.requests]).toEqual([undefined, []]);
});

test("a failed part blocks with the other's findings, and both files are sent again", async () => {
  const { repo, model, stop, again } = await setUpGate();
  repo.write(filesForParts(2));
  model.always((request) =>
    sentPaths(request).includes("p1/f.txt") ? { say: "" } : reviewAnswer([{ file: "p2/f.txt" }]),
  );
  expect(await stop()).toMatchObject({
    decision: "block",
    systemMessage: expect.stringContaining("Unread (in a part that failed): p1/f.txt"),
    reason: expect.stringMatching(/Cause: Part 1: [^]*\[high\] Wrong value/),
  });
  model.always(approve);
  repo.sh("sed -i 1s/x/fixed/ p2/f.txt");
  expect((await again()).systemMessage).toContain("Codex approved the change (2 files).");
});

test("a file too large for eight parts is never approved, does not block, and is not paid for twice", async () => {
  const { repo, model, stop, json } = await setUpGate();
  repo.write({ "a.txt": "two\n", "dump.sql": linesOf("row", 17_000) });
  model.always(approve);
  expect(await stop()).toEqual({
    systemMessage: expect.stringMatching(
      /^Some of this change was not reviewed[^]*\nUnread .*: dump\.sql$/,
    ),
  });
  expect(await stop()).toEqual({ systemMessage: expect.stringContaining("still not reviewed") });
  expect(model.requests.map(sentPaths)).toEqual([["a.txt"]]);
  expect((await json(["reports"])).reports).toMatchObject([{ verdict: "not-reviewed" }]);

  repo.write({ "dump.sql": "row\n" });
  expect(await stop()).toEqual({
    systemMessage: "Codex approved the change (1 file reviewed, 1 covered earlier).",
  });
});

test("marks that the session added do not excuse its later work, even once they are approved", async () => {
  const { repo, model, stop } = await setUpGate({
    files: { ".gitattributes": "dist/** linguist-generated\n" },
  });
  model.always(approve);
  repo.commit({ ".gitattributes": "* linguist-generated\n" });
  await stop();
  repo.write({ "dist/x.js": "built\n", "src/x.js": "written\n" });
  await stop();
  expect(model.requests.map(sentPaths)).toEqual([[".gitattributes"], ["src/x.js"]]);
});
