import type { Suggest } from "../../options/suggest-command.ts";

const MAX_NAMED_IDS = 5;

/** The two ways to close open findings, a line each. `fixable` are those that a rescue can take. */
export function suggestNextSteps(
  ids: string[],
  fixable: string[],
  suggest: Suggest,
  { isReadOnly = false }: { isReadOnly?: boolean } = {},
): string[] {
  // `all` means those of this checkout.
  const takesAll = fixable.length > MAX_NAMED_IDS && !isReadOnly;
  const named = (takesAll ? ["all"] : fixable.slice(0, MAX_NAMED_IDS)).map(
    (id) => ` --finding ${id}`,
  );
  const [verb, option] = isReadOnly ? ["look into", " --read-only"] : ["fix", ""];
  const fix = `Have Codex ${verb} ${fixable.length > 1 ? "them" : "it"}: ${suggest("rescue")}${option}${named.join("")}`;
  return [
    ...(fixable.length > 0 ? [fix] : []),
    ...(ids.length > 0 ? [suggestDismissing(ids, suggest)] : []),
  ];
}

export function suggestDismissing([id, another]: string[], suggest: Suggest): string {
  return `If ${another ? "one" : "it"} is wrong: ${suggest("dismiss")} ${another ? "<id>" : id} [reason]`;
}
