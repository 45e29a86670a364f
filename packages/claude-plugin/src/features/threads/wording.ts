/** The two ways to go on with a thread. Each option has its leading space. */
export function continueLine(id: string, options: string, resumeOptions: string): string {
  return `Continue: /codex:rescue --thread ${id}${options} <follow-up>   |  Terminal: codex resume ${id}${resumeOptions}`;
}
