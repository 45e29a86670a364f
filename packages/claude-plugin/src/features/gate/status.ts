// A status line runs this every few seconds, so it starts no process and does not load zod.
import { findGate, readGateVariable, type SessionContext } from "../../config/find-gate.ts";
import type { Context, Outcome } from "../../runtime/context.ts";
import { listClaimants } from "../../state/claim.ts";
import { count } from "../../text/count.ts";
import { isClosedSince } from "../store/index.ts";
import { hasBackgroundHook, listSessions, readStanding } from "./sessions.ts";

export function describeStatus(context: SessionContext & Pick<Context, "processExists">): Outcome {
  const workspace = readGateVariable(context.env) === false ? undefined : findGate(context);
  if (!workspace) return { json: { state: "off", findings: [] }, text: "" };
  const { home } = context;
  const { root } = workspace;
  const standing = readStanding(home, root);
  const findings = (standing?.findings ?? []).filter((id) => !isClosedSince(home, workspace, id));
  const say = (state: string, text: string) => ({
    json: { state, findings },
    text: `Codex: ${text}`,
  });

  const [claimant] = listClaimants(context, root);
  if (claimant?.files) return say("reviewing", `reviewing ${count(claimant.files, "file")}`);
  const open =
    findings[0] &&
    `${count(findings.length, "open finding")} (${findings.slice(0, 3).join(", ")}${findings[3] ? ", …" : ""})`;
  const owing = listSessions(home, root).filter(
    ({ state, newChanges }) => state.is_unreviewed || newChanges.length > 0,
  );
  if (owing[0] && (claimant ?? hasBackgroundHook(context, root)))
    return say("reviewing", "reviewing");
  if (owing[0]) return say("not-reviewed", open ? `not reviewed, ${open}` : "not reviewed");
  if (open) return say("open-findings", open);
  if (!standing?.last) return say("not-reviewed", "nothing reviewed yet");
  return say("approved", standing.last === "approved" ? "approved" : "reviewed, nothing open");
}
