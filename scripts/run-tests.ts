// Runs test tasks through turbo, which replays a pass while its inputs are unchanged. turbo hashes
// the contents of files, so whatever else a pass depends on is handed to it in one variable.
import { statSync } from "node:fs";
import { canSetRequirements, findProgram } from "@codex-cc/testkit";
import { execa } from "execa";

const tools = {
  system: [process.platform, process.arch, process.getuid?.()],
  node: process.version,
  git: (await execa("git", ["--version"])).stdout,
  // Some tests are skipped without these.
  programs: ["git-lfs", "chromium", "pre-commit", "tmux"].map((name) => findProgram(name)),
  hasNamespaces: canSetRequirements(),
  executableMode: statSync("plugin/bin/codex-cc").mode,
};

const { exitCode = 1 } = await execa(
  "turbo",
  ["run", "--continue=always", ...process.argv.slice(2)],
  {
    env: { CODEX_CC_TEST_TOOLS: JSON.stringify(tools) },
    stdio: "inherit",
    reject: false,
  },
);
process.exitCode = exitCode;
