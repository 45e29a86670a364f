import { type Access, assertProfileExists, resolveAccess } from "@codex-cc/codex-runner/internal";
import type { FindAccess } from "@codex-cc/review-engine";
import type { Context } from "../../runtime/context.ts";

/** The plan and all of its parts share one answer. A mistyped profile is refused even with nothing to review. */
export function findAccessOnce(
  root: string,
  profile: string | undefined,
  { env, signal }: Pick<Context, "env" | "signal">,
): FindAccess {
  const request = { cwd: root, sandbox: "read-only", profile, env, signal } as const;
  assertProfileExists(request);
  let access: Promise<Access> | undefined;
  return () => (access ??= resolveAccess(request));
}
