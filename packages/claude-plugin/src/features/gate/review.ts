import { diffSnapshots, findRepository } from "@codex-cc/git-snapshot";
import type { Report } from "@codex-cc/review-schema";
import { limitHeapGrowth } from "../../codex/memory.ts";
import type { GateConfig } from "../../config/resolve.ts";
import { pruneDaily } from "../../state/prune.ts";
import { snapshotOf } from "../../state/snapshots.ts";
import { oneLine } from "../../text/clip.ts";
import { renderFinding, summariseFinding } from "../reports/index.ts";
import { conductReview, promptedReviewer, type Target } from "../review/index.ts";
import type { Observation } from "./observe.ts";
import type { StopResult } from "./settle.ts";
import type { Stop } from "./stop.ts";
import type { ReviewDetails } from "./wording.ts";

const MAX_REMEMBERED_FINDINGS = 20;

/** Has Codex review what was observed, then checks that the working tree has not changed meanwhile. */
export async function reviewStop(
  stop: Stop,
  observation: Observation,
  earlierFindings: string[],
  { settings, timeoutMs }: GateConfig,
): Promise<{ result: StopResult; details: ReviewDetails }> {
  const { home, env, signal, lastMessage } = stop;
  const brief = { kind: "gate", lastMessage, earlierFindings } as const;
  const target = await targetOf(stop, observation);
  const reviewer = await promptedReviewer(target, brief, signal);
  const codex = {
    model: settings.model ?? undefined,
    effort: settings.effort ?? undefined,
    timeoutMs,
    onEvent: limitHeapGrowth(),
    env,
    signal,
  };
  const { report, failure, unsaved } = await conductReview(target, reviewer, codex, stop);
  pruneDaily(home);

  const findings = report.findings ?? [];
  const details = {
    files: target.head === null ? null : report.target.files,
    unseen: report.target.unseen,
    warnings: observation.snapshot?.warnings ?? [],
    summary: report.summary,
    findings: findings.map((finding, index) => ({
      line: summariseFinding(finding),
      text: renderFinding(finding, index),
    })),
    reportId: unsaved ? null : report.id,
  };
  if (report.verdict === "not-reviewed") {
    return {
      result: { kind: "failed", code: failure?.code ?? "not-reviewed", cause: report.summary },
      details,
    };
  }
  return {
    result: (await hasTreeChanged(stop, target)) ? { kind: "tree-changed" } : resultOf(report),
    details,
  };
}

async function targetOf(
  { workspace, signal }: Stop,
  { snapshot, baseline }: Observation,
): Promise<Target> {
  const { root } = workspace;
  const [base, head] = [baseline?.id ?? null, snapshot?.tree ?? null];
  const repository = workspace.inGit ? await findRepository(root, { signal }) : undefined;
  const branch = repository?.kind === "repository" ? repository.branch : null;
  const changes = base && head ? await diffSnapshots(root, base, head, { signal }) : [];
  return { kind: "gate", root, branch, description: "Claude's work", base, head, changes };
}

async function hasTreeChanged({ home, signal }: Stop, { root, head }: Target): Promise<boolean> {
  if (head === null) return false;
  const now = await snapshotOf(home, root, signal);
  return now.kind !== "tree" || now.tree !== head;
}

function resultOf({ verdict, findings, target }: Report): StopResult {
  if (verdict === "approve") return { kind: "approved", tree: target.head };
  const remembered = (findings ?? []).slice(0, MAX_REMEMBERED_FINDINGS);
  const lines = remembered.map(
    (finding) => `${summariseFinding(finding)}: ${oneLine(finding.body, 600)}`,
  );
  return { kind: "rejected", tree: target.head, findings: lines };
}
