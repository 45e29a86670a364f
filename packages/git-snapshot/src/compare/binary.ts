import { mapBounded } from "../concurrency.ts";
import { type DescribedEntry, readContents, readStart } from "../git/objects.ts";
import { inBatches } from "./batches.ts";

/** Git calls a file binary if it has a NUL this near its start. */
const TESTED_BYTES = 8000;

/** Above this size, a process that reads only a blob's start is quicker than reading all of it. */
const LARGE_BLOB_BYTES = 1_048_576;

/**
 * Returns the ids of the binary files among `entries`. Attributes have no say in it. `lastRead` has
 * the last batch of contents, which for a usual change is all of them, to save reading them again.
 */
export async function findBinaries(
  entries: DescribedEntry[],
): Promise<{ binaries: Set<string>; lastRead: Map<string, Buffer> }> {
  const files = entries.filter(({ kind, size }) => kind === "file" && size !== undefined);
  const sizeOf = ({ size = 0 }: DescribedEntry) => size;
  const binaries = new Set<string>();
  const test = (id: string, bytes: Buffer) => {
    if (bytes.subarray(0, TESTED_BYTES).includes(0)) binaries.add(id);
  };

  const small = files.filter((file) => sizeOf(file) <= LARGE_BLOB_BYTES);
  let lastRead = new Map<string, Buffer>();
  for (const batch of inBatches(small, sizeOf)) {
    lastRead = await readContents(batch);
    for (const [id, bytes] of lastRead) test(id, bytes);
  }
  const large = files.filter((file) => sizeOf(file) > LARGE_BLOB_BYTES);
  await mapBounded(large, async (file) => test(file.id, await readStart(file, TESTED_BYTES)));
  return { binaries, lastRead };
}
