// This runs on every stop of every session, so it loads no library and starts no process.
import type { Environment } from "../host.ts";
import { FORMAT_VERSION, gateSettingsFile, sessionFile } from "../store/layout.ts";
import { fieldsOf, readJson, valueOf } from "../store/read.ts";
import { findOuterWorkspace, type Workspace } from "../workspace.ts";

export interface Place {
  home: string;
  env: Environment;
  cwd: string;
  session: string;
}

/** The workspace whose gate is on: the one that Claude is in, or else the one where it started. */
export function findGate({ home, env, cwd, session }: Place): Workspace | undefined {
  const here = findOuterWorkspace(cwd);
  if (isOn(home, here)) return here;

  const recorded = valueOf(readJson(sessionFile(home, session, "start"), fieldsOf))?.workspace;
  const start = typeof recorded === "string" ? recorded : env.CLAUDE_PROJECT_DIR;
  if (!start || start === here.root) return undefined;
  const there = findOuterWorkspace(start);
  return isOn(home, there) ? there : undefined;
}

export function isGateOffEverywhere(env: Environment): boolean {
  return env.CODEX_CC_GATE?.trim().toLowerCase() === "off";
}

/** Only a missing file or a clear "off" is off, so that damage cannot silence the gate. */
function isOn(home: string, { root, repository }: Workspace): boolean {
  for (const source of new Set([root, repository])) {
    const stored = readJson(gateSettingsFile(home, source), fieldsOf);
    if (stored.kind === "damaged") return true;
    if (stored.kind === "found")
      return stored.value.enabled !== false || stored.value.version !== FORMAT_VERSION;
  }
  return false;
}
