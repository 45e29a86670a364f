import { existsSync, statSync } from "node:fs";
import { resolve, sep } from "node:path";
import { isSecretName } from "@codex-cc/git-snapshot/internal/snapshots";
import { findWorkspace, realPath } from "@codex-cc/git-snapshot/internal/workspace";
import { readPrompt } from "../../options/prompt.ts";
import type { Request } from "../../options/table.ts";
import type { Context, Outcome } from "../../runtime/context.ts";
import { refusal } from "../../runtime/failure.ts";
import { isInCi } from "../../runtime/host.ts";
import { continueLastJob } from "../../state/identity.ts";
import { quote } from "../../text/clip.ts";
import type { AdversarialOptions } from "./options.ts";
import { narrowToPaths } from "./paths.ts";
import { choosePolicy, kindOf } from "./policy.ts";
import { nameProposal } from "./proposal.ts";
import { reviewTarget } from "./run.ts";
import { whileMarkedRunning } from "./running.ts";
import { type NamedTarget, resolveTarget } from "./target.ts";
import { requireTerms } from "./terms.ts";

/** Both `review` and `adversarial-review`. They differ only in their policy. */
export async function review(
  request: Request<AdversarialOptions>,
  context: Context,
): Promise<Outcome> {
  const { options } = request;
  const file = options["prompt-file"];
  if (file && isSecretName(realPath(file).replaceAll(sep, "/")))
    throw refusal(
      `--prompt-file: the name of ${quote(file)} says that it holds credentials, so it was not sent.`,
    );
  const text = await readPrompt(request, context.stdin, context.signal);
  const policy = choosePolicy(request, text, context.isFromClaude);
  if (isInCi(context.env))
    continueLastJob(context.home, findWorkspace(options.cwd ?? context.cwd).repository);
  return whileMarkedRunning(options, policy, context, async () => {
    const named = await chooseTarget(options, text, context);
    const terms = await requireTerms(named, { ...options, isAutomatic: false }, context);
    return reviewTarget({ named, kind: kindOf(request), policy, terms, options }, context);
  });
}

async function chooseTarget(
  options: AdversarialOptions,
  text: string,
  context: Context,
): Promise<NamedTarget> {
  const directory = options.cwd ?? context.cwd;
  refuseFileNamesAsText(options, text, directory);
  if (options.plan)
    return nameProposal(directory, { text, promptFile: options["prompt-file"] }, context);
  const whole = await resolveTarget(
    directory,
    { ...options, hasText: text.trim() !== "" },
    context,
  );
  const { named, problem } = await narrowToPaths(whole, options.path, directory, context.signal);
  if (problem) throw refusal(problem);
  return named;
}

/** `--plan plan.md` would send only the name, and `--path src/*.js` would review only the first file. */
function refuseFileNamesAsText(
  { plan, path }: AdversarialOptions,
  text: string,
  directory: string,
): void {
  const typed = text.trim();
  const isFile = (name: string) =>
    existsSync(resolve(directory, name)) && statSync(resolve(directory, name)).isFile();
  if (!(plan ?? path) || typed === "" || !(isFile(typed) || typed.split(" ").every(isFile))) return;
  const advice = plan
    ? "To send what is in it, use --prompt-file."
    : "Give each file a --path of its own, or put a pattern in quotes.";
  throw refusal(`The text ${quote(typed)} only names files, so nothing was sent. ${advice}`);
}
