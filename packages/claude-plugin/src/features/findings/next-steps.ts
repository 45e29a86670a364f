import type { Suggest } from "../../options/suggest-command.ts";

const MAX_NAMED_IDS = 5;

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
