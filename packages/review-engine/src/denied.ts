// Files that the user's Codex permission profile denies. Codex's sandbox keeps them from commands,
// and it is up to us to keep them out of prompts.
import { resolve } from "node:path";
import { CodexError } from "@codex-cc/codex-runner";
import type { Access } from "@codex-cc/codex-runner/internal";
import { isSecretName } from "@codex-cc/git-snapshot/internal/snapshots";
import type { Policy } from "./policy.ts";
import type { Target } from "./target.ts";

/** Resolves a review's read-only access. That may start Codex, so it is called only when there is something to send. */
export type FindAccess = () => Promise<Access>;

/** Returns a test for paths that are relative to the workspace. */
export function matchDeniedIn(root: string, { isDenied }: Access): (path: string) => boolean {
  return (path) => isDenied(resolve(root, path));
}

/** Leaves the project's instructions out if their file is denied, or is a link to a secret one. */
export function withoutDeniedRules(policy: Policy, isDenied: (path: string) => boolean): Policy {
  const { rules } = policy;
  const isHidden = rules.files.some(
    (path) => (path.endsWith(".md") && isDenied(path)) || isSecretName(path),
  );
  return isHidden ? { ...policy, rules: { ...rules, instructions: "" } } : policy;
}

export function assertProposalAllowed(target: Target, isDenied: (path: string) => boolean): void {
  if (target.kind !== "proposal" || !target.source || !isDenied(target.source)) return;
  const message = `Your Codex permission profile denies ${target.source}, so it was not sent. Allow it there, or review a copy.`;
  throw new CodexError("sandbox", message);
}
