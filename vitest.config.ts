import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const SOAK = "{,packages/*/}test/soak/*.test.ts";
/** A file that calls `vi.mock` needs modules of its own. The others share them, to start sooner. */
const ISOLATED = ["packages/git-snapshot/test/large-index.test.ts"];
/**
 * What `pnpm test` leaves to `pnpm test:slow`, to stay within five minutes on two cores. It keeps
 * the libraries, the pure decisions, most property tests and each command's main uses.
 */
const SLOW = [
  "test/{demo,eval/command,release/commands,release/state}.test.ts",
  "packages/git-snapshot/test/checkpoint/undo.test.ts",
  ...[
    "access/*",
    "claude-code/{commands,coverage,findings,install,teams,transfer}",
    "cli/{input,load,stop}",
    "cli-contract/arguments",
    "config/{rules,settings}",
    "features/findings/{closing,follow,properties}",
    "features/gate/{coverage,faults,findings,own-work,start,taken-back}",
    "features/pre-push/{hooks,push}",
    "features/reports/dashboard",
    "features/rescue/{sandbox,scripting}",
    "features/review/{incremental,parts,plan,staged,targets,trust}",
    "features/runs/runs",
    "features/secrets/properties",
    "features/undo/{full-disk,saves,which-run}",
  ].map((name) => `packages/claude-plugin/test/${name}.test.ts`),
];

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
          exclude: [SOAK, ...SLOW, ...ISOLATED],
          isolate: false,
        },
      },
      { extends: true, test: { name: "slow", include: SLOW, isolate: false } },
      { extends: true, test: { name: "isolated", include: ISOLATED } },
      { extends: true, test: { name: "soak", include: [SOAK], fileParallelism: false } },
    ],
  },
});
