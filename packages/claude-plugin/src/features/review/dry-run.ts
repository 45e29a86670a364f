import { showPath } from "@codex-cc/git-snapshot/internal/snapshots";
import type { Plan } from "@codex-cc/review-engine";
import type { Instructions } from "@codex-cc/review-engine/rules";
import type { FileCoverage, Report } from "@codex-cc/review-schema";
import { count } from "../../text/count.ts";
import { pathList } from "../../text/lists.ts";
import { paragraphs } from "../../text/markdown.ts";
import { nameEarlierFiles, nameUnseenFiles, withFileCount } from "../reports/index.ts";
import { toReportTarget } from "./services.ts";
import type { NamedTarget } from "./target.ts";

export interface DryRun {
  dry_run: true;
  target: Report["target"];
  coverage: FileCoverage[] | null;
  parts: { files: string[]; estimated_tokens: number }[];
  estimated_tokens: number;
  warnings: string[];
}

/** What a review would send, for `--dry-run`. */
export function describePlan(
  { parts, coverage }: Plan,
  named: NamedTarget,
  notes: string[],
): {
  json: DryRun;
  text: string;
} {
  const target = toReportTarget(named, coverage);
  const tokens = parts.reduce((sum, part) => sum + part.estimatedTokens, 0);
  const json: DryRun = {
    dry_run: true,
    target,
    coverage,
    parts: parts.map(({ files, estimatedTokens }) => ({
      files,
      estimated_tokens: estimatedTokens,
    })),
    estimated_tokens: tokens,
    warnings: notes,
  };
  const text = paragraphs(
    `# Dry run on ${withFileCount(named.description, target)}`,
    parts.length === 0
      ? "A review would call no model."
      : `A review would have ${count(parts.length, "part")} and send ${about(tokens)}, plus what Codex reads for context. No model was called.`,
    ...notes.map((note) => `Warning: ${note}`),
    ...nameEarlierFiles(coverage ?? []),
    ...nameUnseenFiles(coverage ?? [], Infinity),
    ...(target.source === "plan" ? [] : parts).flatMap(
      ({ files, estimatedTokens, instructions }, at) => [
        `## Part ${at + 1}: ${count(files.length, "file")} to review, ${about(estimatedTokens)}`,
        nameRules(instructions),
        files.map((path) => `- ${showPath(path)}`).join("\n"),
      ],
    ),
  );
  return { json, text };
}

function nameRules(instructions: Instructions[]): string {
  const paths = instructions.flatMap(({ path, text }) => (text ? path : []));
  return paths.length > 0 ? `Rules: ${pathList(paths, Infinity)}` : "";
}

function about(tokens: number): string {
  return `about ${count(Math.round(tokens / 1000) * 1000, "token")}`;
}
