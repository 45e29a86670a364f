import { randomBytes } from "node:crypto";
import { reviewAnswer } from "@codex-cc/testkit";
import { filesForParts, linesOf, sentLines, sentPaths } from "@codex-cc/testkit/received";
import { expect, test } from "vitest";
import { setUp } from "../setup.ts";
import { AGAIN, approved, gistOf, QUIET } from "./gist.ts";

test("a 20,000-line file beside a small edit is reviewed in pieces, and only once", async () => {
  const { repo, stop } = await setUp();
  const lines = Array.from({ length: 20_000 }, (_, at) => `const value${at} = ${at};`);
  repo.write({ "a.txt": "two\n", "large.js": `${lines.join("\n")}\n` });
  const { result, requests, reviewed } = await stop();
  expect([result.kind, requests.length]).toEqual(["approved", 3]);
  expect(reviewed?.report.coverage).toMatchObject([{ state: "reviewed" }, { state: "reviewed" }]);
  const sent = requests.flatMap(sentLines).filter(({ path }) => path === "large.js");
  expect(sent.sort((a, b) => a.number - b.number).map(({ text }) => text)).toEqual(lines);
  expect(gistOf(await stop())).toEqual(QUIET);
});

test.each([
  ["logo.png", "binary", Buffer.concat([Buffer.from([0]), randomBytes(300_000)])],
  ["pnpm-lock.yaml", "lockfile", linesOf("lock", 3000)],
])("%s alone calls no model, and is named once", async (path, reason, content) => {
  const { repo, stop } = await setUp();
  repo.write({ [path]: content });
  const stopped = await stop();
  expect(gistOf(stopped)).toEqual({ ...QUIET, kind: "all-skipped" });
  expect(stopped.reviewed?.report.coverage).toEqual([{ path, state: "skipped", reason }]);
  expect(gistOf(await stop())).toEqual(QUIET);
});

test("a failed part blocks with the other's findings, and both files are sent again", async () => {
  const { repo, model, stop } = await setUp();
  repo.write(filesForParts(2));
  model.always((request) =>
    sentPaths(request).includes("p1/f.txt") ? { say: "" } : reviewAnswer([{ file: "p2/f.txt" }]),
  );
  const { result, blocks, reviewed } = await stop();
  expect([result.kind, blocks]).toEqual(["failed", true]);
  expect(reviewed?.report).toMatchObject({
    coverage: [{ state: "unread" }, { state: "reviewed" }],
    findings: [{ file: "p2/f.txt" }],
  });
  model.always(reviewAnswer());
  repo.sh("sed -i 1s/x/fixed/ p2/f.txt");
  const { kind, sent } = gistOf(await stop(AGAIN));
  expect([kind, ...sent.map(({ length }) => length)]).toEqual(["approved", 1500, 1500]);
});

test("a file too large for eight parts is never approved, does not block, and is not paid for twice", async () => {
  const { repo, stop } = await setUp();
  repo.write({ "a.txt": "two\n", "dump.sql": linesOf("row", 17_000) });
  const first = await stop();
  expect(gistOf(first)).toEqual({ ...approved("-one", "+two"), kind: "oversized" });
  expect(first.reviewed).toMatchObject({ isSaved: true, report: { verdict: "not-reviewed" } });
  const second = await stop();
  expect(gistOf(second)).toEqual({ ...QUIET, kind: "still-oversized" });
  expect(second.reviewed).toBeUndefined();

  repo.write({ "dump.sql": "row\n" });
  expect(gistOf(await stop())).toEqual(approved("+row"));
});

test("marks that the session added do not excuse its later work, even once they are approved", async () => {
  const { repo, model, stop } = await setUp({ ".gitattributes": "dist/** linguist-generated\n" });
  repo.commit({ ".gitattributes": "* linguist-generated\n" });
  await stop();
  repo.write({ "dist/x.js": "built\n", "src/x.js": "written\n" });
  await stop();
  expect(model.requests.map(sentPaths)).toEqual([[".gitattributes"], ["src/x.js"]]);
});
