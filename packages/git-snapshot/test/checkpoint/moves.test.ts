import { expect, test } from "vitest";
import { linkByName } from "../../src/checkpoint/moves.ts";

test.each([
  [["mv data/a.md b.md"], "data/a.md", "b.md", true],
  [["mv data/my\\ é.md 'new name.md'"], "data/my é.md", "new name.md", true],
  [['{"cmd":"ls\\nmv data/* ."}'], "data/sub/a.md", "sub/a.md", true],
  [["cat data/a.md > a.md", "rm -r data"], "data/a.md", "a.md", true],
  [["rm data/a.md", "touch b.md"], "data/a.md", "b.md", false],
  [["mv data/aa.md b.md"], "data/a.md", "b.md", false],
  [["sed -i s/1/2/ src/index.js", "rm -r dist"], "dist/index.js", "src/index.js", false],
])("%j may have turned %s into %s: %s", (steps, source, target, expected) => {
  expect(linkByName(steps)(source, target)).toBe(expected);
});
