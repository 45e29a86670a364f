import { chmodSync, cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa, type ResultPromise } from "execa";
import { type ClaudeModel, startClaudeModel } from "./claude-model.ts";
import { type CodexModel, startCodexModel } from "./codex-model.ts";
import {
  createEnvironment,
  type Environment,
  findNativeCodex,
  linkProgram,
  programs,
} from "./environment.ts";
import { processesWith, type RunningProcess } from "./processes.ts";
import { Repository } from "./repository.ts";
import { overlayArguments } from "./requirements.ts";
import { createScratch, type Files, removeScratch, writeFiles } from "./scratch.ts";

export const checkout: string = fileURLToPath(new URL("../../..", import.meta.url));

export interface MachineOptions {
  /** Puts the oldest supported Codex on PATH instead of the pinned one. */
  oldestCodex?: boolean;
  /**
   * Puts the pinned Codex on PATH without npm's launcher, and spares it the processes with which it
   * names the system and records the login shell. Tests of how processes end must leave this off.
   */
  nativeCodex?: boolean;
  /** Installs this `plugin/` folder instead of the checkout's. */
  plugin?: string;
}

export interface RunOptions {
  cwd?: string;
  /** Added to the machine's environment; `undefined` removes a variable. */
  env?: Record<string, string | undefined>;
  input?: string | Uint8Array;
}

export type Run = ResultPromise<{ reject: false; stripFinalNewline: false }>;

/** A user's computer in a scratch folder: the real Codex and Claude Code, with scripted models. */
export class Machine {
  readonly root: string = createScratch();
  readonly codexHome: string = join(this.root, "home", ".codex");
  readonly stateHome: string = join(this.root, "state");
  /** A PATH with Node and Git alone. */
  readonly pathWithoutCodex: string = join(this.root, "bin");
  readonly env: Environment;
  readonly codex: CodexModel;
  readonly claude: ClaudeModel;
  readonly #pluginSource: string;
  readonly #recordsShell: boolean;
  #etc: string | undefined;

  static async start(options: MachineOptions = {}): Promise<Machine> {
    return new Machine(await startCodexModel(), await startClaudeModel(), options);
  }

  private constructor(codex: CodexModel, claude: ClaudeModel, options: MachineOptions) {
    this.codex = codex;
    this.claude = claude;
    this.#pluginSource = options.plugin ?? join(checkout, "plugin");
    this.#recordsShell = !options.nativeCodex;
    const base = createEnvironment(this.root);
    const agents = join(this.root, "agents");
    const pinned = options.nativeCodex ? findNativeCodex() : programs.codex;
    linkProgram(agents, "codex", options.oldestCodex ? programs.oldestCodex : pinned);
    linkProgram(agents, "claude", programs.claude);
    // Codex runs this script twice for its user agent, and manages without its answer.
    if (options.nativeCodex && process.platform === "linux")
      linkProgram(agents, "lsb_release", "/bin/false");
    this.env = {
      ...base,
      PATH: agents + delimiter + base.PATH,
      CODEX_HOME: this.codexHome,
      CODEX_CC_HOME: this.stateHome,
      ANTHROPIC_BASE_URL: claude.url,
      ANTHROPIC_API_KEY: "dummy-key",
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      HTTP_PROXY: codex.url,
      HTTPS_PROXY: codex.url,
      NO_PROXY: "127.0.0.1",
    };
    this.configureCodex();
  }

