import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import {
  checkout,
  type Files,
  type Machine,
  runClaude,
  type RunOptions,
  writeFiles,
} from "@codex-cc/testkit";
import { useMachine } from "@codex-cc/testkit/vitest";
import { vi } from "vitest";

/** A machine with one repository, in a folder whose name has a space and an accent. */
export async function setUp(
  files: Files = { "a.txt": "one\n" },
  options?: Parameters<typeof useMachine>[0],
) {
  const machine = await useMachine({ nativeCodex: true, ...options });
  const repo = machine.repository(files, "my projé");
  const cli = (args: string[], more: RunOptions = {}) =>
    machine.cli(args, { cwd: repo.root, ...more });

  const json = async ([command = "", ...args]: string[], more?: RunOptions) => {
    const { stdout, exitCode } = await cli([command, "--json", ...args], more);
    return { ...JSON.parse(stdout), exitCode };
  };
  const hook = async (event: string, input: object | string, more: RunOptions = {}) => {
    const run = await machine.hook(
      event,
      typeof input === "string" ? input : { session_id: "s1", cwd: repo.root, ...input },
      { cwd: repo.root, ...more },
    );
    if (run.exitCode !== 0 || run.stderr)
      throw new Error(`The hook exited with ${run.exitCode}: ${run.stderr}`);
    return run.stdout === "" ? undefined : JSON.parse(run.stdout);
  };
  const claude = (prompt: string, more: Parameters<typeof runClaude>[2] = {}) =>
    runClaude(machine, prompt, { cwd: repo.root, ...more });
  /** A rescue in which Codex runs `script`. */
  const rescue = (script: string, args: string[] = []) => {
    machine.codex.queue({ run: script }, { say: "Changed it." });
    return json(["rescue", ...args, "Do it."]);
  };
  const untilRunning = (command: string) =>
    vi.waitUntil(() => machine.processes().some((each) => each.command === command), 60_000);
  const stateFiles = (pattern: RegExp) =>
    readdirSync(machine.stateHome, { recursive: true, encoding: "utf8" })
      .filter((name) => pattern.test(name))
      .map((name) => join(machine.stateHome, name));

  return {
    machine,
    model: machine.codex,
    repo,
    cli,
    json,
    hook,
    claude,
    rescue,
    untilRunning,
    stateFiles,
  };
}

/** As for a user who has already been told that the gate sends the conversation. */
export function skipConversationNotice({ stateHome }: Machine) {
  writeFiles(stateHome, { "conversation-notice.json": '{"version":1,"is_in_terminal":true}' });
}

/** For tests of signals, in which npm's launcher is one more process that must end. */
export const WITH_LAUNCHER = { nativeCodex: false };

/** The environment of Claude's Bash tool. */
export function asClaude(session = "s1") {
  return { env: { CLAUDECODE: "1", CLAUDE_CODE_SESSION_ID: session } };
}

/** The code blocks of a page of the manual, from `heading` on, so that tests run what it shows. */
export function codeInManual(page: string, heading = "# ") {
  const text = readFileSync(join(checkout, "docs", page), "utf8");
  return [...text.slice(text.indexOf(heading)).matchAll(/^```\w+\n([^]*?)^```$/gm)].map(
    (match) => match[1]!,
  );
}

/** Puts `codex-cc` on the machine's PATH, for Git's hooks. */
export function installOnPath(machine: Machine) {
  symlinkSync(join(machine.plugin, "bin", "codex-cc"), join(machine.pathWithoutCodex, "codex-cc"));
}

/** Whether a test may mount a tiny disk in a mount namespace of its own. */
export const canMount =
  spawnSync("unshare", ["--map-root-user", "--mount", "mount", "-t", "tmpfs", "x", "/tmp"])
    .status === 0;

/** The options that make `codex-cc` run this script first. */
export function preload(machine: Machine, script: string) {
  const folder = machine.folder("preload", { "first.cjs": script });
  return { env: { NODE_OPTIONS: `--require ${folder}/first.cjs` } };
}

/** The options that run `action` just before the first call of `fs[call]` on a file of this name. */
export function interceptFs(machine: Machine, call: string, name: string, action: string) {
  return preload(
    machine,
    `const fs = require("fs");
    const real = fs.${call};
    fs.${call} = (...args) => {
      if (args.some((arg) => String(arg).endsWith("/${name}"))) {
        fs.${call} = real;
        ${action};
      }
      return real(...args);
    };`,
  );
}
