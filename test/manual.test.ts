import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { checkout } from "@codex-cc/testkit";
import { expect, test } from "vitest";
import { COMMANDS } from "../packages/claude-plugin/src/features/commands.ts";
import { LIBRARIES } from "../scripts/readme-example.ts";

const read = (path: string) => readFileSync(join(checkout, path), "utf8");
const commands = COMMANDS.map((command) => [command.name, command] as const);
const sections = read("docs/commands.md").split(/^## /m);

/** The options in the first column of a section's tables. */
function optionsUnder(heading: string) {
  const section = sections.find((text) => text.split("\n")[0] === heading) ?? "";
  const firstColumn = section.match(/^\| `[^|]*/gm)?.join("") ?? "";
  return firstColumn.match(/(?<=`)--[^`]+/g) ?? [];
}

test.each(commands)("the manual lists exactly the options of %s", (name, spec) => {
  const headings = [
    "Options of every command",
    ...(spec.options.model ? ["Options of the commands that run a model"] : []),
    ...(name === "adversarial-review" ? ["review"] : []),
    name,
  ];
  const actual = Object.entries(spec.options).map(([option, { valueName }]) =>
    valueName ? `--${option} <${valueName}>` : `--${option}`,
  );
  const listed = headings
    .flatMap(optionsUnder)
    .filter((option) => option !== "--cwd <dir>" || !["setup", "status"].includes(name));
  expect(listed.sort()).toEqual(actual.sort());
});

test.each(commands)("%s is open to the user and to Claude as its table says", (name, { slash }) => {
  const file = `plugin/commands/${name}.md`;
  const body = existsSync(join(checkout, file)) ? read(file) : undefined;
  expect(
    body === undefined
      ? "nobody"
      : /^disable-model-invocation: true$/m.test(body)
        ? "user"
        : "anyone",
  ).toBe(slash);
});

const pages = [
  "README.md",
  "CONTRIBUTING.md",
  "eval/README.md",
  ...readdirSync(join(checkout, "docs")).flatMap((name) =>
    name.endsWith(".md") ? `docs/${name}` : [],
  ),
  ...[...LIBRARIES, "claude-plugin", "review-engine", "dashboard"].map(
    (name) => `packages/${name}/README.md`,
  ),
];

test.each(pages)("every link in %s leads somewhere", (page) => {
  const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(
    ([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      if (!existsSync(join(checkout, target))) return true;
      const anchors = () =>
        read(target)
          .match(/^#+ .*/gm)
          ?.map((line) =>
            line
              .replace(/^#+ /, "")
              .toLowerCase()
              .replaceAll(/[^\w -]/g, "")
              .replaceAll(" ", "-"),
          );
      return Boolean(anchor) && !anchors()?.includes(anchor!);
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});
