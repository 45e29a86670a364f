/** The two ways to go on with a thread. Each of `options` has its leading space. */
export function continueLine(id: string, options: string): string {
  return `Continue: /codex:rescue --thread ${id}${options} <follow-up>   |  Terminal: codex resume ${id}`;
}
