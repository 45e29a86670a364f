import { listRemotes } from "@codex-cc/git-snapshot/internal/history";
import { pushPolicy, type KindPolicy } from "@codex-cc/review-engine";
import type { Request } from "../../options/table.ts";
import type { Context, Outcome } from "../../runtime/context.ts";
import { toFailure } from "../../runtime/failure.ts";
import {
  narrowToPaths,
  type PrePushOptions,
  requireRepository,
  requireTerms,
  requireTip,
  type ReviewOutcome,
  reviewTarget,
  markClaudesReview,
  whileMarkedRunning,
} from "../review/index.ts";
import { chooseRemote } from "./input.ts";
import { combineOutcomes } from "./outcome.ts";
import { type Push, readPush } from "./push.ts";
import { findPushedChanges, type PushedChange } from "./targets.ts";

/** A whole pre-push hook. Git stops the push on any exit code but 0. */
export async function prePush(
  request: Request<PrePushOptions>,
  context: Context,
): Promise<Outcome> {
  const options: PrePushOptions = { "fail-on": "high", ...request.options, incremental: true };
  const push = await readPush(request, context);
  const changes = await findChanges(push, options, context);
  const policy = markClaudesReview(pushPolicy(), options, context.isFromClaude);

  const outcomes: ReviewOutcome[] = [];
  await whileMarkedRunning(options, policy, context, async () => {
    const deadline = options.timeout && Date.now() + options.timeout * 1000;
    for (const change of changes) {
      const timeout = deadline && Math.max(Math.round((deadline - Date.now()) / 1000), 1);
      const outcome = await reviewChange(change, policy, { ...options, timeout }, context).catch(
        (error: unknown) => ({ json: {}, text: "", failure: toFailure(error) }),
      );
      outcomes.push(outcome);
      // The push is stopped already, and the next review would most likely fail too.
      if (outcome.failure) break;
    }
  });
  return combineOutcomes(outcomes, push.refs, options, options.cwd ?? context.cwd);
}

async function findChanges(
  { refs, remote }: Push,
  options: PrePushOptions,
  { cwd, signal }: Context,
): Promise<PushedChange[]> {
  if (refs.every(({ localId }) => localId === null)) return [];
  const { root } = await requireRepository(options.cwd ?? cwd, signal);
  const name = chooseRemote(remote, await listRemotes(root, { signal }));
  const base =
    options.base === undefined ? [] : [await requireTip(root, "base", options.base, signal)];
  const ids = [
    ...refs.flatMap(({ remoteId }) => remoteId ?? []),
    ...base.map(({ commit }) => commit),
  ];
  return findPushedChanges(root, refs, { name, ids }, signal);
}

async function reviewChange(
  change: PushedChange,
  policy: KindPolicy,
  given: PrePushOptions,
  context: Context,
): Promise<ReviewOutcome> {
  // A hook's paths are the same for every push, so it is no mistake that this one has none of them.
  const { named } = await narrowToPaths(
    change.named,
    given.path,
    given.cwd ?? context.cwd,
    context.signal,
  );
  const terms = await requireTerms(named, { ...given, isAutomatic: true }, context);
  const { model, effort } = terms.config.settings;
  const options: PrePushOptions = {
    model: model ?? undefined,
    effort: effort ?? undefined,
    ...given,
  };
  const ownership = { commits: change.commits, included: change.included };
  return reviewTarget({ named, kind: "gate", policy, terms, options, ownership }, context);
}
