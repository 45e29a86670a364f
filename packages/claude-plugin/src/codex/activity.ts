import type { CodexEvent } from "@codex-cc/codex-runner";

/** A few words on what Codex is doing, if the event shows it. */
export function describeActivity(event: CodexEvent): string | undefined {
  if (event.type === "turn.started") return "thinking";
  if (event.type === "error") return event.message;
  if (!("item" in event)) return undefined;
  const { item } = event;
  switch (item.type) {
    case "command_execution": {
      if (event.type === "item.completed") return "thinking";
      return `running ${/^\S+ -l?c (['"]?)(.*)\1$/s.exec(item.command)?.[2] ?? item.command}`;
    }
    case "file_change":
      return `editing ${item.changes.map((change) => change.path.split(/[/\\]/).at(-1)).join(", ")}`;
    case "mcp_tool_call":
      return `calling ${item.server}.${item.tool}`;
    case "web_search":
      return `searching for ${item.query}`;
    default:
      return undefined;
  }
}
