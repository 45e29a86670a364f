import { posix } from "node:path";
import {
  findUnpushed,
  hasObject,
  resolveTip,
  type Unpushed,
} from "@codex-cc/git-snapshot/internal/history";
import { listVersionChanges } from "@codex-cc/git-snapshot/internal/snapshots";
import { INSTRUCTION_NAMES } from "@codex-cc/review-engine/rules";
import { SETTINGS_FILE } from "../../config/project.ts";
import { refusal } from "../../runtime/failure.ts";
import { oneLine, quote } from "../../text/clip.ts";
import { count } from "../../text/count.ts";
import type { NamedChange } from "../review/index.ts";
import type { PushedRef } from "./input.ts";

export interface PushedChange extends Unpushed {
  named: NamedChange;
}

/**
 * One change for each pushed commit that has something new under it. The smallest comes first, so
 * that its receipts cover what a branch on top of it shares.
 */
export async function findPushedChanges(
  root: string,
  refs: PushedRef[],
  remote: { name: string | undefined; ids: string[] },
  signal: AbortSignal,
): Promise<PushedChange[]> {
  const byCommit = new Map<string, { names: string[]; branch: string | null }>();
  for (const { localRef, localId, remoteRef } of refs) {
    const head = localId && (await findCommit(root, localId, signal));
    if (!head) continue;
    const local = await resolveTip(root, localRef, { signal });
    const { names = [], branch = null } = byCommit.get(head) ?? {};
    byCommit.set(head, {
      names: [...names, remoteRef.replace(/^refs\/(heads|tags)\//, "")],
      branch: branch ?? (local?.commit === head ? local.branch : null),
    });
  }

  const changes: PushedChange[] = [];
  for (const [head, { names, branch }] of byCommit) {
    const unpushed = await findUnpushed(root, head, remote, { signal });
    if (!unpushed) continue;
    const named: NamedChange = {
      target: { kind: "commit", root, base: unpushed.base, head, tipOf: branch ?? undefined },
      kind: "branch",
      remote: remote.name,
      rulesCommit: await findMergedRules(root, unpushed, signal),
      branch,
      description: `${count(unpushed.commits.length, "new commit")} for ${oneLine(names.join(", "))}`,
    };
    changes.push({ ...unpushed, named });
  }
  return changes.sort((a, b) => a.commits.length - b.commits.length);
}

/** The last of the remote's commits that a merge has brought in with other rules, unless the base has changed them too. */
async function findMergedRules(
  root: string,
  { base, included }: Unpushed,
  signal: AbortSignal,
): Promise<string | undefined> {
  const changesRules = async (from: string, to: string) =>
    (await listVersionChanges(root, { from, to }, { signal })).some(({ path }) =>
      [SETTINGS_FILE, ...INSTRUCTION_NAMES].includes(posix.basename(path)),
    );
  for (const { from, to } of included.toReversed())
    if (await changesRules(from, to)) return (await changesRules(from, base)) ? undefined : to;
  return undefined;
}

/** A tag may point at a file or a tree, and then brings no commit. */
async function findCommit(
  root: string,
  id: string,
  signal: AbortSignal,
): Promise<string | undefined> {
  const tip = await resolveTip(root, id, { signal });
  if (tip || (await hasObject(root, id, { signal }))) return tip?.commit;
  throw refusal(
    `The pushed object ${quote(id)} is not in ${root}. Run pre-push in the repository that is pushed.`,
  );
}
