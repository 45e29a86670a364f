// The refs that a user names. One that names nothing is refused, with what to do instead.
import { type Commit, type ForkPoint, resolveCommit } from "@codex-cc/git-snapshot";
import {
  fetchPullRequest,
  findForkPointOf,
  listRemotes,
  type PullRequest,
  resolveTip,
  type Tip,
} from "@codex-cc/git-snapshot/internal/history";
import type { Context } from "../../runtime/context.ts";
import { type Failure, refusal } from "../../runtime/failure.ts";
import { quote } from "../../text/clip.ts";
import { adviseOnRange } from "./range.ts";

export type Fork = ForkPoint & {
  kind: "found";
  /** The newest commit of `ref`. */ tip: string | undefined;
};

export async function requireCommit(
  root: string,
  rev: string,
  signal: AbortSignal,
): Promise<Commit> {
  const found = await resolveCommit(root, rev, { signal });
  if (!found) throw await refuseUnknown(root, "commit", rev, signal);
  return found;
}

export async function requireTip(
  root: string,
  option: "head" | "base",
  rev: string,
  signal: AbortSignal,
): Promise<Tip> {
  const found = await resolveTip(root, rev, { signal });
  if (!found) throw await refuseUnknown(root, option, rev, signal);
  return found;
}

/** It asks the only remote, or else `origin` and then `upstream`, where a fork's requests are. */
export async function requirePullRequest(
  root: string,
  number: number,
  { env, signal }: Context,
): Promise<PullRequest & { remote: string }> {
  const all = (await listRemotes(root, { signal })).map(({ name }) => name);
  const names = all.length > 1 ? ["origin", "upstream"].filter((name) => all.includes(name)) : all;
  for (const remote of names) {
    const found = await fetchPullRequest(root, { remote, number }, { env, signal });
    if (found) return { ...found, remote };
  }
  const cause =
    names.length > 0
      ? `there is no pull or merge request ${number} in ${names.join(" or ")}. Check the number`
      : "this repository has no remote named origin or upstream. Add one";
  throw refusal(`--pr: ${cause}, or fetch the branch and give it to --head.`);
}

/** Where `tip` left `base`, or else `fallback` or the default branch. `lead` starts the message if there is none. */
export async function requireFork(
  root: string,
  tip: { rev: string; name: string },
  {
    base,
    fallback,
    lead,
  }: { base: string | undefined; fallback?: string | undefined; lead: string },
  signal: AbortSignal,
): Promise<Fork> {
  const fork = await findForkPointOf(root, tip.rev, base ?? fallback, { signal });
  if (fork.kind === "found")
    return { ...fork, tip: (await resolveTip(root, fork.ref, { signal }))?.commit };
  if (fork.kind !== "unrelated") {
    if (base !== undefined) throw await refuseUnknown(root, "base", base, signal);
    throw refusal(
      `${lead}no default branch was found to compare with. Use --base <ref> or --commit <rev>.`,
    );
  }
  const advice = fork.shallow
    ? "This clone is shallow: run `git fetch --unshallow`."
    : "Name another ref with --base.";
  throw refusal(
    base === undefined
      ? `${lead}${tip.name} shares no history with ${fallback ? "its base" : "the default branch"}. ${advice}`
      : `--base: ${quote(base)} shares no history with ${tip.name}. ${advice}`,
  );
}

async function refuseUnknown(
  root: string,
  option: string,
  rev: string,
  signal: AbortSignal,
): Promise<Failure> {
  const range = adviseOnRange(rev);
  if (range) return refusal(`--${option} takes one ref, but ${range}`);
  const remote = await resolveTip(root, `origin/${rev}`, { signal });
  const advice = remote?.branch
    ? `Did you mean ${remote.branch}?`
    : "Check the name, or fetch it first.";
  const what = option === "commit" ? "commit" : "branch, tag or commit";
  return refusal(`--${option}: ${quote(rev)} is not a ${what} in this repository. ${advice}`);
}
