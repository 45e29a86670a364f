// turbo runs only the tests that a script names, and replays a pass unless a listed input has changed.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { checkout } from "@codex-cc/testkit";
import { expect, test } from "vitest";

const folderOf = (name: string) => join(checkout, "packages", name);
const PACKAGES = readdirSync(join(checkout, "packages")).filter((name) =>
  existsSync(join(folderOf(name), "test")),
);

test.each(PACKAGES)("%s has a script for its quick tests and one for its slow tests", (name) => {
  const { scripts } = JSON.parse(readFileSync(join(folderOf(name), "package.json"), "utf8"));
  const ownFolder = expect.stringContaining(` packages/${name}/`);
  expect(scripts).toMatchObject({ test: ownFolder, "test:slow": ownFolder });
});

const USES_CHECKOUT = /import \{[^}]*\bcheckout\b|machine\.(plugin\b|cli\(|hook\()/;

test.each(PACKAGES.filter((name) => !existsSync(join(folderOf(name), "turbo.jsonc"))))(
  "the tests of %s, which lists no more inputs in a turbo.jsonc, use no file outside it",
  (name) => {
    const root = folderOf(name);
    const files = readdirSync(join(root, "test"), { recursive: true, encoding: "utf8" })
      .filter((file) => file.endsWith(".ts"))
      .map((file) => join(root, "test", file));
    const offenders = files.filter((file) => {
      const text = readFileSync(file, "utf8");
      const paths = [...text.matchAll(/(?:from |new URL\()"(\.\.[^"]*)"/g)].map(([, path = ""]) =>
        resolve(dirname(file), path),
      );
      return USES_CHECKOUT.test(text) || paths.some((path) => !(path + sep).startsWith(root + sep));
    });
    expect(offenders).toEqual([]);
  },
);
