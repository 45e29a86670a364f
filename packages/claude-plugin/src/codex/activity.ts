import type { CodexEvent } from "@codex-cc/codex-runner";
import { count } from "../text/count.ts";

type Item = Extract<CodexEvent, { item: unknown }>["item"];

/**
 * Returns a function for Codex's events. When one shows a new step, it says what Codex has done so
 * far, and then that step. `prefix` names the part of a review that took it.
 */
export function followActivity(): (event: CodexEvent, prefix: string) => string | undefined {
  let commands = 0;
  const files = new Set<string>();
  return (event, prefix) => {
    if (event.type === "item.completed") {
      const { item } = event;
      if (item.type === "command_execution") commands++;
      if (item.type === "file_change" && item.status === "completed")
        for (const { path } of item.changes) files.add(path);
    }
    const step = describeStep(event);
    const done = [
      commands > 0 && count(commands, "command"),
      files.size > 0 && `${count(files.size, "file")} patched`,
    ].filter(Boolean);
    return step && (done.length > 0 ? `${done.join(", ")} so far; ` : "") + prefix + step;
  };
}

function describeStep(event: CodexEvent): string | undefined {
  if (event.type === "turn.started") return "waiting for the model's first step";
  if (event.type === "error") return event.message;
  return "item" in event ? describeItem(event.item, event.type === "item.completed") : undefined;
}

function describeItem(item: Item, isDone: boolean): string | undefined {
  switch (item.type) {
    case "command_execution": {
      const command = /^\S+ -l?c (['"]?)(.*)\1$/s.exec(item.command)?.[2] ?? item.command;
      return `${isDone ? "ran" : "running"} ${command}`;
    }
    case "file_change": {
      const names = item.changes.map((change) => change.path.split(/[/\\]/).at(-1));
      const verb = item.status === "failed" ? "could not edit" : isDone ? "edited" : "editing";
      return `${verb} ${names.join(", ")}`;
    }
    case "mcp_tool_call":
      return `${isDone ? "called" : "calling"} ${item.server}.${item.tool}`;
    case "web_search":
      return `${isDone ? "searched" : "searching"} for ${item.query}`;
    case "reasoning":
      // A summary of the model's reasoning starts with a heading in bold.
      return /^\*\*(.+?)\*\*/.exec(item.text)?.[1];
    default:
      return undefined;
  }
}
