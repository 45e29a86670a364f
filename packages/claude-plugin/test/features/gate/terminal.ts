// Runs the bundle's hooks as interactive Claude Code does, so that a test can choose the order of events.
import { appendFileSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { vi } from "vitest";
import { setUp, skipConversationNotice } from "../../setup.ts";

type World = Awaited<ReturnType<typeof setUp>>;

let counter = 0;

/** A process that stands for Claude Code, and the session that it shows. */
class FakeTerminal {
  session = "";
  /** The lines that have stayed on the screen. */
  readonly shown: string[] = [];
  readonly #world;
  readonly #process;
  readonly #env;
  #watched = "";

  constructor(world: World, entrypoint: string) {
    this.#world = world;
    this.#process = world.machine.run("sleep", ["3600"]);
    this.#env = { CLAUDE_CODE_ENTRYPOINT: entrypoint, CLAUDE_PID: String(this.#process.pid) };
  }

  async start(source = "startup") {
    this.session = `session-${++counter}`;
    const output = await this.#hook("session-start", { source });
    this.#watched = output?.hookSpecificOutput.watchPaths[0];
    return this;
  }

  /** Returns what Claude is given with it. */
  async prompt(prompt = "Go on.") {
    const output = await this.#hook("prompt", { prompt });
    this.#record("user", prompt);
    return output?.hookSpecificOutput?.additionalContext;
  }

  wake(text: string) {
    return this.prompt(`<task-notification>\n</task-notification>\n${text}`);
  }

  /** What the user's `!command` leaves in the transcript. Claude replies, with no prompt hook. */
  userRunsCommand() {
    this.#record("user", "<bash-input>ls</bash-input>");
  }

  /** With the Write tool. */
  write(file: string, content: string) {
    const { repo } = this.#world;
    this.#useTool("Write", { file_path: repo.path(file) });
    repo.write({ [file]: content });
  }

  shell(command: string) {
    this.#useTool("Bash", { command });
    this.#world.repo.sh(command);
  }

  /** Returns once the turn has ended. `background` is the hook that goes on. */
  async stop(more: object = {}) {
    const input = {
      prompt_id: `p${++counter}`,
      stop_hook_active: false,
      last_assistant_message: "Done.",
      ...more,
    };
    const { machine, repo } = this.#world;
    const options = { env: this.#env, cwd: repo.root };
    const background = machine.hook("stop-in-background", this.#input(input), options);
    const output = await this.#hook("stop", input);
    return { output, background };
  }

  /** A whole turn, up to the end of its review. `wake` is what Claude is then woken with. */
  async turn(work: () => unknown = () => undefined, more: object = {}) {
    await this.prompt();
    await work();
    const { output, background } = await this.stop(more);
    const { exitCode, stderr } = await background;
    if (exitCode !== 0 && exitCode !== 2) throw new Error(`The background hook failed: ${stderr}`);
    return { output, wake: exitCode === 2 ? stderr : undefined };
  }

  /** The last line that was shown above the input box. */
  async notice() {
    const input = this.#input({ file_path: this.#watched });
    return (await this.#world.hook("notice", input, { env: this.#env })).systemMessage;
  }

  async status() {
    return (await this.#world.cli(["status"])).stdout.trim();
  }

  async clear() {
    await this.#hook("session-end", { reason: "clear" });
    await this.start("clear");
  }

  async exit() {
    await this.#hook("session-end", { reason: "prompt_input_exit" });
    await this.kill();
  }

  async kill() {
    this.#process.kill("SIGKILL");
    await this.#process;
  }

  get #transcript() {
    return join(this.#world.machine.root, "transcripts", `${this.session}.jsonl`);
  }

  #input(more: object) {
    const cwd = this.#world.repo.root;
    return { session_id: this.session, cwd, transcript_path: this.#transcript, ...more };
  }

  async #hook(event: string, input: object) {
    const output = await this.#world.hook(event, this.#input(input), { env: this.#env });
    if (output?.systemMessage) this.shown.push(output.systemMessage);
    return output;
  }

  #useTool(name: string, input: object) {
    this.#record("assistant", [{ type: "tool_use", id: `t${++counter}`, name, input }]);
  }

  #record(type: string, content: unknown) {
    mkdirSync(dirname(this.#transcript), { recursive: true });
    appendFileSync(this.#transcript, `${JSON.stringify({ type, message: { content } })}\n`);
  }
}

/** A repository whose gate is on, with one terminal open in it. */
export async function setUpTerminals(options: string[] = [], files?: Parameters<typeof setUp>[0]) {
  const world = await setUp(files);
  await world.cli(["setup", "--enable-review-gate", ...options]);
  skipConversationNotice(world.machine);
  const open = (entrypoint = "cli") => new FakeTerminal(world, entrypoint).start();
  const untilAsked = (times: number) =>
    vi.waitUntil(() => world.model.requests.length >= times, 60_000);
  /** All but the terminals themselves. */
  const leftovers = () =>
    world.machine.processes().filter(({ command }) => command !== "sleep 3600");
  return { ...world, open, untilAsked, leftovers, terminal: await open() };
}
