import { findWorkspace, type Workspace } from "@codex-cc/git-snapshot/internal";
import type { Context } from "../../runtime/context.ts";
import { isInsideClaudeCode } from "../../runtime/host.ts";
import { cwdArgument } from "../../text/slash-command.ts";

const MAX_NAMED_IDS = 5;

/** Writes the start of a command so that it works where the user is. */
export type Suggest = (command: string) => string;

export const asSlashCommand: Suggest = (command) => `/codex:${command}`;

export function suggestionStyle(
  { env, cwd }: Pick<Context, "env" | "cwd">,
  { root }: Pick<Workspace, "root">,
): Suggest {
  const prefix = isInsideClaudeCode(env) ? "/codex:" : "codex-cc ";
  return (command) => prefix + command + cwdArgument(root, root !== findWorkspace(cwd).root);
}

/** The two ways to close open findings, a line each. */
export function suggestNextSteps(ids: string[], suggest: Suggest): string[] {
  if (ids.length === 0) return [];
  const named = (ids.length > MAX_NAMED_IDS ? ["all"] : ids).map((id) => ` --finding ${id}`);
  return [
    `Have Codex fix ${ids.length > 1 ? "them" : "it"}: ${suggest("rescue")}${named.join("")}`,
    suggestDismissing(ids, suggest),
  ];
}

export function suggestDismissing([id, another]: string[], suggest: Suggest): string {
  return `If ${another ? "one" : "it"} is wrong: ${suggest("dismiss")} ${another ? "<id>" : id} [reason]`;
}
