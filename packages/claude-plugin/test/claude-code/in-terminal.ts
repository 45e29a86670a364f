import { openTerminal } from "@codex-cc/testkit/terminal";
import { setUp } from "../setup.ts";

/** Interactive Claude Code in a repository whose gate is on, with the status line that `setup` gives. */
export async function setUpTerminal(options: string[] = [], files?: Parameters<typeof setUp>[0]) {
  const world = await setUp(files);
  const { machine, repo, json } = world;
  const { status_line } = await json(["setup", "--enable-review-gate", ...options]);
  machine.folder("home/.claude", { "settings.json": JSON.stringify({ statusLine: status_line }) });
  const open = () => openTerminal(machine, { cwd: repo.root });
  return { ...world, open, terminal: await open(), claudeModel: machine.claude };
}

export const shell = (command: string) => ({ tool: "Bash", input: { command } });

export const write = (root: string, file: string, content: string) => ({
  tool: "Write",
  input: { file_path: `${root}/${file}`, content },
});
