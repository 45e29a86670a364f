// `pnpm bench [name…]`. docs/performance.md explains the method.
import { benchConversation } from "./conversation.ts";
import { benchGate } from "./gate.ts";
import { benchPlugin } from "./plugin.ts";
import { benchReview } from "./review.ts";
import { benchSnapshot } from "./snapshot.ts";
import { benchTokens } from "./tokens.ts";
import { benchTranscript } from "./transcript.ts";
import { benchWaiting } from "./waiting.ts";

const BENCHMARKS = new Map([
  ["waiting", benchWaiting],
  ["tokens", benchTokens],
  ["plugin", benchPlugin],
  ["gate", benchGate],
  ["conversation", benchConversation],
  ["review", benchReview],
  ["snapshot", benchSnapshot],
  ["transcript", benchTranscript],
]);

const chosen = process.argv.slice(2);
for (const name of chosen.length > 0 ? chosen : BENCHMARKS.keys()) {
  const run = BENCHMARKS.get(name);
  if (!run)
    throw new Error(
      `There is no benchmark "${name}". Choose from: ${[...BENCHMARKS.keys()].join(", ")}.`,
    );
  console.log(`\n## ${name}\n`);
  // One missed target must not hide the figures after it.
  await run().catch((error: unknown) => {
    console.error(error);
    process.exitCode = 1;
  });
}
