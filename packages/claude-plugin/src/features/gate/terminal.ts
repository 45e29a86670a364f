// What belongs to one running Claude Code, and so outlasts `/clear`: the session that it shows, and
// the messages that its user has yet to see. Nothing that a background hook prints is ever shown.
import { dirname } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Context } from "../../runtime/context.ts";
import { sessionFile } from "../../state/layout.ts";
import { isRunning, type MarkedProcess } from "../../state/liveness.ts";
import { readAllUnchecked, readUnchecked, writeUnchecked } from "../../state/unchecked.ts";
import { discard } from "../../state/write.ts";
import { isClosedSince } from "../store/index.ts";
import type { GatedSession } from "./stop.ts";

/** Claude Code shows a notice for five seconds, and takes a moment to begin. */
const NOTICE_MS = 6500;

interface Terminal {
  home: string;
  claude: MarkedProcess;
}

export function saveShownSession(terminal: Terminal, session: string): void {
  writeUnchecked(fileOf(terminal, "shown"), { session });
}

/** A plugin that was installed in mid-session has recorded none, and the session is then still shown. */
export function isShowing(
  { home, processExists }: Pick<Context, "home" | "processExists">,
  claude: MarkedProcess,
  session: string,
): boolean {
  const shown = readUnchecked<{ session: string }>(fileOf({ home, claude }, "shown"));
  return isRunning(claude, processExists) && (shown?.session ?? session) === session;
}

/** Claude Code watches this file, and runs a hook when it changes. */
export function noticeFile(terminal: Terminal): string {
  return fileOf(terminal, "notice");
}

/** Shows `text` above the input box, for a few seconds. */
export function postNotice(terminal: Terminal, text: string): void {
  writeUnchecked(noticeFile(terminal), { text });
}

/** The newest notice. Claude Code drops one that comes while another is shown, so this waits for that to go. */
export async function takeNotice(terminal: Terminal): Promise<string | undefined> {
  const taken = fileOf(terminal, "notice-taken");
  const age = Date.now() - (readUnchecked<{ time: number }>(taken)?.time ?? 0);
  await setTimeout(Math.max(NOTICE_MS - Math.abs(age), 0));
  writeUnchecked(taken, { time: Date.now() });
  return readUnchecked<{ text: string }>(noticeFile(terminal))?.text;
}

/** Keeps `text` for the next prompt or stop, which shows it as lines that stay. */
export function postMessage(gated: GatedSession, text: string): void {
  const listed = text.match(/(?<=^- )\w+(?= \[)/gm) ?? [];
  const open = listed.filter((id) => !isClosedSince(gated.home, gated.workspace, id));
  writeUnchecked(fileOf(gated, `message-${Date.now()}-${Math.random()}`), { text, open });
}

/** Oldest first. The user may have dismissed a message's findings before it is shown. */
export function takeMessages(gated: GatedSession): string[] {
  const folder = dirname(noticeFile(gated));
  const messages = readAllUnchecked<{ text: string; open?: string[] }>(folder, "message-");
  for (const file of messages.keys()) discard(file);
  return [...messages.values()].map(({ text, open = [] }) => {
    const closed = open.filter((id) => isClosedSince(gated.home, gated.workspace, id));
    return closed[0] ? `${text}\nClosed since: ${closed.join(", ")}` : text;
  });
}

function fileOf({ home, claude }: Terminal, name: string): string {
  return sessionFile(home, `process ${claude.pid} ${claude.process_start}`, name);
}
