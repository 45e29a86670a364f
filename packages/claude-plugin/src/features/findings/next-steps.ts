import type { Suggest } from "../../options/suggest-command.ts";

const MAX_NAMED_IDS = 5;

/** The two ways to close open findings, a line each. `fixable` are those that a rescue can take. */
export function suggestNextSteps(ids: string[], fixable: string[], suggest: Suggest): string[] {
  const named = (fixable.length > MAX_NAMED_IDS ? ["all"] : fixable).map(
    (id) => ` --finding ${id}`,
  );
  const fix = `Have Codex fix ${fixable.length > 1 ? "them" : "it"}: ${suggest("rescue")}${named.join("")}`;
  return [
    ...(fixable.length > 0 ? [fix] : []),
    ...(ids.length > 0 ? [suggestDismissing(ids, suggest)] : []),
  ];
}

export function suggestDismissing([id, another]: string[], suggest: Suggest): string {
  return `If ${another ? "one" : "it"} is wrong: ${suggest("dismiss")} ${another ? "<id>" : id} [reason]`;
}
