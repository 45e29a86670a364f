import { join } from "node:path";
import { checkout } from "@codex-cc/testkit";
import { execa } from "execa";
import type { Project } from "./project.ts";

export const BUNDLE: string = join(checkout, "plugin", "dist");

/** Runs the committed bundle in a project, with the user's Codex and login. It resolves whatever the exit code. */
export function runCodexCc(
  args: string[],
  { root, stateHome }: Project,
  { signal, input = "" }: { signal: AbortSignal; input?: string },
): Promise<{ stdout: string; stderr: string }> {
  return execa(process.execPath, [join(BUNDLE, "main.cjs"), ...args], {
    cwd: root,
    env: { ...userEnvironment(), CODEX_CC_HOME: stateHome },
    extendEnv: false,
    input,
    cancelSignal: signal,
    reject: false,
  });
}

/** Less what would point Git or the gate elsewhere, or tell codex-cc that Claude is calling. */
export function userEnvironment(): NodeJS.ProcessEnv {
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(GIT_|CODEX_CC_|CLAUDE)/.test(name)),
  );
}
