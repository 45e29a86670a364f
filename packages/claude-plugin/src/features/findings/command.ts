import { isSecretName } from "@codex-cc/git-snapshot/internal/snapshots";
import { findWorkspace } from "@codex-cc/git-snapshot/internal/workspace";
import { isOpenHere } from "@codex-cc/review-engine";
import { suggestionStyle } from "../../options/suggest-command.ts";
import { formatOf, type Request } from "../../options/table.ts";
import { type Context, noteWarnings, type Outcome } from "../../runtime/context.ts";
import { readFindings } from "./follow.ts";
import { suggestNextSteps } from "./next-steps.ts";
import type { FindingsOptions } from "./options.ts";
import { toPresentFindings } from "./present.ts";
import { renderFindingList } from "./wording.ts";

export async function listFindings(
  { options }: Request<FindingsOptions>,
  context: Context,
): Promise<Outcome> {
  const workspace = findWorkspace(options.cwd ?? context.cwd);
  const { findings, warnings } = await readFindings(context, workspace);
  if (formatOf(options) !== "json") noteWarnings(warnings, context.progress);

  const all = toPresentFindings(findings);
  const open = all.filter(isOpenHere);
  const others = all.filter((each) => !isOpenHere(each));
  const nextSteps = suggestNextSteps(
    open.map(({ id }) => id),
    open.flatMap(({ id, file }) => (isSecretName(file) ? [] : id)),
    suggestionStyle(context, workspace.root),
  );
  return {
    json: { findings: options.all ? [...open, ...others] : open, warnings },
    text: renderFindingList(open, others, options.all ?? false),
    footer: open.length > 0 ? ["---", ...nextSteps].join("\n") : "",
  };
}
