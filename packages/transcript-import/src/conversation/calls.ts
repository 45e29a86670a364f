import type { TranscriptRecord } from "../record.ts";
import type { Block } from "./blocks.ts";

const NEWEST_COMMANDS = 100;
/** The result of a call comes long before this many more have been made. */
const OPEN_CALLS = 1000;
const NOTIFICATION = /<tool-use-id>(.*?)<\/tool-use-id>[^]*?<status>(completed|failed)</;

export interface ShellCommand {
  /** Empty for `delegated`. */
  command: string;
  /** `delegated` stands for a subagent, whose commands are not listed. */
  outcome: "succeeded" | "failed" | "unfinished" | "delegated";
}

/** Pairs Claude's tool calls with their results, and lists the newest shell commands among them. */
export class Calls {
  readonly commands: ShellCommand[] = [];
  readonly #open = new Map<string, { tool: string; run: ShellCommand | undefined }>();

  start(id: string, tool: string, command: string, isListed: boolean): void {
    let run: ShellCommand | undefined;
    if (isListed && /^(Bash|PowerShell)$/.test(tool)) run = { command, outcome: "unfinished" };
    if (isListed && /^(Agent|Task|Workflow)$/.test(tool))
      run = { command: "", outcome: "delegated" };
    if (run && this.commands.push(run) > NEWEST_COMMANDS) this.commands.shift();
    this.#open.set(id, { tool, run });
    if (this.#open.size > OPEN_CALLS) this.#open.delete(this.#open.keys().next().value ?? "");
  }

  /** Returns the tool's name, if it succeeded. */
  end(
    { tool_use_id: id = "", is_error = false }: Block,
    { toolUseResult, toolDenialKind }: TranscriptRecord,
  ): string | undefined {
    const isUnfinished = toolDenialKind ?? Object(toolUseResult).backgroundTaskId;
    return isUnfinished ? undefined : this.#finish(id, is_error);
  }

  /** A command in the background ends with a notification, which `text` may be. */
  endInBackground(text: string): void {
    const [, id, status] = NOTIFICATION.exec(text.slice(0, 2000)) ?? [];
    if (id) this.#finish(id, status === "failed");
  }

  #finish(id: string, hasFailed: boolean): string | undefined {
    const { tool, run } = this.#open.get(id) ?? {};
    this.#open.delete(id);
    if (run?.outcome === "unfinished") run.outcome = hasFailed ? "failed" : "succeeded";
    return hasFailed ? undefined : tool;
  }
}
