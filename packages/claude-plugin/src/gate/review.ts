import { diffSnapshots, findRepository } from "@codex-cc/git-snapshot";
import type { Report } from "@codex-cc/review-schema";
import type { Environment } from "../host.ts";
import { limitHeapGrowth } from "../memory.ts";
import { renderFinding, summariseFinding } from "../render/report.ts";
import { oneLine } from "../render/text.ts";
import { conductReview } from "../review/pipeline.ts";
import type { Brief } from "../review/prompt.ts";
import { promptedReviewer } from "../review/reviewers.ts";
import type { Target } from "../review/target.ts";
import { snapshotOf } from "../snapshots.ts";
import type { GateSettings } from "../store/gate-settings.ts";
import { pruneDaily } from "../store/prune.ts";
import type { ReviewDetails } from "./messages.ts";
import type { Observation, Stop } from "./observe.ts";
import type { Result } from "./settle.ts";

// hooks.json gives the hook 1,500 s, and a hook that times out lets Claude stop. The rest is for Git.
const DEFAULT_TIMEOUT_SECONDS = 600;
const MAX_TIMEOUT_SECONDS = 900;
const MAX_REMEMBERED_FINDINGS = 20;

export interface Reviewing {
  brief: Extract<Brief, { kind: "gate" }>;
  settings: GateSettings;
  env: Environment;
}

/** Has Codex review what was observed, then looks again to see that it still holds. */
export async function reviewStop(
  stop: Stop,
  observation: Observation,
  { brief, settings, env }: Reviewing,
): Promise<{ result: Result; details: ReviewDetails }> {
  const { home, signal } = stop;
  const target = await targetOf(stop, observation);
  const reviewer = await promptedReviewer(target, brief, signal);
  const codex = {
    model: settings.model ?? undefined,
    effort: settings.effort ?? undefined,
    timeoutMs: deadlineOf(env),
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
  return { result: (await hasMoved(stop, target)) ? { kind: "moved" } : resultOf(report), details };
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

async function hasMoved({ home, signal }: Stop, { root, head }: Target): Promise<boolean> {
  if (head === null) return false;
  const now = await snapshotOf(home, root, signal);
  return now.kind !== "tree" || now.tree !== head;
}

function resultOf({ verdict, findings, target }: Report): Result {
  if (verdict === "approve") return { kind: "approved", tree: target.head };
  const remembered = (findings ?? []).slice(0, MAX_REMEMBERED_FINDINGS);
  const lines = remembered.map(
    (finding) => `${summariseFinding(finding)}: ${oneLine(finding.body, 600)}`,
  );
  return { kind: "rejected", tree: target.head, findings: lines };
}

function deadlineOf(env: Environment): number {
  const seconds = Number(env.CODEX_CC_GATE_TIMEOUT);
  return (seconds > 0 ? Math.min(seconds, MAX_TIMEOUT_SECONDS) : DEFAULT_TIMEOUT_SECONDS) * 1000;
}
