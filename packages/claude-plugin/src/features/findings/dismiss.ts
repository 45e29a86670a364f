import {
  findOuterWorkspace,
  findWorkspace,
  type Workspace,
} from "@codex-cc/git-snapshot/internal/workspace";
import { dateEvents, dismiss, type PlacedFinding, reopen } from "@codex-cc/review-engine";
import { findGate, type SessionContext } from "../../config/find-gate.ts";
import { type Suggest, suggestionStyle } from "../../options/suggest-command.ts";
import type { Request } from "../../options/table.ts";
import { allWords, unquote } from "../../options/words.ts";
import type { Context, Outcome } from "../../runtime/context.ts";
import { refusal } from "../../runtime/failure.ts";
import { FINDING_ID } from "../../state/id.ts";
import { hasFinding, saveEvents } from "../store/index.ts";
import { readFindings } from "./follow.ts";
import { pickFindings, splitIds } from "./ids.ts";
import type { DismissOptions } from "./options.ts";
import { type PresentFinding, toPresentFindings } from "./present.ts";
import { quoteReason, summariseFinding } from "./wording.ts";

const MAX_REASON_CHARACTERS = 1000;

/** Only the user may call this. The executable and the hook have made sure of that. */
export async function dismissFindings(
  { options, text }: Request<DismissOptions>,
  context: SessionContext & Pick<Context, "signal">,
): Promise<Outcome> {
  const { ids, reason } = readIdsAndReason(text);
  if (options.reopen && reason)
    throw refusal("--reopen takes no reason, so nothing was done. Leave out one or the other.");
  const workspace = options.cwd ? findWorkspace(options.cwd) : findWorkspaceOf(ids, context);
  const before = await readFindings(context, workspace);
  const needsChange = ({ status, tracked }: PlacedFinding) =>
    options.reopen ? tracked.dismissal !== null : status !== "resolved";
  const events = pickFindings(ids, before.findings)
    .filter(needsChange)
    .map((each) => (options.reopen ? reopen(each) : dismiss(each, before.branchCode, reason)));
  saveEvents(context.home, workspace, dateEvents(events));

  const after = await readFindings(context, workspace, before.checkout);
  const findings = toPresentFindings(pickFindings(ids, after.findings));
  const changed = findings.filter(({ id }) => events.some((event) => event.id === id));
  const suggest = suggestionStyle(context, workspace.root);
  const lines = [
    ...(changed.length > 0 ? describeChange(changed, options, suggest) : []),
    ...findings
      .filter((each) => !changed.includes(each))
      .map(({ id, status }) => `${id} is ${status} already, and was left as it is.`),
  ];
  return { json: { findings, warnings: after.warnings }, text: lines.join("\n") };
}

function readIdsAndReason(text: string): { ids: string[]; reason: string } {
  // After a comma and a space, a word with no digit is no id, and starts the reason.
  const [list = ""] = /^\s*\S+(?:\s+,\S*|(?<=,)\s+\S*\d\S*)*/.exec(text) ?? [];
  const typed = text.slice(list.length).trim();
  const reason = (allWords(typed).length === 1 && unquote(typed)) || typed;
  const ids = splitIds(list);
  if (ids.length === 0)
    throw refusal("Name the finding by its id, such as k3xq7m. codex-cc findings lists them.");
  if (reason.length > MAX_REASON_CHARACTERS)
    throw refusal("The reason is over 1,000 characters, so nothing was done. Shorten it.");
  const [firstWord = ""] = splitIds(typed);
  if (FINDING_ID.test(firstWord))
    throw refusal(
      `${firstWord} may be one more id or the start of the reason, so nothing was done. Join ids with commas, or start the reason with another word.`,
    );
  return { ids, reason };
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
    `To take it back: ${suggest("dismiss")} --reopen ${ids}`,
  ];
}
