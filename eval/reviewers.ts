import { relative, resolve, sep } from "node:path";
import { CodexError, runReview } from "@codex-cc/codex-runner";
import { isComplete, reportSchema } from "@codex-cc/review-schema";
import { runCodexCc, userEnvironment } from "./codex-cc.ts";
import type { Project } from "./project.ts";
import type { Outcome } from "./results.ts";

export const REVIEWERS = ["plain", "review", "adversarial-review", "gate"] as const;
export type Reviewer = (typeof REVIEWERS)[number];

export interface Settings {
  model?: string | undefined;
  effort?: string | undefined;
  signal: AbortSignal;
}

/** The gate's own deadline, so that all four have the same. */
const TIMEOUT_SECONDS = 600;

/** Has one reviewer review the project's uncommitted change. */
export function review(reviewer: Reviewer, project: Project, settings: Settings): Promise<Outcome> {
  if (reviewer === "plain") return reviewPlainly(project, settings);
  if (reviewer === "gate") return reviewByGate(project, settings);
  const args = [reviewer, `--timeout=${TIMEOUT_SECONDS}`, ...modelOptions("--", settings)];
  return readSavedReport(project, settings, () => runCodexCc(args, project, settings));
}

/** `codex exec review --uncommitted`, which leaves it to the model to find and read the diff. */
async function reviewPlainly({ root }: Project, settings: Settings): Promise<Outcome> {
  const start = performance.now();
  try {
    const { review: result, usage } = await runReview({
      ...settings,
      cwd: root,
      env: userEnvironment(),
      target: { kind: "uncommitted" },
      timeoutMs: TIMEOUT_SECONDS * 1000,
    });
    if (result.kind !== "structured") return { kind: "failed", cause: "It gave no verdict." };
    return {
      kind: "answered",
      findings: result.findings.map(({ path, lineStart, lineEnd, title, body }) => ({
        file: relative(root, resolve(root, path)).replaceAll(sep, "/"),
        start: lineStart,
        end: lineEnd,
        title,
        body,
      })),
      blocks: !result.correct,
      tokens: usage && usage.inputTokens + usage.outputTokens,
      seconds: (performance.now() - start) / 1000,
    };
  } catch (error) {
    if (error instanceof CodexError) return { kind: "failed", cause: error.message };
    throw error;
  }
}

async function reviewByGate(project: Project, settings: Settings): Promise<Outcome> {
  const hook = (event: string, input: object) =>
    runCodexCc(["hook", event], project, {
      signal: settings.signal,
      input: JSON.stringify({ session_id: "session", cwd: project.root, ...input }),
    });
  const enable = ["setup", "--enable-review-gate", ...modelOptions("--gate-", settings)];
  await runCodexCc(enable, project, settings);
  // The conversation is sent only once a prompt has told the user so.
  if (project.transcript) await hook("prompt", { session_id: "earlier", prompt: "Hello." });
  await hook("session-start", { source: "startup" });
  const { lastMessage: last_assistant_message, transcript: transcript_path } = project;
  let blocks = false;
  const outcome = await readSavedReport(project, settings, async () => {
    const ended = await hook("stop", {
      stop_hook_active: false,
      last_assistant_message,
      transcript_path,
    });
    blocks = ended.stdout.includes('"decision":"block"');
    return ended;
  });
  return outcome.kind === "answered" ? { ...outcome, blocks } : outcome;
}

/** The gate prints no report, so all three are read from the state folder. */
async function readSavedReport(
  project: Project,
  settings: Settings,
  run: () => Promise<{ stdout: string; stderr: string }>,
): Promise<Outcome> {
  const start = performance.now();
  const { stdout, stderr } = await run();
  const seconds = (performance.now() - start) / 1000;
  const saved = await runCodexCc(["reports", "latest", "--json"], project, settings);
  const report = reportSchema.safeParse(JSON.parse(saved.stdout || "null")).data;
  if (!report) return { kind: "failed", cause: stderr || stdout };
  if (!isComplete(report))
    return { kind: "failed", cause: report.verdict ? report.summary : "It gave no verdict." };
  return {
    kind: "answered",
    findings: report.findings.map(({ file, line_start, line_end, title, body }) => ({
      file,
      start: line_start,
      end: line_end,
      title,
      body,
    })),
    blocks: report.verdict === "needs-attention",
    tokens: report.usage && report.usage.input_tokens + report.usage.output_tokens,
    seconds,
  };
}

function modelOptions(prefix: string, { model, effort }: Settings): string[] {
  return Object.entries({ model, effort }).flatMap(([name, value]) =>
    value === undefined ? [] : `${prefix}${name}=${value}`,
  );
}
