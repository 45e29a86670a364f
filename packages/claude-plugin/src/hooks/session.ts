import type { Workspace } from "@codex-cc/git-snapshot/internal/workspace";
import type { GatedSession } from "../features/gate/index.ts";
import { type Host, sessionOf } from "../runtime/host.ts";
import { describeProcess, type MarkedProcess } from "../state/liveness.ts";
import type { HookInput } from "./protocol.ts";

export function findClaudeProcess({ env, parentPid }: Host): MarkedProcess {
  return describeProcess(Number(env.CLAUDE_PID) || parentPid());
}

export function describeSession(input: HookInput, workspace: Workspace, host: Host): GatedSession {
  const { home, env, pid, processExists } = host;
  const { session = sessionOf(env), cwd = host.cwd(), transcriptPath } = input;
  const [claude, signal] = [findClaudeProcess(host), host.trapSignals()];
  return { home, env, pid, processExists, session, cwd, transcriptPath, workspace, claude, signal };
}
