// A user hears once that the gate sends their words, before it first does. This runs on every prompt,
// so it does not load zod.

import { join } from "node:path";
import type { Workspace } from "@codex-cc/git-snapshot/internal/workspace";
import type { Context } from "../runtime/context.ts";
import { isInteractiveTerminal } from "../runtime/host.ts";
import { readUnchecked, writeUnchecked } from "../state/unchecked.ts";
import { peekAtChoices } from "./find-gate.ts";

interface Told {
  is_in_terminal: boolean;
}

/** `prefix` is what the user types before a command's name. */
export function describeWhatIsSent(prefix: string): string {
  return `By default the review gate sends Codex what you write in a session and the commands that Claude runs, with secrets masked, to check the work against your request. ${prefix}setup --gate-conversation off stops that.`;
}

export function hasBeenTold(home: string): boolean {
  return readUnchecked<Told>(fileIn(home)) !== undefined;
}

/** Returns the notice if it is due. Outside the terminal nobody may have seen it, so it is given there again. */
export function takeConversationNotice({
  home,
  env,
  workspace,
}: Pick<Context, "home" | "env"> & { workspace: Workspace }): string | undefined {
  const isInTerminal = isInteractiveTerminal(env);
  const told = readUnchecked<Told>(fileIn(home));
  if (told && (told.is_in_terminal || !isInTerminal)) return undefined;
  if (peekAtChoices(home, workspace).conversation === false) return undefined;
  writeUnchecked(fileIn(home), { is_in_terminal: isInTerminal });
  return describeWhatIsSent("/codex:");
}

function fileIn(home: string): string {
  return join(home, "conversation-notice.json");
}
