import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Machine, reviewAnswer } from "@codex-cc/testkit";
import { blockOf } from "@codex-cc/testkit/received";
import { MEGABYTE, MEMORY_LIMIT, SHAPES, writeTranscript } from "./long-transcript.ts";
import { succeed } from "./stop.ts";

const MAX_CONVERSATION_CHARACTERS = 32_000;

/** Has the gate review one line in a session whose transcript has 200 MB. */
export async function benchConversation(): Promise<void> {
  console.log(
    "| 200 MB transcript | Peak RSS of the gate | Characters of it that are sent | Time |\n|---|--:|--:|--:|",
  );
  let isWithinLimits = true;
  for (const [name, textLength] of Object.entries(SHAPES)) {
    const { peak, sent, seconds } = await measureStop(textLength);
    console.log(
      `| ${name} | ${Math.round(peak / MEGABYTE)} MB | ${sent} | ${seconds.toFixed(1)} s |`,
    );
    isWithinLimits &&= peak < MEMORY_LIMIT && sent > 0 && sent <= MAX_CONVERSATION_CHARACTERS;
  }
  if (!isWithinLimits) throw new Error("The gate sent no conversation, or went over a limit.");
}

async function measureStop(
  textLength: number,
): Promise<{ peak: number; sent: number; seconds: number }> {
  const machine = await Machine.start({ nativeCodex: true });
  try {
    const repo = machine.repository({ "a.txt": "one\n" });
    const cwd = repo.root;
    const input = { session_id: "s", cwd, transcript_path: join(machine.root, "s.jsonl") };
    const spy = machine.folder("spy", {
      "spy.cjs": `process.on("exit", () => require("fs").writeFileSync(__dirname + "/peak", String(process.resourceUsage().maxRSS)));`,
    });
    machine.codex.always(reviewAnswer());
    await succeed(machine.cli(["setup", "--enable-review-gate"], { cwd }));
    await succeed(machine.hook("session-start", { ...input, source: "startup" }, { cwd }));
    await succeed(machine.hook("prompt", input, { cwd }));
    // All of it is from this one turn, which is the worst case too.
    writeTranscript(input.transcript_path, cwd, 200 * MEGABYTE, textLength);
    repo.write({ "a.txt": "two\n" });

    const start = performance.now();
    const env = { NODE_OPTIONS: `--require ${spy}/spy.cjs` };
    await succeed(machine.hook("stop", { ...input, stop_hook_active: false }, { cwd, env }));
    return {
      seconds: (performance.now() - start) / 1000,
      peak: Number(readFileSync(join(spy, "peak"), "utf8")) * 1024,
      sent: blockOf("conversation", machine.codex.last).length,
    };
  } finally {
    await machine.close();
  }
}
