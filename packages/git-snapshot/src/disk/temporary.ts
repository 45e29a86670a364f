import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export function withTemporaryFolder<Result>(
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  return withTemporaryPaths((newPath) => work(mkdtempSync(newPath())));
}

/** `newPath` names a new private file. Work that never calls it costs no folder. */
export async function withTemporaryPaths<Result>(
  work: (newPath: () => string) => Promise<Result>,
): Promise<Result> {
  let folder: string | undefined;
  let count = 0;
  try {
    return await work(() => {
      folder ??= mkdtempSync(resolve(tmpdir(), "codex-cc-tmp-"));
      return join(folder, `${count++}-`);
    });
  } finally {
    if (folder) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
