import { findIgnored } from "@codex-cc/git-snapshot/internal/snapshots";
import {
  findOuterWorkspace,
  findWorkspace,
  type Workspace,
} from "@codex-cc/git-snapshot/internal/workspace";
import {
  dateEvents,
  dismiss,
  dismissPortable,
  type FollowedFindings,
  type PlacedFinding,
  reopen,
  toSharedDismissal,
} from "@codex-cc/review-engine";
import { findGate, type SessionContext } from "../../config/find-gate.ts";
import { type Suggest, suggestionStyle } from "../../options/suggest-command.ts";
import type { Request } from "../../options/table.ts";
import type { Context, Outcome } from "../../runtime/context.ts";
import { refusal } from "../../runtime/failure.ts";
import { joinLines } from "../../text/lists.ts";
import {
  hasFinding,
  saveEvents,
  hasSharedFile,
  setSharedFile,
  sharedPathOf,
} from "../store/index.ts";
import { readFindings } from "./follow.ts";
import { pickFindings } from "./ids.ts";
import type { DismissOptions } from "./options.ts";
import { type PresentFinding, toPresentFindings } from "./present.ts";
import { readIdsAndReason, type TypedDismissal } from "./typed.ts";
import { quoteReason, summariseFinding } from "./wording.ts";

const LINES_ARE_ELSEWHERE =
  "Warning: it holds for the lines as CI saw them, and this checkout does not have those. If you have edited them, push, and use CI's next command.";

/** Only the user may call this. The executable and the hook have made sure of that. */
export async function dismissFindings(
  { options, text }: Request<DismissOptions>,
  context: SessionContext & Pick<Context, "signal">,
): Promise<Outcome> {
  const typed = readIdsAndReason(text);
  const { ids } = typed;
  if (options.reopen && typed.reason)
    throw refusal("--reopen takes no reason, so nothing was done. Leave out one or the other.");
  const workspace = options.cwd ? findWorkspace(options.cwd) : findWorkspaceOf(ids, context);
  if (options.share && !workspace.inGit)
    throw refusal("--share needs a Git repository to commit its file in, so nothing was done.");
  const before = await readFindings(context, workspace);
  const events = decide(typed, options, before);
  saveEvents(context.home, workspace, dateEvents(events));

  const after = await readFindings(context, workspace, before.checkout);
  const picked = pickFindings(ids, after.findings);
  const findings = toPresentFindings(picked);
  const changed = findings.filter(({ id }) => events.some((event) => event.id === id));
  const { root } = workspace;
  const suggest = suggestionStyle(context, root);
  const shared = options.share ? await updateSharedFiles(root, picked, options) : [];
  const stillShared = options.reopen ? ids.filter((id) => hasSharedFile(root, id)) : [];
  const lines = [
    ...(changed.length > 0 ? describeChange(changed, options, suggest) : []),
    ...findings
      .filter((each) => !changed.includes(each))
      .map(({ id, status }) => `${id} is ${status} already, and was left as it is.`),
    typed.fromCi?.anchors && !options.reopen && !picked[0]?.hasLines && LINES_ARE_ELSEWHERE,
    ...(await describeSharing(root, shared, options, context.signal)),
    ...stillShared.map(
      (id) =>
        `Others still have it dismissed. To end that: ${suggest("dismiss")} --reopen --share ${id}`,
    ),
  ];
  return { json: { findings, shared, warnings: after.warnings }, text: joinLines(...lines) };
}

function decide(
  { ids, reason, fromCi }: TypedDismissal,
  options: DismissOptions,
  { findings, branchCode }: FollowedFindings,
) {
  if (fromCi && !options.reopen) {
    const known = findings.find(({ tracked }) => tracked.id === fromCi.id);
    return dismissPortable(fromCi, known?.tracked, reason);
  }
  return pickFindings(ids, findings).flatMap((placed) => {
    if (options.reopen) return placed.tracked.dismissal ? reopen(placed) : [];
    return placed.status === "resolved" ? [] : dismiss(placed, branchCode, reason);
  });
}

/** Returns the paths that it wrote or deleted. */
async function updateSharedFiles(
  root: string,
  findings: PlacedFinding[],
  options: DismissOptions,
): Promise<string[]> {
  const paths = [];
  for (const { tracked } of findings) {
    const { id, dismissal } = tracked;
    if (options.reopen ? !hasSharedFile(root, id) : !dismissal) continue;
    setSharedFile(root, id, dismissal && (await toSharedDismissal(tracked, dismissal, new Date())));
    paths.push(sharedPathOf(id));
  }
  return paths;
}

async function describeSharing(
  root: string,
  paths: string[],
  options: DismissOptions,
  signal: AbortSignal,
): Promise<string[]> {
  const ignored = await findIgnored(root, paths, { signal });
  return paths.map((path) =>
    options.reopen
      ? `Deleted ${path}. Commit that, to stop sharing it.`
      : `Wrote ${path}. Commit it, to share it with teammates and CI.${ignored.has(path) ? " Git ignores it, so use git add --force." : ""}`,
  );
}

/** After a `cd`, the gate that gave the id may be that of a parent repository, or of the session's start. */
function findWorkspaceOf([id = ""]: string[], context: SessionContext): Workspace {
  const here = findWorkspace(context.cwd);
  const candidates = [here, findOuterWorkspace(context.cwd), findGate(context)];
  return candidates.find((each) => each && hasFinding(context.home, each, id)) ?? here;
}

function describeChange(
  changed: PresentFinding[],
  options: DismissOptions,
  suggest: Suggest,
): string[] {
  const listed = changed.map((each) => summariseFinding(each, quoteReason(each.dismissal_reason)));
  if (options.reopen) return ["Reopened:", ...listed];
  const ids = changed.map(({ id }) => id).join(",");
  return [
    "Dismissed in every session and worktree, until the lines change:",
    ...listed,
    `To take it back: ${suggest("dismiss")} --reopen ${options.share ? "--share " : ""}${ids}`,
  ];
}
