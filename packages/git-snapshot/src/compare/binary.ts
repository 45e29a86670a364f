import { mapBounded } from "../concurrency.ts";
import { type DescribedEntry, readContents, readStart } from "../git/objects.ts";
import { inBatches } from "./batches.ts";

/** Git calls a file binary if it has a NUL this near its start. */
const TESTED_BYTES = 8000;

/** Above this size, a process that reads only a blob's start is quicker than reading all of it. */
const LARGE_BLOB_BYTES = 1_048_576;

/** Returns the ids of the binary files among `entries`. Attributes have no say in it. */
export async function findBinaries(entries: DescribedEntry[]): Promise<Set<string>> {
  const files = entries.filter(({ kind, size }) => kind === "file" && size !== undefined);
  const sizeOf = ({ size = 0 }: DescribedEntry) => size;
  const binaries = new Set<string>();
  const test = (id: string, bytes: Buffer) => {
    if (bytes.subarray(0, TESTED_BYTES).includes(0)) binaries.add(id);
  };

  const small = files.filter((file) => sizeOf(file) <= LARGE_BLOB_BYTES);
  for (const batch of inBatches(small, sizeOf)) {
    for (const [id, bytes] of await readContents(batch)) test(id, bytes);
  }
  const large = files.filter((file) => sizeOf(file) > LARGE_BLOB_BYTES);
  await mapBounded(large, async (file) => test(file.id, await readStart(file, TESTED_BYTES)));
  return binaries;
}
