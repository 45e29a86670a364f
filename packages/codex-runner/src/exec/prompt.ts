import { CodexError } from "../error.ts";

const MAX_PROMPT_CHARACTERS = 1_048_576;

export function assertSendable(prompt: string): void {
  if (typeof prompt !== "string" || prompt.trim() === "")
    throw new CodexError("invalid-input", "The prompt is empty.");
  // Codex counts code points.
  const length = prompt.replaceAll(/[\u{10000}-\u{10FFFF}]/gu, " ").length;
  if (length > MAX_PROMPT_CHARACTERS) {
    const message = `The prompt has ${length} characters and Codex accepts ${MAX_PROMPT_CHARACTERS}. Put the bulk in a file and ask Codex to read it.`;
    throw new CodexError("invalid-input", message);
  }
}
