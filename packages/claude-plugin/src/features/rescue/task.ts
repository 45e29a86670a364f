import { join } from "node:path";
import { resolveAccess } from "@codex-cc/codex-runner/internal";
import { findWorkspace } from "@codex-cc/git-snapshot/internal";
import { readPrompt } from "../../options/prompt.ts";
import type { Request } from "../../options/table.ts";
import type { Context } from "../../runtime/context.ts";
import { shortList } from "../../text/lists.ts";
import type { RescueOptions } from "./options.ts";

/** What Codex is asked, and what the user is told about that afterwards. */
export async function readTask(
  request: Request<RescueOptions>,
  context: Context,
): Promise<{ prompt: string; afterword: string }> {
  const { options } = request;
  const text = await readPrompt(request, context.stdin, context.signal);
  if (!options.finding) return { prompt: text, afterword: "" };

  const { chooseFindings, suggestionStyle, writeTask } = await import("../findings/index.ts");
  const workspace = findWorkspace(options.cwd ?? context.cwd);
  const { findings, base } = await chooseFindings(options.finding, workspace, context);
  const { isDenied } = await resolveAccess({
    cwd: workspace.root,
    sandbox: options["read-only"] ? "read-only" : "workspace-write",
    profile: options.profile,
    env: context.env,
    signal: context.signal,
  });
  const quotable = findings.map((finding) =>
    isDenied(join(workspace.root, finding.file)) ? { ...finding, excerpt: null } : finding,
  );
  const ids = shortList(
    findings.map(({ id }) => id),
    10,
  ).join(", ");
  const review = suggestionStyle(
    context,
    workspace,
  )(base ? `review --base ${base.slice(0, 10)}` : "review");
  return {
    prompt: writeTask(quotable, { text, canWrite: !options["read-only"] }),
    afterword: `Still open until a review has seen the fix: ${ids}. To check: ${review}`,
  };
}
