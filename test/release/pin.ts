// Writes the fixtures of a release: pnpm pin-release <a checkout of it, after `pnpm install`>
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Machine, writeFiles } from "@codex-cc/testkit";
import { LIBRARIES } from "../../scripts/readme-example.ts";
import { pack } from "./archive.ts";
import { factsOf } from "./facts.ts";
import { FIXTURES } from "./releases.ts";
import { play, SCENARIOS } from "./scenarios.ts";
import { useRelease } from "./use-release.ts";

const source = resolve(process.argv[2] ?? ".");
const run = (program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd: source, encoding: "utf8" }).trim();
const folder = join(FIXTURES, run("git", "rev-parse", "--short=7", "HEAD"));
if (existsSync(folder)) throw new Error(`${folder} exists, and a release is pinned only once.`);
const save = (name: string, value: unknown) =>
  writeFiles(folder, { [name]: `${JSON.stringify(value, null, 2)}\n` });

run("pnpm", "compile");
save("exports.json", await collect(LIBRARIES, pinLibrary));
cpSync(join(source, "packages/review-schema/schemas/report.json"), join(folder, "report.json"));
run(
  "git",
  "archive",
  `--output=${join(folder, "plugin.tar.gz")}`,
  "HEAD",
  ".claude-plugin",
  "plugin",
);
save("commands.json", await onMachine(listCommands));
save(
  "outputs.json",
  await collect(Object.keys(SCENARIOS), async (scenario) => {
    const outputs = await onMachine((machine) => play(scenario, machine));
    return collect(Object.keys(outputs), (call) => factsOf(outputs[call]));
  }),
);
await onMachine(async (machine) => {
  const { repositories, printed } = await useRelease(machine);
  save("state.json", pack(machine, repositories));
  save("printed.json", printed);
});

/** Copies the declarations that the library's index leads to, and lists what it exports. */
async function pinLibrary(library: string) {
  const root = join(source, "packages", library);
  const dist = join(root, "dist");
  const index = join(dist, "index.d.ts");
  const reached = run("pnpm", "exec", "tsc", "--ignoreConfig", "--listFilesOnly", index);
  for (const file of reached.split("\n").filter((each) => each.startsWith(dist)))
    cpSync(file, join(folder, "types", library, relative(dist, file)));

  const values = Object.keys(await import(pathToFileURL(join(dist, "index.js")).href));
  const names = readFileSync(index, "utf8").matchAll(/(?<=^export type \{[^}]*|\btype )\b\w+/gm);
  const schemas = existsSync(join(root, "schemas")) ? readdirSync(join(root, "schemas")) : [];
  return {
    values,
    types: [...names].map(([name]) => name),
    files: schemas.map((name) => `schemas/${name}`),
  };
}

/** Each command's options, from its help, with values that they accept. */
async function listCommands(machine: Machine) {
  const help = async (...args: string[]) => (await machine.cli([...args, "--help"])).stdout;
  const slash = readdirSync(join(source, "plugin", "commands"));
  return collect((await help()).match(/(?<=^ {2})[a-z-]+/gm)!, async (command) => ({
    isSlashCommand: slash.includes(`${command}.md`),
    options: [...(await help(command)).matchAll(/^ {2}(--\S+)(?: <(\w+)>)? +(.*)/gm)].flatMap(
      ([, option, value, words]) =>
        value ? examplesOf(value, words!).map((example) => `${option}=${example}`) : option,
    ),
  }));
}

function examplesOf(value: string, help: string): string[] {
  const choices = /\w+(, \w+)* or \w+$/.exec(help)?.[0].split(/, | or /);
  const examples: Record<string, string[] | undefined> = {
    format: choices,
    severity: choices,
    kind: choices,
    n: help.includes("unlimited") ? ["0", "999999", "unlimited"] : ["1", "1000"],
    seconds: ["0.5", "999999"],
    id: ["01a2adfc-d272-7732-a7ba-129720db6403"],
  };
  return examples[value] ?? ["any"];
}

async function onMachine<Result>(work: (machine: Machine) => Promise<Result>) {
  const machine = await Machine.start({ plugin: join(source, "plugin") });
  try {
    return await work(machine);
  } finally {
    await machine.close();
  }
}

async function collect(keys: string[], valueOf: (key: string) => unknown) {
  const values: Record<string, unknown> = {};
  for (const key of keys) values[key] = await valueOf(key);
  return values;
}
