import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const SOAK = "packages/*/test/soak/*.test.ts";
/** A file that calls `vi.mock` needs modules of its own. The others share them, to start sooner. */
const ISOLATED = ["packages/git-snapshot/test/large-index.test.ts"];

// One run for all packages, so that no core waits for the slowest file of each.
export default defineConfig({
  // Tests import sibling packages from source, so they need no build.
  ssr: { resolve: { conditions: ["@codex-cc/source", "node"] } },
  test: {
    // A worker spends much of its time waiting for the programs under test.
    maxWorkers: Math.ceil(availableParallelism() * 1.5),
    // Most tests start real programs, on machines that may be small and busy.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: "tests",
          include: ["test/**/*.test.ts", "packages/*/test/**/*.test.ts"],
          exclude: [SOAK, ...ISOLATED],
          isolate: false,
        },
      },
      { extends: true, test: { name: "isolated", include: ISOLATED } },
      { extends: true, test: { name: "soak", include: [SOAK], fileParallelism: false } },
    ],
  },
});
