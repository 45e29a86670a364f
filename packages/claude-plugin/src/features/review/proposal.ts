import { relative, sep } from "node:path";
import { findVersionsInTree } from "@codex-cc/git-snapshot/internal/snapshots";
import { findWorkspace, realPath } from "@codex-cc/git-snapshot/internal/workspace";
import { PROPOSAL_FILE } from "@codex-cc/review-engine";
import type { Context } from "../../runtime/context.ts";
import { findCheckout } from "../findings/index.ts";
import type { NamedTarget } from "./target.ts";

/** The target of `--plan`. It needs neither Git nor a snapshot. */
export async function nameProposal(
  directory: string,
  { text, promptFile }: { text: string; promptFile: string | undefined },
  context: Context,
): Promise<NamedTarget> {
  const checkout = await findCheckout(findWorkspace(directory), context);
  const { root, tree } = checkout;
  const source = promptFile && promptFile !== "-" ? realPath(promptFile) : undefined;
  const path = tree && source ? await findInTree(root, tree, source, context.signal) : undefined;
  return {
    target: { kind: "proposal", root, text, source, tree, file: path ?? PROPOSAL_FILE },
    kind: "uncommitted",
    branch: checkout.branch,
    checkout,
    description: "a plan",
  };
}

async function findInTree(
  root: string,
  tree: string,
  file: string,
  signal: AbortSignal,
): Promise<string | undefined> {
  const path = relative(root, file).replaceAll(sep, "/");
  const found = await findVersionsInTree(root, tree, [path], { signal });
  return found.get(path) ? path : undefined;
}
