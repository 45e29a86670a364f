import { findVersionsInTree } from "@codex-cc/git-snapshot/internal/snapshots";
import type { ReportedContent } from "../findings/events.ts";
import { filesOf } from "../findings/fold.ts";
import type { Earlier } from "../findings/history.ts";
import type { MatchedClaim } from "../findings/repeats.ts";

/** What one part's claims were made on, with every file that may become one of their own. */
export async function readReportedContent(
  claims: MatchedClaim[],
  partFiles: string[],
  { scene: { tree }, checkout: { root, head, tree: workingTree } }: Earlier,
  signal: AbortSignal,
): Promise<ReportedContent | undefined> {
  if (claims.length === 0) return undefined;
  const cited = claims.flatMap(({ finding, repeats }) => [
    finding.file,
    ...(repeats ? filesOf(repeats) : []),
  ]);
  const paths = [...new Set([...cited, ...partFiles])];
  const read = async (id: string) =>
    [...(await findVersionsInTree(root, id, paths, { signal }))].map(([path, version]) => ({
      path,
      version,
    }));
  const checkout =
    workingTree && workingTree !== tree
      ? { tree: workingTree, head, files: await read(workingTree) }
      : undefined;
  return { tree, files: tree ? await read(tree) : [], checkout };
}
