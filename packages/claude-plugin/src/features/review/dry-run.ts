import { showPath } from "@codex-cc/git-snapshot/internal";
import type { Plan } from "@codex-cc/review-engine";
import type { Outcome } from "../../runtime/context.ts";
import { count } from "../../text/count.ts";
import { paragraphs } from "../../text/markdown.ts";
import { nameEarlierFiles, nameUnseenFiles } from "../reports/index.ts";
import { toReportTarget } from "./conduct.ts";
import type { NamedTarget } from "./target.ts";

/** What a review would send, for `--dry-run`. */
export function describePlan({ parts, coverage }: Plan, named: NamedTarget): Outcome {
  const target = toReportTarget(named, coverage);
  const tokens = parts.reduce((sum, part) => sum + part.estimatedTokens, 0);
  const json = {
    dry_run: true,
    target,
    coverage,
    parts: parts.map(({ files, estimatedTokens }) => ({
      files,
      estimated_tokens: estimatedTokens,
    })),
    estimated_tokens: tokens,
  };
  const text = paragraphs(
    `# Dry run on ${named.description} (${count(target.files, "file")})`,
    parts.length === 0
      ? "A review would call no model."
      : `A review would have ${count(parts.length, "part")} and send ${about(tokens)}, plus what Codex reads for context. No model was called.`,
    ...nameEarlierFiles(coverage ?? []),
    ...nameUnseenFiles(coverage ?? [], Infinity),
    ...parts.flatMap(({ files, estimatedTokens }, at) => [
      `## Part ${at + 1}: ${count(files.length, "file")} to review, ${about(estimatedTokens)}`,
      files.map((path) => `- ${showPath(path)}`).join("\n"),
    ]),
  );
  return { json, text };
}

function about(tokens: number): string {
  return `about ${count(Math.round(tokens / 1000) * 1000, "token")}`;
}
