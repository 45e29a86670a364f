export type { ShellCommand } from "./conversation/calls.ts";
export type { Conversation, Exchange } from "./conversation/collect.ts";
export { type ConversationOptions, readConversation } from "./conversation/read.ts";
export { TranscriptError, type TranscriptErrorCode } from "./error.ts";
export { type ImportOptions, importTranscript } from "./import.ts";
export { type ReadOptions, readTranscript, type Transcript } from "./read.ts";
