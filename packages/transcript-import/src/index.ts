export { TranscriptError, type TranscriptErrorCode } from "./error.ts";
export { type ImportOptions, importTranscript } from "./import.ts";
export { type ReadOptions, readTranscript, type Transcript } from "./read.ts";
