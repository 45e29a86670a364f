import { gatePolicy, type Target } from "@codex-cc/review-engine";
import { limitHeapGrowth } from "../../codex/memory.ts";
import type { GateConfig } from "../../config/resolve.ts";
import { pruneDaily } from "../../state/prune.ts";
import { snapshotOf } from "../../state/snapshots.ts";
import {
  asSlashCommand,
  findCheckout,
  type FollowedFindings,
  suggestDismissing,
  summariseFinding,
  toPresentFindings,
} from "../findings/index.ts";
import {
  countFindings,
  nameUnseenFiles,
  openFindingsOf,
  renderOpenFindings,
  summariseIds,
} from "../reports/index.ts";
import {
  type NamedTarget,
  prepareWithFindings,
  reviewAndSave,
  type Reviewed,
} from "../review/index.ts";
import { findStartingCommit } from "./baseline.ts";
import type { Observation } from "./observe.ts";
import type { StopResult } from "./settle.ts";
import type { Stop } from "./stop.ts";
import type { ReviewDetails } from "./wording.ts";

/** Has Codex review what was observed, then checks that the working tree has not changed meanwhile. */
export async function reviewStop(
  stop: Stop,
  observation: Observation,
  { settings, timeoutMs }: GateConfig,
): Promise<{ result: StopResult; details: ReviewDetails }> {
  const { home, env, signal, lastMessage } = stop;
  const named = await targetOf(stop, observation);
  const prepared = await prepareWithFindings(named, gatePolicy(lastMessage), stop);
  const codex = {
    model: settings.model ?? undefined,
    effort: settings.effort ?? undefined,
    timeoutMs,
    onEvent: limitHeapGrowth(),
    env,
    signal,
  };
  const reviewed = await reviewAndSave(prepared, { kind: "gate", home }, codex);
  pruneDaily(home);

  const result = resultOf(reviewed);
  const isStale = result.kind !== "failed" && (await hasTreeChanged(stop, named.target));
  return {
    result: isStale ? { kind: "tree-changed" } : result,
    details: detailsOf(reviewed, prepared.followed, observation),
  };
}

async function targetOf(
  { workspace, signal }: Stop,
  { snapshot, baseline, start }: Observation,
): Promise<NamedTarget> {
  const { root } = workspace;
  const checkout = await findCheckout(workspace, snapshot?.tree ?? null, signal);
  const { branch } = checkout;
  const name = { kind: "gate", branch, checkout, description: "Claude's work" } as const;
  if (!baseline) return { ...name, target: { kind: "folder", root } };
  if (!snapshot) return { ...name, target: { kind: "working-tree", root, base: baseline.id } };
  // An approved snapshot is the session's own work, so its attributes must not excuse the rest.
  const { id: rulesCommit } = await findStartingCommit(
    { root, state: baseline.state, start, head: snapshot.head, snapshot },
    signal,
  );
  return {
    ...name,
    target: { kind: "snapshot", root, base: baseline.id, head: snapshot.tree, rulesCommit },
  };
}

async function hasTreeChanged({ home, signal }: Stop, target: Target): Promise<boolean> {
  if (target.kind !== "snapshot") return false;
  const now = await snapshotOf(home, target.root, signal);
  return now.kind !== "tree" || now.tree !== target.head;
}

function resultOf({ report, partsVerdict, failure }: Reviewed): StopResult {
  const tree = report.target.head;
  if (partsVerdict === "not-reviewed")
    return { kind: "failed", code: failure?.code ?? "not-reviewed", cause: report.summary };
  if (partsVerdict === "needs-attention") {
    const ids = openFindingsOf(report).flatMap(({ id, grounded }) => (id && grounded ? id : []));
    const is_whole = report.verdict !== "not-reviewed";
    return { kind: "rejected", tree, objections: tree === null ? null : { tree, ids, is_whole } };
  }
  if (report.verdict === "not-reviewed") return { kind: "oversized", tree };
  return { kind: partsVerdict === "approve" ? "approved" : "all-skipped", tree };
}

function detailsOf(
  { report, hasAnswer, isSaved }: Reviewed,
  followed: FollowedFindings,
  { snapshot }: Observation,
): ReviewDetails {
  const { coverage, resolved = [], still_open: stillOpen = [], warnings = [] } = report;
  const open = openFindingsOf(report);
  const ids = open.flatMap(({ id }) => id ?? []);
  const hasEarlier =
    resolved.length + stillOpen.length > 0 || open.length !== report.findings?.length;
  return {
    reviewedFiles: coverage?.filter(({ state }) => state === "reviewed").length ?? null,
    hasAnswer,
    unseen: nameUnseenFiles(coverage ?? []),
    warnings: [...warnings, ...followed.warnings, ...(snapshot?.warnings ?? [])],
    summary: report.summary,
    findings: {
      lines: open.map((finding) => summariseFinding(finding)),
      texts: renderOpenFindings(report),
      counts: hasEarlier ? countFindings(report) : "",
      resolved: summariseIds(resolved, toPresentFindings(followed.findings)),
      howToDismiss: isSaved && ids.length > 0 ? suggestDismissing(ids, asSlashCommand) : "",
    },
    reportId: isSaved ? report.id : null,
  };
}
