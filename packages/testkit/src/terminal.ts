import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { findProgram } from "./environment.ts";
import type { Machine } from "./machine.ts";

const tmux = findProgram("tmux");
const PATIENCE_MS = 60_000;

export const hasTmux: boolean = tmux !== undefined;

export interface Terminal {
  /** Types a message, and leaves it in the input box. */
  draft(text: string): Promise<void>;
  /** Types a message and sends it. */
  type(text: string): Promise<void>;
  /** Presses a key by its name in tmux, such as `Escape`. */
  press(key: string): Promise<void>;
  /** Waits for the dialog that has `text`, and takes the choice that is selected. */
  confirm(text: string): Promise<void>;
  /** All that the user can see or scroll back to. */
  screen(): Promise<string>;
  /** Returns the screen once it shows `wanted`. */
  until(wanted: string | RegExp): Promise<string>;
}

interface TerminalOptions {
  cwd: string;
  /** In place of those that load the plugin. */
  args?: string[];
}

let opened = 0;

/** Starts the real, interactive Claude Code under a tmux of its own. It may edit files and run commands. */
export async function openTerminal(
  machine: Machine,
  { cwd, args = ["--plugin-dir", machine.plugin] }: TerminalOptions,
): Promise<Terminal> {
  const firstRunIsDone = {
    hasCompletedOnboarding: true,
    customApiKeyResponses: { approved: ["dummy-key"] },
    projects: { [cwd]: { hasTrustDialogAccepted: true } },
  };
  writeFileSync(join(machine.env.HOME, ".claude.json"), JSON.stringify(firstRunIsDone));
  // A relative name, because a socket's path may have only about 100 bytes.
  const socket = `tmux-${++opened}`;
  const run = async (...command: string[]) => {
    const result = await machine.run(tmux ?? "tmux", ["-u", "-S", socket, ...command]);
    if (result.failed) throw new Error(`tmux ${command[0]} failed: ${result.stderr}`);
    return result.stdout;
  };
  const screen = async () =>
    (await run("capture-pane", "-p", "-J", "-S", "-")).replace(/[ \u00A0]+$/gm, "").trim();
  const until = async (wanted: string | RegExp) => {
    for (const deadline = Date.now() + PATIENCE_MS; ; await setTimeout(100)) {
      const text = await screen();
      if (typeof wanted === "string" ? text.includes(wanted) : wanted.test(text)) return text;
      if (Date.now() > deadline) throw new Error(`The screen never showed ${wanted}:\n${text}`);
    }
  };
  const press = async (key: string) => {
    await run("send-keys", key);
  };

  const draft = async (text: string) => {
    await run("send-keys", "-l", text);
    // An Enter that arrives with the text would count as part of a paste.
    await until(new RegExp(`❯\\s${text.replace(/\W/g, "\\$&")}.*\\n─`));
  };

  const confirm = async (text: string) => {
    // A dialog ignores the keys of its first moments.
    for (let shown = await until(text); shown.includes(text); shown = await screen()) {
      await press("Enter");
      await setTimeout(500);
    }
  };

  const size = ["-x", "120", "-y", "200"];
  const permissions = ["--permission-mode", "acceptEdits", "--allowedTools", "Bash"];
  const claude = ["claude", ...args, ...permissions];
  await run("new-session", "-d", ...size, "-c", cwd, ...claude);
  await until("accept edits on");
  return {
    draft,
    type: (text) => draft(text).then(() => press("Enter")),
    press,
    confirm,
    screen,
    until,
  };
}
