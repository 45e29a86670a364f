import { awaitAll, mapBounded } from "../concurrency.ts";
import { type GitOptions, withGit } from "../git/call.ts";
import { openRepository, type Repository } from "../git/repository.ts";
import { openNested } from "./gitlinks.ts";
import { listUnusualEntries } from "./index-file.ts";
import { readStatus } from "./status.ts";

/**
 * Lists the ignored paths that exist, which no snapshot holds. A folder that an ignore rule
 * matches is one entry, ending in `/`.
 */
export function listIgnored(root: string, options: GitOptions = {}): Promise<string[]> {
  return withGit(root, options, async (git) => (await ignoredIn(await openRepository(git))).sort());
}

async function ignoredIn(repository: Repository): Promise<string[]> {
  const [{ ignored, dirty }, { gitlinks }] = await awaitAll([
    readStatus(repository.git, "--ignored=matching"),
    listUnusualEntries(repository.git),
  ]);
  const candidates = new Set([...gitlinks, ...dirty].map(({ path }) => path));
  const inner = await mapBounded([...candidates], async (path) => {
    const nested = await openNested(repository, path);
    return nested ? (await ignoredIn(nested)).map((name) => `${path}/${name}`) : [];
  });
  return [...ignored, ...inner.flat()];
}
