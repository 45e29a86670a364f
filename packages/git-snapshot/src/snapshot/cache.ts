import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { crc32 } from "node:zlib";
import type { UnusualEntries } from "./index-file.ts";

/** What is remembered about one working tree. Every part says what it is valid for. */
export interface Cache {
  /** The unusual entries of the index, valid while its stat signature is `version`. */
  index?: { version: string; summary: UnusualEntries };
  /** The last result, under a hash of everything that went into it. */
  last?: { key: string; tree: string; warnings: string[] };
  /** Digests of large and filtered files, by their signature. */
  digests?: Record<string, string>;
  /** Digests of the working content of filtered files, by indexed blob and path. */
  filtered?: Record<string, string>;
}

const FORMAT = "2";

/** The checksum covers the format too, so whatever passes it has the shape of a `Cache`. */
export function readCache(cacheDir: string | undefined, root: string): Cache {
  if (cacheDir === undefined) return {};
  try {
    const [checksum, json = ""] = readFileSync(cacheFile(cacheDir, root), "utf8").split("\n");
    return checksum === checksumOf(root, json) ? (JSON.parse(json) as Cache) : {};
  } catch {
    return {};
  }
}

export function writeCache(cacheDir: string | undefined, root: string, cache: Cache): void {
  if (cacheDir === undefined) return;
  const file = cacheFile(cacheDir, root);
  const json = JSON.stringify(cache);
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    // With a fixed name, killed writers leave no pile. Two at once at worst fail the checksum.
    writeFileSync(`${file}.new`, `${checksumOf(root, json)}\n${json}`, { mode: 0o600 });
    renameSync(`${file}.new`, file);
  } catch {
    // A cache that cannot be written only costs time.
  }
}

function cacheFile(cacheDir: string, root: string): string {
  return join(cacheDir, crc32(root).toString(16));
}

/** It covers the root, so two roots that share a file name only cost each other time. */
function checksumOf(root: string, json: string): string {
  return crc32(`${FORMAT}\n${root}\n${json}`).toString(16);
}
