// This runs on every stop of every session, so it starts no process and does not load zod.
import { findOuterWorkspace, type Workspace } from "@codex-cc/git-snapshot/internal";
import type { Context } from "../runtime/context.ts";
import type { Environment } from "../runtime/host.ts";
import { FORMAT_VERSION, gateSettingsFile, sessionFile } from "../state/layout.ts";
import { fieldsOf, readJson, valueOf } from "../state/read.ts";

export type SessionContext = Pick<Context, "home" | "env" | "cwd" | "session">;

/** The workspace whose gate is on: the one that Claude is in, or else the one where it started. */
export function findGate({ home, env, cwd, session }: SessionContext): Workspace | undefined {
  const here = findOuterWorkspace(cwd);
  if (isGateOn(home, here)) return here;

  const recorded = valueOf(readJson(sessionFile(home, session, "start"), fieldsOf))?.workspace;
  const start = typeof recorded === "string" ? recorded : env.CLAUDE_PROJECT_DIR;
  if (!start || start === here.root) return undefined;
  const there = findOuterWorkspace(start);
  return isGateOn(home, there) ? there : undefined;
}

export function isGateOffEverywhere(env: Environment): boolean {
  return env.CODEX_CC_GATE?.trim().toLowerCase() === "off";
}

/** Only a missing file or a clear "off" is off, so that damage cannot silence the gate. */
export function isGateOn(home: string, { root, repository }: Workspace): boolean {
  for (const source of new Set([root, repository])) {
    const stored = readJson(gateSettingsFile(home, source), fieldsOf);
    if (stored.kind === "damaged") return true;
    if (stored.kind === "found")
      return stored.value.enabled !== false || stored.value.version !== FORMAT_VERSION;
  }
  return false;
}
