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
    const cause = `${this.#files} files are changed or untracked, and the limit is ${this.limits.maxChangedFiles}.`;
    throw new GitSnapshotError(
      "too-many-files",
      `${cause} ${adviseOnLargestFolder(files, () => 1)}`,
    );
  }

  spendBytes(files: { path: string; size: number }[]): void {
    for (const { size } of files) this.#bytes += size;
    if (this.#bytes <= this.limits.maxNewBytes) return;
    const cause = `Changed and untracked files hold ${this.#bytes} bytes, and the limit is ${this.limits.maxNewBytes}.`;
    throw new GitSnapshotError(
      "too-many-bytes",
      `${cause} ${adviseOnLargestFolder(files, ({ size }) => size)}`,
    );
  }
}

function adviseOnLargestFolder<File extends { path: string }>(
  files: File[],
  weigh: (file: File) => number,
): string {
  const shares = new Map<string, number>();
  for (const file of files) {
    const top = file.path.replace(/\/.*/s, "/");
    shares.set(top, (shares.get(top) ?? 0) + weigh(file));
  }
  const [largest] = [...shares].reduce((best, next) => (next[1] > best[1] ? next : best), ["", -1]);
  return `Commit them or add them to .gitignore, starting with ${JSON.stringify(largest)}.`;
}
