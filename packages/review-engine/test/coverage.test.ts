// Which files of a change are sent, and which are skipped.
import { blockOf, linesOf, sentPaths } from "@codex-cc/testkit/received";
import { expect, test } from "vitest";
import { setUp } from "./setup.ts";

test("300 new files are all in prompts", async () => {
  const { repo, review } = await setUp();
  const paths = Array.from({ length: 300 }, (_, at) => `src/${at % 10}/${at}.txt`);
  repo.write(Object.fromEntries(paths.map((path) => [path, linesOf(path, 8)])));
  const { verdict, coverage, requests } = await review();
  expect([verdict, requests.length]).toEqual(["approve", 2]);
  expect(coverage?.filter(({ state }) => state === "reviewed")).toHaveLength(300);
  expect(requests.flatMap(sentPaths).sort()).toEqual(paths.sort());
});

test("one edited line beside a lockfile and a generated folder makes a short prompt", async () => {
  const { model, repo, review } = await setUp({
    ".gitattributes": "dist/** linguist-generated\n",
    "a.txt": "one\n",
  });
  repo.write({ "a.txt": "two\n", "package-lock.json": linesOf("lock", 900) });
  for (let at = 0; at < 50; at++) repo.write({ [`dist/chunk-${at}.js`]: linesOf(`${at}`, 10) });
  await review();
  expect(model.last.prompt.length).toBeLessThan(3000);
  expect(blockOf("skipped", model.last)).toBe(
    "generated: dist/ (50 files)\nlockfile: package-lock.json",
  );
});

test("a change cannot have itself skipped by attributes that the base does not have", async () => {
  const { model, repo, review } = await setUp({ ".gitattributes": "old/** linguist-vendored\n" });
  repo.write({
    ".git/info/attributes": "info.txt linguist-generated\n",
    ".gitattributes": "new.txt linguist-generated -diff\n",
    "info.txt": "i\n",
    "new.txt": "n\n",
    "old/.gitattributes": "* linguist-generated\n",
    "old/x.txt": "o\n",
  });
  const { coverage } = await review();
  expect(coverage?.filter(({ state }) => state !== "reviewed")).toEqual([
    { path: "old/x.txt", state: "skipped", reason: "vendored" },
  ]);
  expect(sentPaths(model.last)).toEqual([
    ".gitattributes",
    "info.txt",
    "new.txt",
    "old/.gitattributes",
  ]);
});
