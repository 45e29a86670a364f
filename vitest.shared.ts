import { defineConfig } from "vitest/config";

export default defineConfig({
  // Tests import sibling packages from source, so they need no build.
  ssr: { resolve: { conditions: ["@codex-cc/source", "node"] } },
  test: {
    include: ["test/**/*.test.ts"],
    // The programs under test do the work, so one worker for each core, not one fewer.
    maxWorkers: "100%",
    // Most tests start real programs, on machines that may be small and busy.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
