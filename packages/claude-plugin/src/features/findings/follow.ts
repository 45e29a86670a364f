import { findRepository } from "@codex-cc/git-snapshot";
import type { Workspace } from "@codex-cc/git-snapshot/internal/workspace";
import { type Checkout, type FollowedFindings, followFindings } from "@codex-cc/review-engine";
import type { Context } from "../../runtime/context.ts";
import { snapshotOf } from "../../state/snapshots.ts";
import { openStore, readMergedDismissals } from "../store/index.ts";

/** All of the repository's findings, as they stand in the working tree, and as the gate sees them. */
export async function readFindings(
  context: Pick<Context, "home" | "signal">,
  workspace: Workspace,
  checkout?: Checkout,
): Promise<FollowedFindings & { warnings: string[] }> {
  const { home, signal } = context;
  const here = checkout ?? (await findCheckout(workspace, context));
  const shared = here.head ? await readMergedDismissals(here.root, undefined, signal) : undefined;
  const store = openStore(home, workspace, [...(shared?.found.values() ?? [])]);
  const followed = await followFindings(store, here, signal);
  return { ...followed, warnings: [...store.warnings, ...(shared?.warnings ?? [])] };
}

/** It takes a snapshot of the working tree, if one can be taken. */
export async function findCheckout(
  { root, inGit }: Workspace,
  { home, signal }: Pick<Context, "home" | "signal">,
): Promise<Checkout> {
  const [repository, snapshot] = inGit
    ? await Promise.all([findRepository(root, { signal }), snapshotOf(home, root, signal)])
    : [];
  const { branch = null, head = null } = repository?.kind === "repository" ? repository : {};
  return { root, branch, head, tree: snapshot?.kind === "tree" ? snapshot.tree : null };
}
