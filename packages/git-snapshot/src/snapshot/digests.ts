// Every stop under the gate loads this file, so like `capture.ts` it does not import `node:crypto`.
import { type BigIntStats, promises as fs } from "node:fs";
import { inspect, isOldEnoughToCache, onDisk, statSignature } from "../disk/inspect.ts";
import { readFlags } from "../disk/working-file.ts";
import type { Repository } from "../git/repository.ts";
import { MAX_DIGESTED_BYTES } from "../limits.ts";

const CHUNK_BYTES = 1_048_576;

/** A file on disk that is no symlink, folder or device. */
export interface RegularFile {
  path: string;
  stats: BigIntStats;
}

/** Hashes working files, and reads one again only after it has changed. */
export class Digests {
  /** The digests that were asked for and that a later snapshot can trust. */
  readonly forCache: Record<string, string> = {};
  readonly #repository: Repository;
  readonly #known: Record<string, string>;
  readonly #startedAt = Date.now();
  #key: string | undefined;

  constructor(repository: Repository, known: Record<string, string> = {}) {
    this.#repository = repository;
    this.#known = known;
  }

  /** The plain SHA-256, as LFS uses it. */
  ofContent(file: RegularFile): Promise<string> {
    return this.#cached("plain", file, () => this.#read(file));
  }

  /** A digest that cannot be used to guess a short secret. */
  async keyed(file: RegularFile): Promise<string> {
    if (file.stats.size > MAX_DIGESTED_BYTES) return this.ofSignature(file);
    return this.#cached("keyed", file, async () => this.#sign(await this.#read(file)));
  }

  ofSignature({ stats }: RegularFile): string {
    return this.#sign(statSignature(stats));
  }

  async #cached(kind: string, file: RegularFile, compute: () => Promise<string>): Promise<string> {
    const name = `${kind} ${statSignature(file.stats)}`;
    const digest = this.forCache[name] ?? this.#known[name] ?? (await compute());
    if (isOldEnoughToCache(file.stats, this.#startedAt)) this.forCache[name] = digest;
    return digest;
  }

  async #read({ path, stats }: RegularFile): Promise<string> {
    const { root, git } = this.#repository;
    const hash = process.getBuiltinModule("node:crypto").createHash("sha256");
    const highWaterMark = Math.min(CHUNK_BYTES, Number(stats.size) + 1);
    const handle = await fs.open(onDisk(root, path), readFlags());
    for await (const chunk of handle.createReadStream({ highWaterMark })) {
      git.signal.throwIfAborted();
      hash.update(chunk as Buffer);
    }
    return hash.digest("hex");
  }

  /**
   * The key is the inode and creation time of a folder in `.git`. These never travel with the
   * objects, and unlike a stored key they cannot be lost with the cache, which would change ids.
   */
  #sign(text: string): string {
    if (this.#key === undefined) {
      const seen = inspect(this.#repository.commonDir, "refs");
      this.#key = seen.kind === "found" ? `${seen.stats.ino} ${seen.stats.birthtimeNs}` : "";
    }
    return process
      .getBuiltinModule("node:crypto")
      .createHmac("sha256", this.#key)
      .update(text)
      .digest("hex");
  }
}
