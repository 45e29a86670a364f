import { join } from "node:path";
import { resolveAccess } from "@codex-cc/codex-runner/internal";
import { findWorkspace } from "@codex-cc/git-snapshot/internal/workspace";
import { readPrompt } from "../../options/prompt.ts";
import { suggestionStyle } from "../../options/suggest-command.ts";
import type { Request } from "../../options/table.ts";
import type { Context } from "../../runtime/context.ts";
import { oneLine } from "../../text/clip.ts";
import { shortList } from "../../text/lists.ts";
import { paragraphs } from "../../text/markdown.ts";
import type { RescueOptions } from "./options.ts";

export interface Task {
  /** What Codex is sent. */
  prompt: string;
  /** The same for people: findings are only named. */
  description: string;
  /** What the user is told about it afterwards. */
  nextStep: string;
}

export async function readTask(request: Request<RescueOptions>, context: Context): Promise<Task> {
  const { options } = request;
  const text = await readPrompt(request, context.stdin, context.signal);
  if (!options.finding) return { prompt: text, description: text, nextStep: "" };

  const { chooseFindings, writeTask } = await import("../findings/index.ts");
  const workspace = findWorkspace(options.cwd ?? context.cwd);
  const canWrite = !options["read-only"];
  const { findings, base, elsewhere } = await chooseFindings(
    options.finding,
    { workspace, canWrite },
    context,
  );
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
  const ids = findings.flatMap(({ id, applies }) => (applies ? id : []));
  const suggest = suggestionStyle(context, workspace.root);
  const review = suggest(base ? `review --base ${base.slice(0, 10)}` : "review");
  return {
    prompt: writeTask({ findings: quotable, elsewhere }, { text, canWrite }),
    description: paragraphs(
      findings.map(({ id, title }) => `Finding ${id}: ${oneLine(title)}`).join("\n"),
      text,
    ),
    nextStep:
      ids.length === 0
        ? ""
        : `Still open until a review has seen the fix: ${shortList(ids, 10).join(", ")}. To check: ${review}`,
  };
}
