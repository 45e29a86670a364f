import { addAbortSignal } from "node:stream";
import { text as readText } from "node:stream/consumers";
import { resolveTip } from "@codex-cc/git-snapshot/internal/history";
import type { Request } from "../../options/table.ts";
import type { Context } from "../../runtime/context.ts";
import { refusal } from "../../runtime/failure.ts";
import { quote } from "../../text/clip.ts";
import { type PrePushOptions, requireRepository } from "../review/index.ts";
import { parsePushedRefs, type PushedRef } from "./input.ts";

export interface Push {
  refs: PushedRef[];
  /** Its name or its URL. */
  remote: string | undefined;
}

/**
 * What is pushed, as Git says on stdin. Another program may have read that first, so with no refs
 * there it is what the pre-commit framework's variables say, or else the current branch.
 */
export async function readPush(
  { options, arguments: [given] = [] }: Request<PrePushOptions>,
  { stdin, env, cwd, signal, progress }: Context,
): Promise<Push> {
  const stream = stdin();
  const isTerminal = "isTTY" in stream && stream.isTTY;
  const refs = isTerminal ? [] : parsePushedRefs(await readText(addAbortSignal(signal, stream)));
  if (refs.length > 0) return { refs, remote: given };

  const { root, branch, head } = await requireRepository(options.cwd ?? cwd, signal);
  const resolve = async (name: string) => {
    const value = env[name];
    const tip = value ? await resolveTip(root, value, { signal }) : undefined;
    if (tip === null)
      throw refusal(`${name} is ${quote(value ?? "")}, which is no commit in ${root}.`);
    return tip?.commit;
  };
  // For a push with a root commit, the framework names only the branches.
  const named = (await resolve("PRE_COMMIT_TO_REF")) ?? (await resolve("PRE_COMMIT_LOCAL_BRANCH"));
  const localRef = env.PRE_COMMIT_LOCAL_BRANCH || (named ?? "HEAD");
  const remoteRef = env.PRE_COMMIT_REMOTE_BRANCH || (named?.slice(0, 10) ?? branch ?? "HEAD");
  if (!named)
    progress.note(
      `No pushed ref was given, so the commits of ${remoteRef} that the remote lacks are reviewed.`,
    );
  const localId = named ?? head;
  return {
    refs: localId
      ? [{ localRef, localId, remoteRef, remoteId: (await resolve("PRE_COMMIT_FROM_REF")) ?? null }]
      : [],
    // The framework's arguments, if it gives any, are names of files.
    remote: env.PRE_COMMIT_REMOTE_NAME || given,
  };
}
