import { findWorkspace } from "@codex-cc/git-snapshot/internal/workspace";
import type { Context } from "../runtime/context.ts";
import { type Environment, isInsideClaudeCode } from "../runtime/host.ts";

/** Writes the start of a command, such as `undo --run <id>`, so that it works where the user is. */
export type Suggest = (command: string) => string;

type UserPlace = Pick<Context, "env" | "cwd">;

export const asSlashCommand: Suggest = (command) => `/codex:${command}`;

/** Slash commands in Claude Code, and `codex-cc` elsewhere, to be run in `directory`'s workspace. */
export function suggestionStyle(user: UserPlace, directory: string): Suggest {
  if (!isInsideClaudeCode(user.env)) return shellStyle(user, directory);
  const cwd = isElsewhere(user, directory) ? ` --cwd ${asTyped(directory)}` : "";
  return (command) => asSlashCommand(command) + cwd;
}

/** For `runs` and `reports`, which have no slash command. */
export function shellStyle(user: UserPlace, directory: string): Suggest {
  const cwd = isElsewhere(user, directory) ? ` --cwd ${asShellWord(directory)}` : "";
  return (command) => `codex-cc ${command}${cwd}`;
}

/** What the user types before a command's name. */
export function commandPrefix(env: Environment): string {
  return isInsideClaudeCode(env) ? "/codex:" : "codex-cc ";
}

/** An option's value as it must be typed in a slash command. */
export function asTyped(value: string): string {
  if (!/\s/.test(value)) return value;
  return value.includes('"') ? `'${value}'` : `"${value}"`;
}

export function asShellWord(value: string): string {
  return /^[\w./:@+=-]+$/.test(value) ? value : `'${value.replaceAll("'", String.raw`'\''`)}'`;
}

function isElsewhere({ cwd }: UserPlace, directory: string): boolean {
  return findWorkspace(directory).root !== findWorkspace(cwd).root;
}
