export { saveTranscriptPath } from "./record.ts";
