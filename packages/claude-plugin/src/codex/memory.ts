import type { CodexEvent } from "@codex-cc/codex-runner";

const HEAVY_CHARACTERS = 1_000_000;

/**
 * Returns a listener that makes V8 collect garbage sooner once a run's output turns out large. No
 * event is kept, but V8 answers a fast stream by growing its heap, by 40 MB or more. Usual runs are
 * left alone, because the setting costs time.
 */
export function limitHeapGrowth(): (event: CodexEvent) => Promise<void> {
  let characters = 0;
  return async (event) => {
    if (characters > HEAVY_CHARACTERS || event.type !== "item.completed") return;
    const { item } = event;
    if (item.type === "command_execution") characters += item.aggregated_output.length;
    else if ("text" in item) characters += item.text.length;
    if (characters > HEAVY_CHARACTERS)
      (await import("node:v8")).setFlagsFromString("--optimize-for-size");
  };
}
