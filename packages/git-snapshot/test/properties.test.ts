import { isUtf8 } from "node:buffer";
import { writeFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { patchSnapshots } from "../src/index.ts";
import { fromBytes, toBytes } from "../src/paths.ts";
import {
  fileOperation,
  filesOnDisk,
  indexOperation,
  perform,
  rehash,
} from "./support/operations.ts";
import {
  BASE,
  beside,
  restoreTo,
  settledTreeOf,
  treeOf,
  useRepository,
} from "./support/repositories.ts";

const seed = 20_260_101;
const edits = fc.array(fileOperation, { minLength: 3, maxLength: 12 });

test("after any file and index operations, the snapshot equals a full rehash", async () => {
  const operations = fc.array(fc.oneof(fileOperation, indexOperation), {
    minLength: 12,
    maxLength: 16,
  });
  const property = fc.asyncProperty(operations, async (steps) => {
    const repo = useRepository(BASE);
    repo.write({ ".git/info/exclude": "*.log\n" });
    for (const step of steps) {
      perform(repo, step);
      expect(await settledTreeOf(repo)).toBe(rehash(repo));
    }
  });
  await fc.assert(property, { seed, numRuns: 12 });
});

test("restoring gives back the same bytes and modes", async () => {
  const property = fc.asyncProperty(edits, edits, async (before, after) => {
    const repo = useRepository(BASE);
    for (const step of before) perform(repo, step);
    const [tree, files] = [await treeOf(repo), filesOnDisk(repo)];
    for (const step of after) perform(repo, step);
    expect(await restoreTo(repo, tree)).toEqual({});
    expect(filesOnDisk(repo)).toEqual(files);
  });
  const umask = process.umask(0o022);
  await fc.assert(property, { seed, numRuns: 25 }).finally(() => process.umask(umask));
});

test("applying a patch to one snapshot gives the other", async () => {
  const isText = (bytes: Uint8Array) => isUtf8(bytes) && !bytes.includes(0);
  const textEdits = edits.map((steps) =>
    steps.filter((step) => step.do !== "write" || isText(step.content)),
  );
  const property = fc.asyncProperty(textEdits, textEdits, async (before, after) => {
    const repo = useRepository(BASE);
    for (const step of before) perform(repo, step);
    const from = await treeOf(repo);
    for (const step of after) perform(repo, step);
    const to = await treeOf(repo);
    const { text, omitted } = await patchSnapshots(repo.root, from, to, {
      env: repo.env,
      maxBytes: 1e6,
    });
    writeFileSync(beside(repo, "patch"), text);
    repo.git("read-tree", from);
    repo.git("apply", "--cached", "--allow-empty", beside(repo, "patch"));
    expect({ tree: repo.git("write-tree"), omitted }).toEqual({ tree: to, omitted: [] });
  });
  await fc.assert(property, { seed, numRuns: 15 });
});

test("any bytes survive as a name, also through JSON, and valid UTF-8 reads as itself", () => {
  const text = fc.string({ unit: "binary" });
  const property = fc.property(text, fc.uint8Array(), text, (start, middle, end) => {
    const bytes = Buffer.concat([Buffer.from(start), middle, Buffer.from(end)]);
    const name = JSON.parse(Buffer.from(JSON.stringify(fromBytes(bytes))).toString());
    expect(toBytes(name)).toEqual(bytes);
    expect(name.startsWith(start) && name.endsWith(end)).toBe(true);
  });
  fc.assert(property, { seed, numRuns: 1000 });
});
