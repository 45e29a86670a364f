// Chooses what is sent of a session's conversation. Each text is masked before it is cut, because
// half of a token cannot be recognised.

import { homedir } from "node:os";
import { isSecretName } from "@codex-cc/git-snapshot/internal/snapshots";
import { clip, clipMiddle } from "../text.ts";
import { maskTyped } from "./mask-typed.ts";

const MAX_CHARACTERS = 32_000;
const MAX_FIRST_CHARACTERS = 10_000;
const MAX_MESSAGE_CHARACTERS = 8000;
/** Of each reply before Claude's last. Its end is kept, since that is what the user answers. */
const MAX_REPLY_CHARACTERS = 1200;
/** For its tags, so that very many short messages keep to the limit too. */
const CHARACTERS_PER_EXCHANGE = 120;
const MAX_COMMAND_CHARACTERS = 200;
const MAX_PATH_CHARACTERS = 500;

/** As `readConversation` of transcript-import gives it. */
export interface Conversation {
  exchanges: Exchange[];
  commands: ShellCommand[];
}

export interface Exchange {
  reply: string;
  kind: "message" | "answer" | "plan" | "unanswered";
  text: string;
  /** The work that followed it has passed. */
  isEarlier: boolean;
  followsGap: boolean;
}

export interface ShellCommand {
  command: string;
  outcome: "succeeded" | "failed" | "unfinished" | "delegated";
}

export function hasUsersWords(conversation: Conversation | undefined): boolean {
  return conversation?.exchanges.some(({ text }) => text !== "") ?? false;
}

/** `isDenied` takes a path as a command has it. */
export async function toSendableConversation(
  { exchanges, commands }: Conversation,
  isDenied: (path: string) => boolean,
): Promise<Conversation> {
  const first = await takeWithin(exchanges, MAX_FIRST_CHARACTERS);
  const rest = exchanges.slice(first.length);
  const newest = (await takeWithin(rest.toReversed(), MAX_CHARACTERS - sizeOf(first))).reverse();
  if (newest[0] && newest.length < rest.length) newest[0].followsGap = true;

  const sendable = [];
  for (const { command, outcome } of commands)
    sendable.push({ command: await toSendableCommand(command, isDenied), outcome });
  return { exchanges: [...first, ...newest], commands: sendable };
}

async function takeWithin(exchanges: Exchange[], maxCharacters: number): Promise<Exchange[]> {
  const taken: Exchange[] = [];
  for (const exchange of exchanges) {
    const reply = clipMiddle(await maskTyped(exchange.reply), MAX_REPLY_CHARACTERS, 0);
    const text = clipMiddle(await maskTyped(exchange.text), MAX_MESSAGE_CHARACTERS);
    const next = { ...exchange, reply, text };
    if (sizeOf([...taken, next]) > maxCharacters) break;
    taken.push(next);
  }
  return taken;
}

function sizeOf(exchanges: Exchange[]): number {
  return exchanges.reduce(
    (sum, { reply, text }) => sum + reply.length + text.length + CHARACTERS_PER_EXCHANGE,
    0,
  );
}

/** A command that names a private file, on any line, may hold what it writes there. */
async function toSendableCommand(
  command: string,
  isDenied: (path: string) => boolean,
): Promise<string> {
  const named = listPossiblePaths(command).find(
    (path) =>
      isSecretName(path.replaceAll("\\", "/")) ||
      isDenied(path.replace(/^(~|\$\{?HOME\}?)/, homedir)),
  );
  const [line = "", ...more] = command.trim().split(/\r?\n/, 2);
  const shown = named ? `(a command that names ${named})` : line + (more.length > 0 ? " …" : "");
  return clip(await maskTyped(shown), MAX_COMMAND_CHARACTERS);
}

function listPossiblePaths(command: string): string[] {
  const quoted = (command.match(/"[^"\n]*"|'[^'\n]*'/g) ?? []).map((text) => text.slice(1, -1));
  const words = (command.match(/(?:\\ |[^\s"'`;&|<>()=,:])+/g) ?? []).map((word) =>
    word.replaceAll("\\ ", " "),
  );
  const paths = [...new Set([...words, ...quoted])].filter(
    (path) => path.length <= MAX_PATH_CHARACTERS && !/\b(process|import\.meta)\.env\W*$/.test(path),
  );
  const folder = /^\s*cd +["']?([^\n"';&]{1,500}?)["']? *[\n;&]/.exec(command)?.[1];
  return folder ? [...paths, ...paths.map((path) => `${folder}/${path}`)] : paths;
}
