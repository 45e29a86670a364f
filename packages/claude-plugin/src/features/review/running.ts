// The gate waits for a binding review that its session has started, and an incremental review waits
// for the gate's, so that no line is sent to both.
import { dirname, join, resolve } from "node:path";
import { findOuterWorkspace } from "@codex-cc/git-snapshot/internal/workspace";
import type { KindPolicy } from "@codex-cc/review-engine";
import * as z from "zod/mini";
import { parseSlash } from "../../options/parse.ts";
import type { Request } from "../../options/table.ts";
import type { Context } from "../../runtime/context.ts";
import { listClaimants, prepareClaim } from "../../state/claim.ts";
import { sessionFile } from "../../state/layout.ts";
import { describeProcess, isRunning } from "../../state/liveness.ts";
import { namesIn, valueOf } from "../../state/read.ts";
import { processShape, readRecord, writeRecord } from "../../state/record.ts";
import { discard, tryWrite } from "../../state/write.ts";
import { peekAtRequest, type SavedRequest } from "../hand-off/index.ts";
import {
  ADVERSARIAL_REVIEW,
  type AdversarialOptions,
  type CommonReviewOptions,
  REVIEW,
} from "./options.ts";
import { choosePolicy } from "./policy.ts";

const schema = z.object({ workspace: z.string(), is_binding: z.boolean(), ...processShape });

export async function whileMarkedRunning<Result>(
  options: CommonReviewOptions,
  { isBinding }: KindPolicy,
  context: Context,
  work: () => Promise<Result>,
): Promise<Result> {
  if (options["dry-run"]) return work();
  const { home, session, cwd, pid, progress, signal } = context;
  const file = sessionFile(home, session, `reviewing-${pid}`);
  const workspace = findOuterWorkspace(options.cwd ?? cwd).root;
  const marker = { workspace, is_binding: isBinding, ...describeProcess(pid) };
  tryWrite(() => writeRecord(file, schema, marker));
  const claim = options.incremental && prepareClaim(context, workspace);
  try {
    if (claim && listClaimants(context, workspace).some(({ is_holding }) => is_holding))
      progress.note("Waiting for the review that is running in this checkout");
    await claim?.take(Date.now(), () => true);
    signal.throwIfAborted();
    return await work();
  } finally {
    claim?.release();
    discard(file);
  }
}

/** Claude stops right after it starts a background review, often before that has saved its marker. */
export function isBindingReviewRunning(
  { home, session, processExists }: Pick<Context, "home" | "session" | "processExists">,
  workspace: string,
  runningCommands: string[],
): boolean {
  const requests = runningCommands
    .flatMap((line) => /^codex-cc (?:adversarial-)?review .*--request (\w+)$/.exec(line)?.[1] ?? [])
    .map((id) => peekAtRequest(home, id));
  const folder = dirname(sessionFile(home, session, "reviewing"));
  const markers = namesIn(folder)
    .filter((name) => /^reviewing-\d+\.json$/.test(name))
    .flatMap((name) => valueOf(readRecord(join(folder, name), schema)) ?? [])
    .filter((marker) => isRunning(marker, processExists));
  // Between claiming its request and saving its marker, a review has neither.
  const isUnaccountedFor = requests.filter((each) => !each).length > markers.length;
  return (
    isUnaccountedFor ||
    requests.some((each) => each && willBeBinding(each, workspace)) ||
    markers.some((each) => each.is_binding && each.workspace === workspace)
  );
}

function willBeBinding(saved: SavedRequest, workspace: string): boolean {
  const command = saved.command === REVIEW.name ? REVIEW : ADVERSARIAL_REVIEW;
  const request = parseSlash(command, saved.arguments) as Request<AdversarialOptions>;
  const { cwd = ".", "prompt-file": file = "" } = request.options;
  return (
    findOuterWorkspace(resolve(saved.cwd, cwd)).root === workspace &&
    choosePolicy(request, request.text + file, !saved.typed_by_user).isBinding
  );
}
