import {
  mergeVersions,
  readVersions,
  type Version,
} from "@codex-cc/git-snapshot/internal/snapshots";
import { additionsOf, countLines, isPartOf, subtract, type Surplus } from "./lines.ts";

const MAX_BYTES_PER_FILE = 48 * 1024 * 1024;

export interface Change {
  from: Version;
  to: Version;
}

/** The versions of one file, each known by how it differs from the `present` one. */
export class FileVersions {
  readonly present: Version;
  readonly #place: { root: string; path: string; signal: AbortSignal };
  readonly #requested = new Set<Version>([null]);
  readonly #texts = new Set<Version>();
  readonly #missing = new Map<Version, Surplus>();
  readonly #merges = new Map<string, string | undefined>();
  #presentLines: Surplus = new Map();

  constructor(root: string, path: string, present: Version, signal: AbortSignal) {
    this.present = present;
    this.#place = { root, path, signal };
  }

  /** Reads those that have not been read. Where room runs out, the first ones get it. */
  async load(wanted: Version[]): Promise<void> {
    const { root, path, signal } = this.#place;
    const versions = [...new Set([this.present, ...wanted])].filter(
      (version): version is string => !this.#requested.has(version),
    );
    for (const version of versions) this.#requested.add(version);
    if (versions.length > 0) {
      const options = { maxBytes: MAX_BYTES_PER_FILE, signal };
      for (const [version, bytes] of await readVersions(root, { path, versions }, options))
        this.#add(version, bytes);
    }
    this.#missing.set(null, this.#presentLines);
  }

  /** The change that would turn a loaded version into the present one. None if Git has pruned it. */
  toPresent(version: Version): Surplus | undefined {
    return this.#missing.get(version);
  }

  linesOf({ from, to }: Change): Surplus | undefined {
    const [before, after] = [this.toPresent(from), this.toPresent(to)];
    return before && after && subtract(before, after);
  }

  /** Whether a loaded version has made some of `change`, and nothing else. */
  isPartWay(version: Version, change: Change): boolean {
    const [made, all] = [this.linesOf({ ...change, to: version }), this.linesOf(change)];
    return Boolean(made?.size && all && isPartOf(made, all));
  }

  /** Makes `change` on another version. The result has no line but that version's and those that the change adds. */
  async merge(change: Change, onto: Version, keepsBothSides: boolean): Promise<string | undefined> {
    const key = [change.from, change.to, onto, keepsBothSides].join();
    if (!this.#merges.has(key))
      this.#merges.set(key, await this.#merge(change, onto, keepsBothSides));
    return this.#merges.get(key);
  }

  async #merge(
    change: Change,
    onto: Version,
    keepsBothSides: boolean,
  ): Promise<string | undefined> {
    const { root, path, signal } = this.#place;
    const { from, to } = change;
    if (from === null || to === null || onto === null) return undefined;
    await this.load([onto, from, to]);
    if (![onto, from, to].every((version) => this.#texts.has(version))) return undefined;
    const merged = await mergeVersions(root, { path, from, to, onto, keepsBothSides }, { signal });
    if (!merged) return undefined;
    this.#requested.add(merged.version);
    this.#add(merged.version, merged.bytes);
    // A conflict can drag in lines that were only the change's context, and that nobody reviewed.
    const [made, allowed] = [
      this.linesOf({ from: onto, to: merged.version }),
      this.linesOf(change),
    ];
    return made && allowed && isPartOf(additionsOf(made), allowed) ? merged.version : undefined;
  }

  #add(version: string, bytes: Buffer | null): void {
    const text = bytes && !bytes.includes(0) ? bytes : null;
    const lines = countLines(version, text);
    if (text) this.#texts.add(version);
    if (version === this.present) this.#presentLines = lines;
    this.#missing.set(version, subtract(this.#presentLines, lines));
  }
}
