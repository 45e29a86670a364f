// Each version of the plugin is installed in a folder of its own, so a status line cannot name that.
// It names this file instead, which every session points at the version that it runs. The file is
// code, so it lies with Claude Code's settings: a sandbox may be allowed to write to the state folder.
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { Environment, Host } from "../runtime/host.ts";
import { tryWrite, writePrivate } from "./write.ts";

export function launcherFile(env: Environment): string {
  const settings = resolve(env.CLAUDE_CONFIG_DIR || join(homedir(), ".claude"));
  return join(settings, "plugins", "data", "codex-cc", "main.cjs");
}

export function saveLauncher({ env, mainFile }: Pick<Host, "env" | "mainFile">): void {
  tryWrite(() => writePrivate(launcherFile(env), `require(${JSON.stringify(mainFile)});\n`));
}
