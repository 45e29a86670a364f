import { stripVTControlCharacters } from "node:util";
import type { CodexEvent } from "@codex-cc/codex-runner";

// Not straight after a pipe, where it would only be trimming another command's output.
const READER =
  /(^|['";&(\n]|-l?c |xargs|do )\s*(cat|nl|sed|head|tail|awk|bat|grep|rg|xxd|od|strings|Get-Content)\b/;

const HUNK_HEADER = /^@@ -\d+(,\d+)? \+\d+(,\d+)? @@/m;

/**
 * Whether the event is a command that printed a diff or some of a file. Where there is no snapshot
 * there is no diff to hand over, and this is the only sign that the reviewer looked at anything.
 */
export function showsReading(event: CodexEvent): boolean {
  if (event.type !== "item.completed" || event.item.type !== "command_execution") return false;
  const { command, exit_code, aggregated_output } = event.item;
  const output = stripVTControlCharacters(aggregated_output);
  return (
    HUNK_HEADER.test(output) || (exit_code === 0 && output.trim() !== "" && READER.test(command))
  );
}
