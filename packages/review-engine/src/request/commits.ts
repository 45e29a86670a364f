import { listCommits, readMessages } from "@codex-cc/git-snapshot/internal/history";
import type { DiffTarget } from "../target.ts";
import { clip } from "../text.ts";
import { maskTyped } from "./mask-typed.ts";

const MAX_COMMITS = 50;
const MAX_MESSAGE_CHARACTERS = 2000;
const MAX_CHARACTERS = 8000;

/** The newest messages of a change's commits, masked and oldest first. `own` are its commits, if not all since the base are. */
export async function readCommitMessages(
  { kind, root, base, head }: DiffTarget,
  { checkedOut, own }: { checkedOut: string | null; own: string[] | undefined },
  signal: AbortSignal,
): Promise<string[]> {
  const tip = kind === "commit" ? head : checkedOut;
  const all = tip ? await listCommits(root, { base, tip }, { signal }) : [];
  const isOwn = new Set(own ?? all);
  const commits = all.filter((id) => isOwn.has(id));
  const messages: string[] = [];
  for (const whole of await readMessages(root, commits.slice(0, MAX_COMMITS), { signal })) {
    const message = clip((await maskTyped(whole)).trim(), MAX_MESSAGE_CHARACTERS);
    if (messages.join("").length + message.length > MAX_CHARACTERS) break;
    messages.unshift(message);
  }
  const leftOut = commits.length - messages.length;
  return leftOut > 0 ? [`(Older commits that are left out: ${leftOut})`, ...messages] : messages;
}
