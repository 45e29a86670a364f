// A status line runs this every few seconds, so it starts no process and does not load zod.
import { isWithin } from "@codex-cc/git-snapshot/internal/workspace";
import { findGate, readGateVariable, type SessionContext } from "../../config/find-gate.ts";
import type { Context, Outcome } from "../../runtime/context.ts";
import { listClaimants } from "../../state/claim.ts";
import { count } from "../../text/count.ts";
import { isClosedSince } from "../store/index.ts";
import { type ListedSession, listSessions } from "./sessions.ts";
import { readStanding } from "./standing.ts";

export async function describeStatus(
  context: SessionContext & Pick<Context, "processExists">,
): Promise<Outcome> {
  const workspace = readGateVariable(context.env) === false ? undefined : findGate(context);
  if (!workspace) return { json: { state: "off", findings: [] }, text: "" };
  const { home } = context;
  const { root } = workspace;
  const standing = readStanding(home, root);
  const findings = (standing?.findings ?? []).filter((id) => !isClosedSince(home, workspace, id));
  const ids = `${findings.slice(0, 3).join(", ")}${findings[3] ? ", …" : ""}`;
  const open = findings[0] && `${count(findings.length, "open finding")} (${ids})`;
  const say = (state: string, text: string) => ({
    json: { state, findings },
    text: `Codex: ${text}`,
  });

  const claimants = listClaimants(context, root);
  const files = claimants.find((each) => each.files !== undefined)?.files;
  if (files) return say("reviewing", `reviewing ${count(files, "file")}`);
  const sessions = listSessions(home, root);
  const isOwed = sessions.some(({ state, newChanges }) => state.is_unreviewed || newChanges[0]);
  if (isOwed && claimants[0]) return say("reviewing", "reviewing");
  if (isOwed || (await hasEditsSincePrompt(sessions, root)))
    return say("not-reviewed", open ? `not reviewed, ${open}` : "not reviewed");
  if (open) return say("open-findings", open);
  if (!standing?.last) return say("not-reviewed", "nothing reviewed yet");
  return say("approved", standing.last === "approved" ? "approved" : "reviewed, nothing open");
}

/** No hook runs when Esc or a crash cuts a turn short, so only the transcript shows its work. */
async function hasEditsSincePrompt(sessions: ListedSession[], root: string): Promise<boolean> {
  const inTurn = sessions.filter(({ seen }) => seen?.is_in_turn);
  if (inTurn.length === 0) return false;
  const { readToolUse } = await import("../../state/tool-use.ts");
  return inTurn
    .flatMap(({ turns }) => readToolUse(turns?.transcript, turns?.tools).newlyEdited)
    .some((path) => isWithin(root, path));
}
