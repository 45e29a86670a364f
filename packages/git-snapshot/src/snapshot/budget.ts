import { GitSnapshotError } from "../errors.ts";
import { MAX_CHANGED_FILES, MAX_FILE_BYTES, MAX_NEW_BYTES } from "../limits.ts";

export interface Limits {
  /** A changed file above this size becomes a stand-in. */
  maxFileBytes: number;
  /** The most files that may differ from the index. */
  maxChangedFiles: number;
  /** The most content that may be added to the object store. */
  maxNewBytes: number;
}

/** Counts the files and bytes of one snapshot, nested repositories included, against its limits. */
export class Budget {
  readonly limits: Limits;
  #files = 0;
  #bytes = 0;

  constructor(limits: Partial<Limits>) {
    this.limits = {
      maxFileBytes: limits.maxFileBytes ?? MAX_FILE_BYTES,
      maxChangedFiles: limits.maxChangedFiles ?? MAX_CHANGED_FILES,
      maxNewBytes: limits.maxNewBytes ?? MAX_NEW_BYTES,
    };
  }

  spendFiles(files: { path: string }[]): void {
    this.#files += files.length;
    if (this.#files <= this.limits.maxChangedFiles) return;
    const advice = adviseOnLargestFolder(files.map(({ path }) => ({ path, size: 1 })));
    const message = `${this.#files} files are changed or untracked, and the limit is ${this.limits.maxChangedFiles}. ${advice}`;
    throw new GitSnapshotError("too-many-files", message);
  }

  spendBytes(files: { path: string; size: number }[]): void {
    for (const { size } of files) this.#bytes += size;
    if (this.#bytes <= this.limits.maxNewBytes) return;
    const advice = adviseOnLargestFolder(files);
    const message = `Changed and untracked files hold ${this.#bytes} bytes, and the limit is ${this.limits.maxNewBytes}. ${advice}`;
    throw new GitSnapshotError("too-many-bytes", message);
  }
}

function adviseOnLargestFolder(files: { path: string; size: number }[]): string {
  const totals = new Map<string, number>();
  for (const { path, size } of files) {
    const top = path.replace(/\/.*/s, "/");
    totals.set(top, (totals.get(top) ?? 0) + size);
  }
  const [largest] = [...totals].reduce((best, next) => (next[1] > best[1] ? next : best), ["", -1]);
  return `Commit them or add them to .gitignore, starting with ${JSON.stringify(largest)}.`;
}
