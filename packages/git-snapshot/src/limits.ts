const MiB = 1_048_576;

/** The deadline of one call. */
export const TIMEOUT_MS = 60_000;

/** A changed file above this size becomes a stand-in. */
export const MAX_FILE_BYTES: number = 8 * MiB;

/** The most files that may differ from the index, nested repositories included. */
export const MAX_CHANGED_FILES = 10_000;

/** The most content, before compression, that one snapshot may add to the object stores. */
export const MAX_NEW_BYTES: number = 256 * MiB;

/** A stand-in for a file above this size describes its timestamps instead of its content. */
export const MAX_DIGESTED_BYTES: number = 1024 * MiB;

/** The largest file that is read into memory. */
export const MAX_READ_BYTES: number = 256 * MiB;

/** The most content that one patch compares, unless its own budget calls for more. */
export const MAX_COMPARED_BYTES: number = 16 * MiB;

/** The most content, before and after together, that a run's patch covers. */
export const MAX_RUN_PATCH_BYTES: number = 64 * MiB;

/** Many files are read this much at a time, so that memory does not grow with their number. */
export const BATCH_BYTES: number = 4 * MiB;

/** How many unchanged filtered files are remembered, and up to what size. */
export const MAX_REMEMBERED_FILES = 1000;
export const MAX_REMEMBERED_BYTES: number = MiB;

/** From this size of index, about 30,000 files, it is quicker to rewrite only the changed folders. */
export const LARGE_INDEX_BYTES: number = 3 * MiB;

/** If the changed folders hold more entries than this, the whole index is quicker again. */
export const MAX_CHANGED_FOLDER_ENTRIES = 5000;

/** How many nested repositories of one parent are worked on at once. */
export const CONCURRENCY = 4;

/** How often a snapshot is started before a failure of Git is reported. */
export const ATTEMPTS = 4;
