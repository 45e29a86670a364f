export { at, builtInAnswer, lines, reviewAnswer } from "./answers.ts";
export { runClaude } from "./claude-code.ts";
export type { CodexReply } from "./codex-model.ts";
export { createEnvironment, type Environment, findProgram, programs } from "./environment.ts";
export { checkout, Machine, type RunOptions } from "./machine.ts";
export { Repository } from "./repository.ts";
export { canSetRequirements } from "./requirements.ts";
export { createScratch, type Files, removeScratch, writeFiles } from "./scratch.ts";
export { startServer } from "./server.ts";
