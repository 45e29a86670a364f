export { paragraphs } from "@codex-cc/review-engine/text";

/** A Markdown code block that nothing in `code` can close. */
export function fenced(code: string): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}\n${code}\n${fence}`;
}
