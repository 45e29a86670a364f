import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { checkout, type Files, writeFiles } from "@codex-cc/testkit";
import { useScratch } from "@codex-cc/testkit/vitest";
import { expect, test } from "vitest";

const PLUGIN = "claude-plugin/src";

/** Lints these files, named from `packages/`, by the project's rules. Returns those that break `rule`. */
function filesBreaking(rule: string, files: Files): string[] {
  const cwd = useScratch();
  writeFiles(cwd, { ".oxlintrc.json": readFileSync(join(checkout, ".oxlintrc.json")) });
  writeFiles(join(cwd, "packages"), files);
  const oxlint = join(checkout, "node_modules", "oxlint", "bin", "oxlint");
  const { stdout } = spawnSync(process.execPath, [oxlint, "--format=json"], {
    cwd,
    encoding: "utf8",
  });
  const { diagnostics } = JSON.parse(stdout) as {
    diagnostics: { code: string; filename: string }[];
  };
  const found = diagnostics
    .filter(({ code }) => code.includes(rule))
    .map(({ filename }) => filename);
  return Object.keys(files).filter((name) =>
    found.some((file) => file.replaceAll("\\", "/") === `packages/${name}`),
  );
}

test("imports against the directions in the architecture are errors, in every form", () => {
  const forbidden = [
    ["git-snapshot/src", "@codex-cc/codex-runner"],
    ["codex-runner/src", "../../git-snapshot/src/paths.ts"],
    ["review-schema/src", "node:fs/promises"],
    ["transcript-import/src", "@codex-cc/git-snapshot/internal/history"],
    ["review-engine/src/run", "@codex-cc/dashboard"],
    ["review-engine/src", "../../claude-plugin/src/text/clip.ts"],
    ["dashboard/src/sections", "@codex-cc/git-snapshot"],
    ["dashboard/src", "node:fs"],
    [`${PLUGIN}/text`, "../state/read.ts"],
    [`${PLUGIN}/runtime`, "../options/table.ts"],
    [`${PLUGIN}/state`, "../config/resolve.ts"],
    [`${PLUGIN}/config`, "../options/table.ts"],
    [`${PLUGIN}/options`, "../features/commands.ts"],
    [`${PLUGIN}/codex`, "../features/runs/index.ts"],
    [`${PLUGIN}/features/undo`, "../../cli/print.ts"],
    [`${PLUGIN}/features/undo`, "../runs/record.ts"],
    [`${PLUGIN}/features/runs`, "../undo/index.ts"],
    [`${PLUGIN}/features/review`, "../gate/index.ts"],
    [`${PLUGIN}/features/setup`, "../commands.ts"],
    [`${PLUGIN}/features/runs`, "node:process"],
    [`${PLUGIN}/features/gate`, "@codex-cc/testkit/vitest"],
    [`${PLUGIN}/features/gate`, "../../../../git-snapshot/src/paths.ts"],
    [`${PLUGIN}/hooks`, "../features/gate/run.ts"],
    [`${PLUGIN}/hooks`, "../cli/run.ts"],
    [`${PLUGIN}/cli`, "../main.ts"],
    [`${PLUGIN}/cli`, "process"],
    [`${PLUGIN}/unlisted`, "../text/clip.ts"],
  ];
  const forms = [
    'import { a } from "%";',
    'import type { A } from "%";',
    'await import("%");',
    'export { a } from "%";',
    'import "%";',
  ];
  const files = Object.fromEntries(
    forbidden.flatMap(([folder, target], row) =>
      forms.map((form, at) => [`${folder}/${row}-${at}.ts`, form.replace("%", target!)]),
    ),
  );
  const allowed = { [`${PLUGIN}/features/undo/fine.ts`]: 'import { a } from "../runs/index.ts";' };
  expect(filesBreaking("no-restricted-imports", { ...files, ...allowed })).toEqual(
    Object.keys(files),
  );
});

test("a circle is an error, even one of types alone", () => {
  const files = {
    "git-snapshot/src/a.ts": 'import type { B } from "./b.ts"; export type A = B[];',
    "git-snapshot/src/b.ts": 'import type { A } from "./a.ts"; export type B = { a: A };',
  };
  expect(filesBreaking("no-cycle", files)).toEqual(Object.keys(files));
});

test("only main.ts may name process", () => {
  const files = {
    [`${PLUGIN}/cli/a.ts`]: "export const a = process.pid;",
    [`${PLUGIN}/cli/b.ts`]: "export const b = globalThis.process.pid;",
  };
  const main = { [`${PLUGIN}/main.ts`]: "export const c = process.pid;" };
  expect(filesBreaking("no-restricted-globals", { ...files, ...main })).toEqual(Object.keys(files));
});

test("main.ts is the only file at the root of the plugin's source", () => {
  const names = readdirSync(join(checkout, "packages", PLUGIN));
  expect(names.filter((name) => name.endsWith(".ts"))).toEqual(["main.ts"]);
});
