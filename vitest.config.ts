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
    "claude-code/{commands,conversation,coverage,findings,install,teams,terminal,transfer}",
    "cli/{input,load,stop}",
    "cli-contract/arguments",
    "config/{rules,settings}",
    "features/findings/{closing,follow}",
    "features/gate/{faults,findings,interleaving,start,whose}",
    "features/pre-push/{hooks,push}",
    "features/reports/{dashboard,dashboard-history}",
    "features/rescue/{sandbox,scripting}",
    "features/review/{incremental,parts,plan,pull-request,staged,targets,trust,window}",
    "features/runs/runs",
    "features/secrets/properties",
    "features/teams/*",
    "features/undo/{full-disk,saves,which-run,whose}",
  ].map((name) => `packages/claude-plugin/test/${name}.test.ts`),
];
/** What another Node or Git can change: uses of Git, processes and streams, and the bundle as a whole. */
const VERSION_DEPENDENT = [
  "packages/git-snapshot/test/!(properties).test.ts",
  "packages/review-engine/test/{renames,gate/own-work}.test.ts",
  "packages/codex-runner/test/{app-server,stream,terminate}.test.ts",
  "packages/transcript-import/test/read.test.ts",
  "packages/claude-plugin/test/{cli/output,features/gate/loading}.test.ts",
  // It runs each main command, and the gate, through the bundle.
  "test/demo.test.ts",
];

if (process.env.TURBO_HASH && !process.env.CODEX_CC_TEST_TOOLS)
  throw new Error("Use `pnpm test`, or turbo would replay this result for another Node or Git.");

/** A package's scripts filter by its folder. No filter selects only the root's `test/`, so a mode does. */
const outside = (mode: string) => (mode === "root" ? ["packages/**"] : []);

export default defineConfig(({ mode }) => ({
  // Tests import sibling packages from source, so they need no build.
  ssr: { resolve: { conditions: ["@codex-cc/source", "node"] } },
  test: {
    // A worker spends much of its time waiting for the programs under test.
    maxWorkers: Math.ceil(availableParallelism() * 1.5),
    // Starting a program takes longer the more memory the worker has, and tests start many thousands.
    execArgv: ["--max-semi-space-size=2"],
    // Most tests start real programs, on machines that may be small and busy.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: "tests",
          include: ["test/**/*.test.ts", "packages/*/test/**/*.test.ts"],
          exclude: [SOAK, ...SLOW, ...ISOLATED, ...outside(mode)],
          isolate: false,
        },
      },
      {
        extends: true,
        test: { name: "slow", include: SLOW, exclude: outside(mode), isolate: false },
      },
      { extends: true, test: { name: "isolated", include: ISOLATED } },
      {
        extends: true,
        test: {
          name: "versions",
          include: VERSION_DEPENDENT,
          exclude: [SOAK, ...ISOLATED],
          isolate: false,
        },
      },
      { extends: true, test: { name: "soak", include: [SOAK], fileParallelism: false } },
    ],
  },
}));
