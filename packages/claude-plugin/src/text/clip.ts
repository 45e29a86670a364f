import { oneLine } from "@codex-cc/review-engine/text";

export { clip, oneLine } from "@codex-cc/review-engine/text";

export function quote(text: string): string {
  return `"${oneLine(text, 60)}"`;
}