  /** A copy of `plugin/` outside the checkout, as a user would have it. */
  get plugin(): string {
    const path = join(this.root, "installed plugin");
    if (!existsSync(path)) cpSync(this.#pluginSource, path, { recursive: true });
    return path;
  }

  /**
   * Rewrites `config.toml`. `settings` goes at its top level and `provider` into the scripted
   * provider's table; `provider: null` selects Codex's built-in provider, which needs a login.
   */
  configureCodex(
    options: { settings?: string; provider?: string | null; url?: string } = {},
  ): void {
    const { settings = "", provider = "", url = this.codex.url } = options;
    const config = `${provider === null ? "" : 'model_provider = "scripted"'}
openai_base_url = "${url}/v1"
chatgpt_base_url = "${url}"
check_for_update_on_startup = false
analytics.enabled = false
features.plugins = false
features.shell_snapshot = ${this.#recordsShell}
${settings}

[model_providers.scripted]
name = "scripted"
base_url = "${url}/v1"
wire_api = "responses"
request_max_retries = 0
stream_max_retries = 0
${provider ?? ""}
`;
    writeFiles(this.codexHome, { "config.toml": config });
  }

  /** Gives every later `run` these files in /etc/codex. Check `canSetRequirements` first. */
  administerCodex(files: Files): void {
    this.#etc = this.folder("etc");
    this.folder("etc/codex", files);
  }

  /** Returns a PATH on which `codex` is this Node script, for what the real one cannot be made to do. */
  fakeCodex(source: string): string {
    const folder = this.folder("fake-codex");
    writeFileSync(join(folder, "codex"), `#!/usr/bin/env node\n${source}`);
    chmodSync(join(folder, "codex"), 0o755);
    return folder + delimiter + this.env.PATH;
  }

  /** Returns a PATH on which Codex's Linux sandbox fails as it does without user namespaces. */
  breakSandbox(): string {
    const folder = this.folder("broken-sandbox", {
      bwrap: `#!/bin/sh
case "$1" in
  --help) echo --argv0 --perms --as-pid-1 --ro-bind-fd ;;
  --version) echo bubblewrap 0.11.0 ;;
  *) echo "bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted" >&2; exit 1 ;;
esac`,
    });
    chmodSync(join(folder, "bwrap"), 0o755);
    return folder + delimiter + this.env.PATH;
  }

  folder(name: string, files: Files = {}): string {
    const path = join(this.root, name);
    mkdirSync(path, { recursive: true });
    writeFiles(path, files);
    return path;
  }

  /** Saves a conversation of one message where Claude Code would, and returns its path. */
  transcript(cwd: string): string {
    const message = { role: "user", content: "Remember tangerine." };
    const line = JSON.stringify({ type: "user", uuid: "u", parentUuid: null, cwd, message });
    return join(this.folder("home/.claude/projects/p", { "s.jsonl": `${line}\n` }), "s.jsonl");
  }

  repository(files: Files = { "a.txt": "one\n" }, name = "project"): Repository {
    return Repository.create(join(this.root, name), this.env, files);
  }

  /** Runs a program in this machine's environment. It resolves whatever the exit code. */
  run(program: string, args: string[], options: RunOptions = {}): Run {
    const overlaid = this.#etc && overlayArguments(this.#etc, [program, ...args]);
    return execa(overlaid ? "unshare" : program, overlaid || args, {
      cwd: options.cwd ?? this.root,
      env: { ...this.env, ...options.env },
      extendEnv: false,
      input: options.input ?? "",
      reject: false,
      stripFinalNewline: false,
    });
  }

  /** Runs the bundled `codex-cc`. */
  cli(args: string[], options: RunOptions = {}): Run {
    return this.run(process.execPath, [join(this.plugin, "bin", "codex-cc"), ...args], options);
  }

  /** Runs a hook of the bundle as Claude Code does. An object is sent as JSON. */
  hook(event: string, input: object | string, options: RunOptions = {}): Run {
    return this.run("node", [join(this.plugin, "dist", "main.cjs"), "hook", event], {
      input: typeof input === "string" ? input : JSON.stringify(input),
      ...options,
    });
  }

  /** Every live process that was started in this machine's environment. Our Git is passed only `HOME`. */
  processes(): RunningProcess[] {
    return processesWith([`CODEX_CC_HOME=${this.stateHome}`, `HOME=${this.env.HOME}`]);
  }

  async close(): Promise<void> {
    for (const { pid } of this.processes()) {
      try {
        process.kill(pid, "SIGKILL");
      } catch {
        // It ended by itself.
      }
    }
    await Promise.all([this.codex.close(), this.claude.close()]);
    removeScratch(this.root);
  }
}
