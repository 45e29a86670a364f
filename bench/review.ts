import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { builtInAnswer, type Files, Machine, type Repository } from "@codex-cc/testkit";
import { interleavedMedians, median, ratio } from "./measure.ts";

const MODEL_MS = 5000;
const ROUNDS = 3;
/** As many changed files as a snapshot takes. */
const MOST_FILES = 10_000;
const MEMORY_LIMIT = 200e6;

/** Prints how a review's cost grows with its parts and with its files. */
export async function benchReview(): Promise<void> {
  const machine = await Machine.start();
  try {
    console.log("| Review | Against | Ratio | Peak RSS |\n| --- | --- | --: | --: |");
    await benchParts(machine);
    await benchFiles(machine);
  } finally {
    await machine.close();
  }
}

async function benchParts(machine: Machine): Promise<void> {
  machine.codex.always(() => setTimeout(MODEL_MS, builtInAnswer()));
  const contender = (count: number) => {
    const repo = withNewFiles(machine, count, `${"x".repeat(99)}\n`.repeat(1900));
    return {
      async run() {
        const { parts } = await review(machine, repo);
        if (parts !== count) throw new Error(`The review had ${parts} parts, not ${count}.`);
      },
    };
  };
  const { one, eight } = await interleavedMedians(
    { one: contender(1), eight: contender(8) },
    ROUNDS,
  );
  console.log(`| Time of 8 parts | 1 part (${one.toFixed(0)} ms) | ${ratio(eight, one)} | |`);
}

async function benchFiles(machine: Machine): Promise<void> {
  machine.codex.always(builtInAnswer());
  const sizes = [MOST_FILES / 10, MOST_FILES].map((files) => ({
    repo: withNewFiles(machine, files, "one line\n"),
    runs: [] as Cost[],
  }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { repo, runs } of sizes) runs.push(await review(machine, repo));
  }
  const [few = 0, many = 0] = sizes.map(({ runs }) => median(runs.map(({ cpuMs }) => cpuMs)));
  const peak = Math.max(...sizes.flatMap(({ runs }) => runs.map(({ peakBytes }) => peakBytes)));
  console.log(
    `| CPU for ${MOST_FILES} files | ${MOST_FILES / 10} files (${few.toFixed(0)} ms) | ${ratio(many, few)} | ${Math.round(peak / 1e6)} MB |`,
  );
  if (peak >= MEMORY_LIMIT) throw new Error("A review took 200 MB or more.");
}

function withNewFiles(machine: Machine, count: number, text: string): Repository {
  const repo = machine.repository(undefined, `${count} files`);
  const files: Files = {};
  for (let at = 0; at < count; at++) files[`src/${at % 100}/${at}.txt`] = `${at}\n${text}`;
  repo.write(files);
  return repo;
}

/** The CPU and the memory are those of the `codex-cc` process, without Codex and Git. */
interface Cost {
  parts: number;
  cpuMs: number;
  peakBytes: number;
}

async function review(machine: Machine, repo: Repository): Promise<Cost> {
  const meter = join(machine.root, "meter.cjs");
  writeFileSync(
    meter,
    `process.on("exit", () => require("fs").writeFileSync(__filename + ".json", JSON.stringify(process.resourceUsage())));`,
  );
  const executable = join(machine.plugin, "bin", "codex-cc");
  const { stdout } = await machine.run(
    "node",
    ["--require", meter, executable, "review", "--json", "--max-parts", "100"],
    { cwd: repo.root },
  );
  const { verdict, parts } = JSON.parse(stdout) as { verdict?: string; parts: unknown[] };
  if (verdict !== "approve")
    throw new Error(`The review did not cover the change: ${stdout.slice(0, 500)}`);
  // Kept, the requests of earlier rounds would fill this process's memory.
  machine.codex.requests.length = 0;
  const usage = JSON.parse(readFileSync(`${meter}.json`, "utf8")) as NodeJS.ResourceUsage;
  return {
    parts: parts.length,
    cpuMs: (usage.userCPUTime + usage.systemCPUTime) / 1000,
    peakBytes: usage.maxRSS * 1024,
  };
}
