import { execFile } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import {
  createEnvironment,
  createScratch,
  removeScratch,
  type Repository,
} from "@codex-cc/testkit";
import { takeSnapshot } from "../packages/git-snapshot/src/index.ts";
import { createLargeRepository, fileName } from "./large-repository.ts";
import { interleavedMedians, ratio } from "./measure.ts";

const SIZES = [
  { files: 1000, rounds: 21 },
  { files: 10_000, rounds: 11 },
  { files: 100_000, rounds: 9 },
];

/** Prints the cost of a snapshot, and of the usual recipe, as multiples of `git status`. */
export async function benchSnapshot(): Promise<void> {
  console.log("| Files | State | `git status` | `takeSnapshot` | Usual recipe |");
  console.log("| --- | --- | --- | --- | --- |");
  for (const { files, rounds } of SIZES) {
    const scratch = createScratch();
    try {
      const repo = await createLargeRepository(
        join(scratch, "project"),
        createEnvironment(scratch),
        files,
      );
      const report = async (state: string, prepare?: () => void) => {
        const { status, snapshot, recipe } = await compare(repo, scratch, rounds, prepare);
        const cells = [`${status.toFixed(0)} ms`, ratio(snapshot, status), ratio(recipe, status)];
        console.log(`| ${files.toLocaleString("en")} | ${state} | ${cells.join(" | ")} |`);
      };
      let edits = 0;
      const editTenFiles = () => {
        for (let at = 0; at < files; at += files / 10)
          repo.write({ [fileName(at)]: `edit ${edits++}\n` });
      };

      await report("clean");
      await report("10 files changed since the last snapshot", editTenFiles);
      // A result is only cached once its files are two seconds old.
      await setTimeout(2100);
      await report("those 10, nothing new since");
    } finally {
      removeScratch(scratch);
    }
  }
}

async function compare(repo: Repository, scratch: string, rounds: number, prepare?: () => void) {
  const indexFile = join(scratch, "recipe-index");
  const git = async (args: string[], extra: Record<string, string>) => {
    const options = { cwd: repo.root, env: { ...repo.env, ...extra } };
    return (await promisify(execFile)("git", args, options)).stdout.trim();
  };
  const status = () =>
    git(["status", "--porcelain=v2", "-z", "-uall", "--no-renames"], { GIT_OPTIONAL_LOCKS: "0" });

  let tree = "";
  const snapshot = async () => {
    const result = await takeSnapshot(repo.root, {
      env: repo.env,
      cacheDir: join(scratch, "cache"),
    });
    if (result.kind !== "tree") throw new Error(result.message);
    tree = result.tree;
  };
  const recipe = async () => {
    const index = { GIT_INDEX_FILE: indexFile };
    await git(["read-tree", "HEAD"], index);
    await git(["add", "-A"], index);
    if ((await git(["write-tree"], index)) !== tree) throw new Error("The two trees differ.");
  };

  return interleavedMedians(
    {
      status: { prepare, run: status },
      snapshot: { run: snapshot },
      recipe: { prepare: () => rmSync(indexFile, { force: true }), run: recipe },
    },
    rounds,
  );
}
