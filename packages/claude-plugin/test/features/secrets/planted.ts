// Made-up secrets, and where they can be found afterwards.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Machine, Repository } from "@codex-cc/testkit";

/** Letters and digits that are in no other text. */
export const unique = (seed: unknown, length: number) =>
  createHash("sha512").update(String(seed)).digest("hex").slice(0, length);

export const githubToken = (seed: unknown) => `ghp_${unique(seed, 36)}`;

/** The ids of the objects that have `text` in them, whether or not anything refers to them. */
export function objectsWith(repo: Repository, texts: string[]) {
  const objects = repo.git("cat-file", "--batch-all-objects", "--batch=\u0001%(objectname)");
  return objects
    .split("\u0001")
    .filter((object) => texts.some((text) => object.includes(text)))
    .map((object) => object.slice(0, 40));
}

/** The files in the state folder that have one of `texts` in them. */
export function stateWith({ stateHome }: Machine, texts: string[]) {
  return readdirSync(stateHome, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .filter((file) => texts.some((text) => readFileSync(file, "utf8").includes(text)));
}
