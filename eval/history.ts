// Real defects: part of the commit of this repository that brought each one in.

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { checkout } from "@codex-cc/testkit";
import * as z from "zod/mini";
import { type Case, locate, readText } from "./case.ts";
import type { Sources } from "./harmless-change.ts";

export interface RealDefect {
  name: string;
  introducedBy: string;
  fixedBy: string;
  /** The files of `introducedBy` that are reviewed. */
  paths: string[];
  file: string;
  /** The lines in `file` that `fixedBy` changed. */
  text: string;
}

const text = z.string();
const schema = z.array(
  z.object({
    name: text,
    introducedBy: text,
    fixedBy: text,
    paths: z.array(text),
    file: text,
    text,
  }),
);

export function readRealDefects(): RealDefect[] {
  return schema.parse(
    JSON.parse(readText(fileURLToPath(new URL("history.json", import.meta.url)))),
  );
}

/** A shallow clone has none of them. */
export function loadHistory(): Case[] {
  return readRealDefects().flatMap(
    ({ name, introducedBy: commit, paths, file, text: lines }): Case | [] => {
      if (runGit("cat-file", "-e", `${commit}^`) === undefined) return [];
      const defect = readFiles(commit, paths);
      const defectAt = [locate(name, defect, file, lines)];
      return {
        name,
        group: "history",
        kind: "real",
        commit,
        before: readFiles(`${commit}^`, paths),
        after: { defect },
        defectAt,
      };
    },
  );
}

/** Those of `paths` that a commit of this repository has. */
export function readFiles(commit: string, paths: string[]): Sources {
  return Object.fromEntries(
    paths.flatMap((path) => {
      const content = runGit("cat-file", "blob", `${commit}:${path}`);
      return content === undefined ? [] : [[path, content]];
    }),
  );
}

function runGit(...args: string[]): string | undefined {
  const { status, stdout } = spawnSync("git", args, { cwd: checkout, encoding: "utf8" });
  return status === 0 ? stdout : undefined;
}
