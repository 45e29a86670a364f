// This runs on every stop of every session, so it starts no process and does not load zod.
import { findOuterWorkspace, type Workspace } from "@codex-cc/git-snapshot/internal/workspace";
import type { Context } from "../runtime/context.ts";
import type { Environment } from "../runtime/host.ts";
import { FORMAT_VERSION, gateSettingsFile, sessionFile } from "../state/layout.ts";
import { fieldsOf, readJson, valueOf } from "../state/read.ts";

export type SessionContext = Pick<Context, "home" | "env" | "cwd" | "session">;

/** The workspace whose gate is on: the one that Claude is in, or else the one where it started. */
export function findGate({ home, env, cwd, session }: SessionContext): Workspace | undefined {
  const here = findOuterWorkspace(cwd);
  if (isGateOn({ home, env }, here)) return here;

  const recorded = valueOf(readJson(sessionFile(home, session, "start"), fieldsOf))?.workspace;
  const start = typeof recorded === "string" ? recorded : env.CLAUDE_PROJECT_DIR;
  const there = start && start !== here.root ? findOuterWorkspace(start) : here;
  return (readSwitch(home, there) ?? readGateVariable(env)) ? there : undefined;
}

/** What `CODEX_CC_GATE` says, if anything. Its `off` beats the user's setting, and its `on` does not. */
export function readGateVariable(env: Environment): boolean | undefined {
  const value = env.CODEX_CC_GATE?.trim().toLowerCase();
  return value === "on" || (value === "off" ? false : undefined);
}

/** For a workspace that Claude has gone to. The variable must not move the gate to a folder like `/tmp`. */
export function isGateOn(
  { home, env }: Pick<Context, "home" | "env">,
  workspace: Workspace,
): boolean {
  return readSwitch(home, workspace) ?? (workspace.inGit && readGateVariable(env) === true);
}

/** The user's settings, unchecked. */
export function peekAtChoices(
  home: string,
  { root, repository }: Workspace,
): Record<string, unknown> {
  const read = (source: string) => valueOf(readJson(gateSettingsFile(home, source), fieldsOf));
  return read(root) ?? read(repository) ?? {};
}

/** The user's own choice. Whatever is not clearly "off" or "not set" is on, so that damage cannot silence the gate. */
function readSwitch(home: string, { root, repository }: Workspace): boolean | undefined {
  for (const source of new Set([root, repository])) {
    const stored = readJson(gateSettingsFile(home, source), fieldsOf);
    if (stored.kind === "missing") continue;
    const { version, enabled, only_chosen } = valueOf(stored) ?? {};
    if (version !== FORMAT_VERSION) return true;
    return only_chosen === true && enabled === undefined ? undefined : enabled !== false;
  }
  return undefined;
}
