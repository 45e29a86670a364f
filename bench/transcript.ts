import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";
import { MEGABYTE, MEMORY_LIMIT, SHAPES, writeTranscript } from "./long-transcript.ts";
import { interleavedMedians, ratio } from "./measure.ts";

const ROUNDS = 1;

/** Reads and stages transcripts of 50, 100 and 200 MB, each time in a new Node process. */
export async function benchTranscript(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "codex-cc-tmp-"));
  try {
    const program = await bundleProgram(folder);
    console.log(
      "| 200 MB transcript | Messages | Peak RSS | Time | 100 MB / 50 MB | 200 MB / 50 MB |",
    );
    console.log("|---|--:|--:|--:|--:|--:|");
    let peak = 0;
    for (const [name, textLength] of Object.entries(SHAPES)) {
      peak = Math.max(peak, await measureShape(name, textLength, program, folder));
    }
    if (peak >= MEMORY_LIMIT) throw new Error("Preparing a transcript took 150 MB or more.");
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

async function measureShape(
  name: string,
  textLength: number,
  program: string,
  folder: string,
): Promise<number> {
  const staged = join(folder, "staged.jsonl");
  let peak = 0;
  const contender = (megabytes: number) => {
    const source = join(folder, `${megabytes}.jsonl`);
    const messages = writeTranscript(source, folder, megabytes * MEGABYTE, textLength);
    return {
      messages,
      prepare: () => rmSync(staged, { force: true }),
      run() {
        const output = execFileSync(process.execPath, [program, source, staged], {
          encoding: "utf8",
        });
        const result = JSON.parse(output) as { messages: number; peak: number };
        if (result.messages !== messages)
          throw new Error(`Only ${result.messages} of ${messages} messages were chosen.`);
        peak = Math.max(peak, result.peak);
      },
    };
  };
  const sizes = { small: contender(50), medium: contender(100), large: contender(200) };
  const { small, medium, large } = await interleavedMedians(sizes, ROUNDS);
  const cells = [
    name,
    sizes.large.messages.toLocaleString("en-US"),
    `${Math.round(peak / MEGABYTE)} MB`,
    `${(large / 1000).toFixed(1)} s`,
    ratio(medium, small),
    ratio(large, small),
  ];
  console.log(`| ${cells.join(" | ")} |`);
  return peak;
}

/** A TypeScript loader would add its own memory to the figure, so the child runs a bundle. */
async function bundleProgram(folder: string): Promise<string> {
  const source = (file: string) =>
    JSON.stringify(
      fileURLToPath(new URL(`../packages/transcript-import/src/${file}`, import.meta.url)),
    );
  const input = join(folder, "entry.mjs");
  writeFileSync(
    input,
    `import { importTranscript, readTranscript } from ${source("index.ts")};
     import { stageTranscript } from ${source("stage.ts")};
     // Keeps the app-server client in the bundle, as it is in real use.
     globalThis.importTranscript = importTranscript;
     const transcript = await readTranscript(process.argv[2]);
     await stageTranscript(transcript, process.argv[3]);
     const peak = process.resourceUsage().maxRSS * 1024;
     console.log(JSON.stringify({ messages: transcript.messages, peak }));`,
  );
  const file = join(folder, "prepare.mjs");
  const resolve = { conditionNames: ["@codex-cc/source", "node", "import", "default"] };
  await build({ input, platform: "node", resolve, output: { codeSplitting: false, file } });
  return file;
}
